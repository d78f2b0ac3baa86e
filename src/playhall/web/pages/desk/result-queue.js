import { deviceStorage } from "../../device/storage.js";
import { Emitter } from "../../emitter.js";
import { asRefusal, Refusal } from "../../hall/protocol.js";
import { rulingAt, sameRuling } from "./rulings.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */
/** @import { Ruling } from "./rulings.js" */

/**
 * @typedef {object} Entry
 * @property {number} board
 * @property {Ruling | null} ruling Null clears the result.
 * @property {Ruling | null} replaces What the arbiter saw there.
 * @property {boolean} [delayed] Whether it has waited for a connection, so that the board may have changed since.
 */

const PASSING_REFUSALS = ["too_much_work", "too_many_commands", "storage_stalled"];
const RETRY_MS = 1000;

/** Results on their way to the hall, in the order typed. They outlast a lost connection and a closed browser. */
export class ResultQueue {
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {Map<number, Refusal>} By board, until something else is entered there. */
  refused = new Map();
  /** @type {Entry[]} */
  waiting;
  /** @type {Map<number, Ruling | null>} What the hall has taken since it last described the tournament. */
  #accepted = new Map();
  #sending = false;
  #tournament;
  #arbiter;
  #key;

  /** @param {Tournament} tournament */
  constructor(tournament) {
    this.#tournament = tournament;
    this.#arbiter = tournament.session.me?.user.id;
    this.#key = `results.${this.#arbiter}.${tournament.id}`;
    this.waiting = deviceStorage.get(this.#key) ?? [];
    this.#markDelayed();
  }

  /** Whether these are the results of whoever is signed in now. */
  get isOwn() {
    return this.#tournament.session.me?.user.id === this.#arbiter;
  }

  /** The result as the arbiter last left it. @param {number} board */
  shownAt(board) {
    const entry = this.waiting.filter((each) => each.board === board).at(-1);
    return entry ? entry.ruling : this.#savedAt(board);
  }

  /** @param {number} board @param {Ruling | null} ruling */
  enter(board, ruling) {
    const replaces = this.shownAt(board);
    this.refused.delete(board);
    if (!sameRuling(replaces, ruling)) this.waiting.push({ board, ruling, replaces });
    const held = this.waiting.some(({ delayed }) => delayed);
    if (held) this.#markDelayed();
    this.#keep();
    if (!held) this.#send();
  }

  /** To be called each time that the hall describes the tournament. */
  resume() {
    this.#accepted.clear();
    return this.#send();
  }

  /** @param {number} board */
  #savedAt(board) {
    const accepted = this.#accepted.get(board);
    return accepted === undefined ? rulingAt(this.#tournament.board(board)) : accepted;
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.waiting.length && this.isOwn && (await this.#settle(this.waiting[0]))) {
      this.waiting.shift();
      this.#keep();
    }
    this.#sending = false;
  }

  /** @param {Entry} entry @returns {Promise<boolean>} False if it must be sent again later. */
  async #settle({ board, ruling, replaces, delayed }) {
    const saved = this.#savedAt(board);
    if (delayed && sameRuling(saved, ruling)) return true;
    try {
      if (delayed && !sameRuling(saved, replaces)) throw new Refusal({ reason: "result_changed" });
      await this.#tournament.organise(ruling ? "decide" : "replay", { board, ...ruling });
      this.#accepted.set(board, ruling);
      this.refused.delete(board);
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.reason === "offline" || !this.#tournament.session.online) {
        this.#markDelayed();
        return false;
      }
      if (PASSING_REFUSALS.includes(refusal.reason)) {
        setTimeout(() => this.#send(), RETRY_MS);
        return false;
      }
      this.refused.set(board, refusal);
    }
    return true;
  }

  #markDelayed() {
    for (const entry of this.waiting) entry.delayed = true;
  }

  #keep() {
    deviceStorage.set(this.#key, this.waiting);
    this.changed.emit();
  }
}
