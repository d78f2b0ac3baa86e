import { deviceStorage } from "../device/storage.js";
import { Emitter } from "../emitter.js";
/** @import { Message } from "../hall/protocol.js" */
/** @import { ChatLine } from "./messages.js" */

const LINES_KEPT = 200;

/** The lines heard in the lobby and in each match. A match's history may come before its page is on show. */
export class Chats {
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {Emitter<{match: string | null, line: ChatLine}>} A line has just been spoken. */
  heard = new Emitter();
  /** @type {Map<string | null, ChatLine[]>} By match; null is the lobby. */
  #lines = new Map();
  #session;

  /** @param {import("../hall/session.js").Session} session */
  constructor(session) {
    this.#session = session;
    session.events.on((event) => this.#receive(event));
    session.matches.resumed.on(() => {
      this.#lines.clear();
      this.changed.emit();
    });
  }

  /** @param {string | null} match */
  linesOf(match) {
    const blocked = this.#session.me?.blocked ?? [];
    return (this.#lines.get(match) ?? []).filter(({ user }) => !blocked.includes(user.id));
  }

  /** How many lines wait in one of the person's slow matches that this device has not shown. @param {string} match */
  waitingIn(match) {
    const read = deviceStorage.get("chat_read")?.[match] ?? 0;
    const lines = this.linesOf(match);
    const lastOwn = lines.map(({ user }) => user.id).lastIndexOf(this.#session.me?.user.id ?? 0);
    return lines.slice(lastOwn + 1).filter(({ at }) => Date.parse(at) > read).length;
  }

  /** @param {string} match */
  markRead(match) {
    const last = this.linesOf(match).at(-1);
    if (!last || !this.waitingIn(match)) return;
    const kept = Object.entries(deviceStorage.get("chat_read") ?? {}).filter(([id]) =>
      this.#session.matches.isMine(id),
    );
    deviceStorage.set("chat_read", { ...Object.fromEntries(kept), [match]: Date.parse(last.at) });
  }

  /**
   * For leaving a room: on return the hall sends its history, but only if there is any left.
   * @param {string | null} match
   */
  forget(match) {
    this.#lines.delete(match);
  }

  /** @param {Message} event */
  #receive(event) {
    const match = event.match ?? null;
    if (event.t === "chat_history") {
      this.#lines.set(match, event.lines);
      this.changed.emit();
    } else if (event.t === "chat") {
      const line = /** @type {Message & ChatLine} */ (event);
      this.#lines.set(match, [...(this.#lines.get(match) ?? []), line].slice(-LINES_KEPT));
      this.changed.emit();
      this.heard.emit({ match, line });
    }
  }
}
