import { Emitter } from "../emitter.js";
import { asRefusal } from "./protocol.js";
/** @import { Session } from "./session.js" */

/** @type {WeakMap<Session, DevicePlayers>} */
const bySession = new WeakMap();

/** @param {Session} session Either player's. */
export function playersWith(session) {
  return /** @type {DevicePlayers} */ (bySession.get(session));
}

/**
 * The one or two people at this device, each with a connection of their own. Every page is the first's, except a
 * match in which the second plays. When the first leaves, the second becomes the first.
 */
export class DevicePlayers {
  /** @type {Emitter<void>} Anything about either person, or about their matches. */
  changed = new Emitter();
  /** @type {Emitter<void>} One of two has gone. */
  left = new Emitter();
  #hadSecond;

  /** @param {Session} first @param {Session} second */
  constructor(first, second) {
    this.first = first;
    this.second = second;
    this.#hadSecond = second.identity !== null;
    for (const session of [first, second]) {
      bySession.set(session, this);
      session.changed.on(() => this.#follow());
      session.matches.changed.on(() => this.changed.emit());
    }
  }

  get present() {
    return [this.first, this.second].filter(({ identity }) => identity);
  }

  /** @param {Session} session */
  otherThan(session) {
    return session === this.first ? this.second : this.first;
  }

  /** Whose page a match is: whoever sits at it, or else the first's. @param {string} match */
  playerAt(match) {
    return this.present.find(({ matches }) => matches.seatedAt(match)) ?? this.first;
  }

  /** Settles once the hall has said which matches are theirs, since it answers in order. */
  async greeted() {
    await Promise.all(this.present.map((session) => session.request({ t: "ping" }).catch(asRefusal)));
  }

  #follow() {
    const { first, second } = this;
    if (second.me && second.me.user.id === first.me?.user.id) return second.release();
    if (second.identity && !first.identity) {
      first.resume(second.identity);
      return second.release();
    }
    const gone = this.#hadSecond && !second.identity;
    this.#hadSecond = second.identity !== null;
    this.changed.emit();
    if (gone) this.left.emit();
  }
}
