/** Asking the hall's engine about a line of moves. */
import { Emitter } from "../emitter.js";
import { games } from "../hall/directory.js";
import { fetchJson } from "../hall/http.js";
import { asRefusal } from "../hall/protocol.js";
/** @import { Session } from "../hall/session.js" */

/** @typedef {import("../hall/archive.js").MatchRecord & {seed?: number}} Start */
/** @typedef {{moves: string[], chance: number, lead: number | null, depth: number}} BestLine As docs/programmer/analysis.md has it. */

/** Stepping quickly through a match asks only about where it stops. */
const SETTLE_MS = 150;
const RETRY_SECONDS = 1;
const FAMILIES = ["oware", "draughts"];

/** @param {string} game */
export function canAnalyse(game) {
  return games.some(({ id, family, review }) => id === game && review && FAMILIES.includes(family));
}

/** @param {Session} session @param {Start} start @param {string[]} moves @param {string} query */
export function analyse(session, { game, position, options, seed }, moves, query) {
  const body = JSON.stringify({ position, options, seed, moves });
  return fetchJson(session, `/api/games/${encodeURIComponent(game)}/analyse?${query}`, { method: "POST", body });
}

/** The best lines after some moves, which get deeper in a few steps. An answer for earlier moves is dropped. */
export class BestLines {
  /** @type {BestLine[]} */
  lines = [];
  /** Whether a deeper answer is on its way. */
  working = false;
  /** @type {import("../hall/protocol.js").Refusal | null} */
  refusal = null;
  /** @type {Emitter<void>} After an answer or a refusal. */
  changed = new Emitter();
  #ask;
  #turn = 0;

  /** @param {(moves: string[], step: number) => Promise<{lines: BestLine[], step: number, steps: number}>} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  stop() {
    this.#turn++;
    this.lines = [];
    this.working = false;
    this.refusal = null;
  }

  /** @param {string[]} moves */
  async follow(moves) {
    this.stop();
    this.working = true;
    const turn = this.#turn;
    let [step, waitMs] = [0, SETTLE_MS];
    while (this.working) {
      await new Promise((resolve) => setTimeout(resolve, waitMs));
      if (turn !== this.#turn) return;
      try {
        const answer = await this.#ask(moves, step);
        if (turn !== this.#turn) return;
        [step, waitMs] = [answer.step + 1, 0];
        Object.assign(this, { lines: answer.lines, working: step < answer.steps, refusal: null });
      } catch (error) {
        if (turn !== this.#turn) return;
        const refusal = asRefusal(error);
        // Another tab of the reader's may have taken this request's place.
        const isOvertaken = refusal.reason === "engine_superseded";
        waitMs = 1000 * Number(refusal.params.seconds ?? RETRY_SECONDS);
        this.working = isOvertaken || "seconds" in refusal.params;
        this.refusal = isOvertaken ? null : refusal;
        if (!this.working) this.lines = [];
      }
      this.changed.emit();
    }
  }
}
