import { Emitter } from "../../emitter.js";
import { asRefusal } from "../../hall/protocol.js";
/** @import { Move, Rating, Refusal } from "../../hall/protocol.js" */

/** @typedef {{seat: number | null, move: string | null, view: any}} Step */
/** @typedef {{solved: boolean, solved_later: boolean, change: number | null}} Attempt */
/** @typedef {{steps: Step[], length: number, rating: number, themes: string[], match: string | null}} Solution */
/**
 * @typedef {object} Posed
 * @property {string} puzzle
 * @property {string} game
 * @property {number} seat
 * @property {string} position
 * @property {Step[]} steps
 * @property {string[]} legal
 * @property {Rating} rating
 * @property {Attempt | null} attempt
 */

const PAUSE_MS = 700;
const SOLUTION_MS = 1200;

/** One puzzle being solved. The hall judges each move, and this paces what it answers. */
export class Solving {
  /** @type {"posed" | "right" | "wrong" | "solved" | "shown"} */
  stage = "posed";
  /** @type {Step[]} From the puzzle's first position to the one on show. */
  line = [];
  /** @type {string[]} Empty unless the solver may move. */
  legal = [];
  /** @type {string | null} A move that the hall has yet to judge. */
  pending = null;
  /** @type {Solution | null} */
  solution = null;
  /** Whether the puzzle was solved by another move than the solution's. */
  solvedOtherwise = false;
  /** Whether the first attempt was made on this visit. */
  justRated = false;
  /** @type {Emitter<Move | null>} With the move that was made, if it was one step forward. */
  changed = new Emitter();
  /** @type {Emitter<Refusal>} */
  refused = new Emitter();

  #session;
  #timer = 0;
  #asking = false;
  /** @type {{line: Step[], legal: string[]}} The solver's latest turn. */
  #turn;

  /** @param {import("../../hall/session.js").Session} session @param {Posed} posed */
  constructor(session, posed) {
    this.#session = session;
    this.posed = posed;
    this.rating = posed.rating;
    this.attempt = posed.attempt;
    this.#turn = { line: posed.steps, legal: posed.legal };
  }

  /** The moves since the solver's first turn. */
  get played() {
    return this.line.slice(this.posed.steps.length);
  }

  /** How many of the solution's steps are on the board. */
  get place() {
    const other = this.played.findIndex((step, index) => step.view !== this.solution?.steps[index].view);
    return other < 0 ? this.played.length : other;
  }

  begin() {
    const { steps, legal } = this.posed;
    this.stage = "posed";
    this.solution = null;
    this.solvedOtherwise = false;
    this.#turn = { line: steps, legal };
    this.#show(steps.slice(0, 1), steps.length > 1 ? [] : legal);
    if (steps.length > 1) this.#later(PAUSE_MS, () => this.#show(steps, legal));
  }

  /** @param {string} move */
  async play(move) {
    if (!this.legal.length || this.#asking) return;
    const own = this.played.filter(({ seat }) => seat === this.posed.seat);
    this.pending = move;
    this.changed.emit(null);
    const reply = await this.#ask({ t: "try_puzzle", moves: [...own.map((step) => step.move), move] });
    if (!reply) return;
    const line = [...this.line, reply.steps[0]];
    if (this.solution) return this.#showSolved(line, this.solution);
    this.#show(line);
    if (reply.verdict !== "right") return;
    this.#turn = { line: [...line, reply.steps[1]], legal: reply.legal };
    this.#later(PAUSE_MS, () => this.#show(this.#turn.line, this.#turn.legal));
  }

  takeBack() {
    this.stage = "posed";
    this.#show(this.#turn.line, this.#turn.legal);
  }

  async giveUp() {
    if (this.#asking || !(await this.#ask({ t: "show_solution" }))) return;
    this.goTo(this.#turn.line.length - this.posed.steps.length);
    this.#playOn(PAUSE_MS);
  }

  /** @param {number} place How many of the solution's steps to show. */
  goTo(place) {
    if (!this.solution || place < 0 || place > this.solution.steps.length) return;
    this.#show([...this.posed.steps, ...this.solution.steps.slice(0, place)]);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {Step[]} line @param {Solution} solution */
  #showSolved(line, solution) {
    const place = line.length - this.posed.steps.length;
    this.solvedOtherwise = line.at(-1)?.view.position !== solution.steps[place - 1].view.position;
    if (this.solvedOtherwise) {
      return this.#show([...this.posed.steps, ...solution.steps.slice(0, place - 1), ...line.slice(-1)]);
    }
    this.goTo(place);
    this.#playOn(SOLUTION_MS);
  }

  /** @param {number} ms */
  #playOn(ms) {
    if (this.place === this.solution?.steps.length) return;
    this.#later(ms, () => {
      this.goTo(this.place + 1);
      this.#playOn(SOLUTION_MS);
    });
  }

  /** Null if the hall refused. @param {{t: string, moves?: unknown[]}} command */
  async #ask(command) {
    this.#asking = true;
    try {
      const reply = await this.#session.request({ ...command, puzzle: this.posed.puzzle });
      this.justRated ||= !this.attempt && reply.attempt !== null;
      ({ verdict: this.stage, rating: this.rating, attempt: this.attempt, solution: this.solution } = reply);
      return reply;
    } catch (error) {
      this.pending = null;
      this.changed.emit(null);
      this.refused.emit(asRefusal(error));
      return null;
    } finally {
      this.#asking = false;
    }
  }

  /** @param {Step[]} line @param {string[]} legal */
  #show(line, legal = []) {
    const { seat, move } = line[line.length - 1];
    const follows = line.length === this.line.length + 1 && seat !== null && move !== null;
    this.stop();
    Object.assign(this, { line, legal, pending: null });
    this.changed.emit(follows ? { seat, move } : null);
  }

  /** @param {number} ms @param {() => void} act */
  #later(ms, act) {
    this.#timer = setTimeout(act, ms);
  }
}
