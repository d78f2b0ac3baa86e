import { Emitter } from "../emitter.js";
import { Match } from "./match.js";
/** @import { MatchEvent, Message, StateEvent } from "./protocol.js" */

/** The matches that this tab follows: the person's own unfinished one, and the one on show. */
export class Matches {
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {Emitter<Match>} A match that the person was waiting for has begun: their table, a rematch or a pairing. */
  began = new Emitter();
  /** @type {Emitter<void>} The hall has answered `hello`, and its snapshots are about to come. */
  resumed = new Emitter();

  /** @type {Map<string, Match>} */
  #known = new Map();
  /** @type {Set<string>} */
  #unfinished = new Set();
  /** @type {Match | null} */
  #shown = null;
  #request;

  /** @param {(command: Message) => Promise<Message>} request */
  constructor(request) {
    this.#request = request;
  }

  /** The person's unfinished match, once its snapshot has come. */
  get current() {
    return [...this.#unfinished].map((id) => this.#known.get(id)).find((match) => match?.ready) ?? null;
  }

  /**
   * Follows a match until the signal, across reconnections.
   * @param {string} id
   * @param {AbortSignal} until
   * @param {boolean} online
   */
  show(id, until, online) {
    const match = (this.#shown = this.#get(id));
    if (online && !this.#unfinished.has(id)) match.watch();
    until.addEventListener("abort", () => {
      if (this.#shown === match) this.#shown = null;
      match.unwatch();
      this.#prune();
    });
    return match;
  }

  /** @param {Message} event */
  receive(event) {
    if (event.t === "match") this.#get(event.match).describe(/** @type {Message & MatchEvent} */ (event));
    const match = this.#known.get(event.match);
    if (event.t === "state" && match) this.#update(match, /** @type {Message & StateEvent} */ (event));
    if (event.t === "declined") match?.declined.emit({ kind: event.kind, seat: event.seat });
  }

  /** @param {string[]} unfinished The ids that `hello` gave. */
  resume(unfinished) {
    this.#unfinished = new Set(unfinished);
    this.#prune();
    this.resumed.emit();
    if (this.#shown && !this.#unfinished.has(this.#shown.id)) this.#shown.watch();
    for (const match of this.#known.values()) match.sendPending();
    this.changed.emit();
  }

  freeze() {
    for (const match of this.#known.values()) match.age.stop();
  }

  thaw() {
    for (const match of this.#known.values()) match.age.start();
  }

  /** Forgets what belonged to the person who was here before. */
  clear() {
    this.#unfinished.clear();
    this.#prune();
    if (this.#shown) this.#shown.pending = null;
  }

  /** @param {Match} match @param {StateEvent} state */
  #update(match, state) {
    const { rematch_of, tournament, seat } = match.info;
    const called = Boolean(tournament) && seat !== null && !state.played[seat];
    const awaited = match.ready ? match.state.status === "waiting" : called || this.#shown?.id === rematch_of;
    if (match.info.seat !== null && state.status !== "over" && !state.out.includes(match.info.seat)) {
      this.#unfinished.add(match.id);
    } else {
      this.#unfinished.delete(match.id);
    }
    match.update(state);
    this.changed.emit();
    if (awaited && state.status === "playing" && match.info.seat !== null) this.began.emit(match);
  }

  /** @param {string} id */
  #get(id) {
    const match = this.#known.get(id) ?? new Match(id, this.#request);
    this.#known.set(id, match);
    return match;
  }

  #prune() {
    for (const [id, match] of this.#known)
      if (match !== this.#shown && !this.#unfinished.has(id)) this.#known.delete(id);
  }
}
