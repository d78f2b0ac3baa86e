import { Emitter } from "../emitter.js";
import { Clocks } from "./clocks.js";
import { asRefusal } from "./protocol.js";
import { turnIn } from "./turn.js";
/** @import { MatchEvent, Message, OfferKind, Refusal, StateEvent } from "./protocol.js" */

/** One match as the hall last told it, and the move that is on its way there. */
export class Match {
  /** @type {{n: number, move: string} | null} */
  pending = null;
  /** @type {import("./turn.js").Turn | null} The player's turn, until the hall has their move. */
  turn = null;
  clocks = new Clocks();
  /** Whether another of its players is at this screen too, so that each is called by name and neither is "you". */
  shared = false;
  /** Whether watching it may trouble its players with a request to be let in. */
  mayAsk = true;
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {Emitter<Refusal>} */
  refused = new Emitter();
  /** @type {Emitter<{kind: OfferKind, seat: number}>} */
  declined = new Emitter();

  /** @type {MatchEvent | null} */
  #info = null;
  /** @type {StateEvent | null} */
  #state = null;
  /** Whether the next state may tell of things that happened while this tab was not connected. */
  #missedNews = true;
  #watching = false;
  #unanswered = 0;
  /** In real time, how many rounds went by while the latest move was on its way. The next is aimed that far ahead. */
  #lag = 0;
  #request;

  /** @param {string} id @param {(command: Message) => Promise<Message>} request */
  constructor(id, request) {
    this.id = id;
    this.#request = request;
  }

  get described() {
    return this.#info !== null;
  }

  /** Whether `info` and `state` have come. */
  get ready() {
    return this.#state !== null;
  }

  get info() {
    if (!this.#info) throw new Error("The match has not been described yet.");
    return this.#info;
  }

  get state() {
    if (!this.#state) throw new Error("The match has no state yet.");
    return this.#state;
  }

  /** Whether the match awaits a move that the player has yet to send. */
  get canMove() {
    return this.turn !== null && !this.pending;
  }

  /** The days for each move of a slow match. Null for a live one. */
  get days() {
    return this.#info?.days ?? null;
  }

  /** When the seat to move in a slow match loses on time, in RFC 3339. */
  get due() {
    return this.#state?.status === "playing" ? (this.#state.due ?? null) : null;
  }

  /** Whose deadline `due` is. Null if a spectator cannot tell, because both seats are to move. */
  get dueSeat() {
    const { to_move } = this.state;
    if (this.turn) return this.info.seat;
    return to_move.length === 1 ? to_move[0] : null;
  }

  /** The time since the latest state, not counting time offline or stalled. */
  get age() {
    return this.clocks.age;
  }

  get began() {
    return this.state.status !== "waiting" && !["cancelled", "expired"].includes(this.state.outcome?.reason ?? "");
  }

  get #played() {
    return this.state.played[this.info.seat ?? 0];
  }

  /** @param {number} seat @returns {number | null} Milliseconds on the seat's clock. */
  timeLeft(seat) {
    return this.clocks.left(seat);
  }

  /** @param {number} seat @returns {number | null} Milliseconds until the win can be claimed against the seat. */
  graceLeft(seat) {
    const grace = this.state.grace?.[seat] ?? null;
    return grace === null ? null : Math.max(0, grace - this.age.elapsed);
  }

  /** @param {number} seat @returns {number | null} The same for an idle seat, once it has been called back. */
  idleLeft(seat) {
    const idle = this.state.idle?.[seat] ?? null;
    return idle === null ? null : Math.max(0, idle - this.age.elapsed);
  }

  /** @param {AbortSignal} until */
  share(until) {
    this.shared = true;
    until.addEventListener("abort", () => (this.shared = false));
    this.changed.emit();
  }

  /** @param {MatchEvent} info */
  describe(info) {
    this.#info = info;
  }

  /** @param {StateEvent} state */
  update(state) {
    const { moves, seat } = this.info;
    if (state.last && state.ply > moves.length) moves.push(state.last);
    if (seat === null || state.status === "over" || state.played[seat] > (this.pending?.n ?? -1)) this.pending = null;
    this.turn = turnIn(seat, state, { turn: this.turn, state: this.#state, missedNews: this.#missedNews });
    this.#missedNews = false;
    this.#state = state;
    this.clocks.update(state, this.pending !== null);
    this.changed.emit();
  }

  /** @param {string} move */
  play(move) {
    if (!this.canMove) return;
    this.pending = { n: this.#played + this.#lag, move };
    this.#pressClock();
    this.#sendPending(this.turn?.thinkMs);
    this.changed.emit();
  }

  /** After a reconnection. A move that is sent again claims no time of thought, as its wait was no lag. */
  resume() {
    this.#missedNews = true;
    this.#sendPending();
  }

  #pressClock() {
    const { seat, players, clock } = this.info;
    if (seat === null || !clock) return;
    const passes = players.length === 2 && !this.state.finished?.length;
    this.clocks.press(seat, passes ? 1 - seat : null, clock.increment * 1000);
  }

  /**
   * Safe to repeat: the hall knows a move by its `n`. The move stays pending until a state shows it.
   * @param {number} [thinkMs]
   */
  async #sendPending(thinkMs) {
    const { pending } = this;
    if (!pending) return;
    const before = this.#played;
    try {
      await this.#request({ t: "move", match: this.id, ...pending, think_ms: thinkMs });
      // The reply comes ahead of the state that shows the move.
      if (this.info.real_time) this.#lag = this.#played - before;
    } catch (error) {
      const refusal = asRefusal(error);
      const mistimed = this.info.real_time && refusal.reason === "stale";
      if (mistimed) this.#lag = this.#played - before;
      if (this.pending !== pending) return;
      this.clocks.undoPress();
      if (refusal.reason === "offline") return;
      this.pending = null;
      this.changed.emit();
      if (!mistimed) this.refused.emit(refusal);
    }
  }

  /**
   * @param {string} command
   * @param {Record<string, unknown>} fields
   * @returns {Promise<boolean>} Whether it was carried out. If not, `refused` has told why.
   */
  async send(command, fields = {}) {
    try {
      await this.#request({ t: command, match: this.id, ...fields });
      return true;
    } catch (error) {
      this.refused.emit(asRefusal(error));
      return false;
    }
  }

  /** Whether a `watch` has yet to be answered. */
  get asking() {
    return this.#unanswered > 0;
  }

  async watch() {
    this.#watching = true;
    this.#unanswered++;
    await this.send("watch", this.mayAsk ? {} : { ask: false });
    this.#unanswered--;
  }

  unwatch() {
    if (this.#watching) this.send("unwatch");
    this.#watching = false;
  }
}
