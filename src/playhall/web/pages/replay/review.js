import { Emitter } from "../../emitter.js";
import { games } from "../../hall/directory.js";
import { fetchJson } from "../../hall/http.js";
import { asRefusal } from "../../hall/protocol.js";

/** @typedef {"inaccuracy" | "mistake" | "blunder"} Mark */
/**
 * The computer's view of one move, as docs/programmer/analysis.md describes it.
 * @typedef {object} Judgement
 * @property {number} seat
 * @property {string} move
 * @property {number} before
 * @property {number} after
 * @property {Mark | null} mark
 * @property {string | null} better
 * @property {string[]} line
 */

const BUSY_MS = 500;

/** @param {{game: string, players: unknown[], moves: unknown[]}} match */
export function canReview({ game, players, moves }) {
  return players.length === 2 && moves.length > 0 && Boolean(games.find(({ id }) => id === game)?.review);
}

/** The computer's judgements of a match's moves, gathered as they are worked out. */
export class Review {
  /** @type {Judgement[]} */
  judged = [];
  /** Whether the reader has asked for it. */
  wanted = false;
  /** Whether the reader is looking for better moves, which the engine must not give away. */
  practising = false;
  /** @type {import("../../hall/protocol.js").Refusal | null} Why it has stopped short. */
  refusal = null;
  /** @type {Emitter<void>} */
  changed = new Emitter();
  #session;
  #match;
  #until;
  /** The level of the engine that has judged so far. */
  #level = 0;

  /**
   * @param {import("../../hall/session.js").Session} session
   * @param {import("../../hall/archive.js").MatchRecord} record
   * @param {AbortSignal} until
   */
  constructor(session, record, until) {
    this.#session = session;
    this.#match = record.match;
    this.#until = until;
    this.total = record.moves.length;
  }

  get complete() {
    return this.judged.length >= this.total;
  }

  /** Begins, or goes on after a refusal. */
  async run() {
    if (this.wanted && !this.refusal) return;
    this.wanted = true;
    this.refusal = null;
    this.changed.emit();
    while (!this.complete && !this.refusal && !this.#until.aborted) {
      try {
        const { moves, level } = await fetchJson(
          this.#session,
          `/api/matches/${this.#match}/review?start=${this.judged.length}`,
        );
        // Two engines' judgements are not mixed: the review begins again.
        if (this.judged.length && level !== this.#level) this.judged = [];
        else this.judged.push(...moves);
        this.#level = level;
      } catch (error) {
        const refusal = asRefusal(error);
        if (refusal.reason === "engine_busy") await new Promise((resolve) => setTimeout(resolve, BUSY_MS));
        else this.refusal = refusal;
      }
      this.changed.emit();
    }
  }

  /** @param {number} index @returns {number | null} The next frame that follows a marked move, going round. */
  markAfter(index) {
    const marked = this.judged.flatMap(({ mark }, number) => (mark ? [number + 1] : []));
    return marked.find((frame) => frame > index) ?? marked.at(0) ?? null;
  }
}
