/** One side's mistakes in a reviewed match, and how the reader fares at each. */
/** @import { Judgement } from "../pages/replay/review.js" */

/** @typedef {"first" | "later" | "shown" | "skipped"} Result Found at the first try or a later one, or else not. */

export class Mistakes {
  /** @type {Result[]} */
  results = [];
  /** The number of the one in hand, or their count once all are done. */
  at = 0;
  #missed = false;

  /** Inaccuracies are asked about only where there is nothing worse. @param {Judgement[]} judged @param {number} seat */
  constructor(judged, seat) {
    const own = judged.flatMap(({ seat: mover, move, mark, better, line }, index) =>
      mover === seat && mark && better ? [{ index, move, mark, better, line }] : [],
    );
    const worst = own.filter(({ mark }) => mark !== "inaccuracy");
    this.seat = seat;
    this.all = worst.length ? worst : own;
  }

  get current() {
    return this.all.at(this.at);
  }

  /** @returns {Result | undefined} Nothing while the one in hand is still open. */
  get result() {
    return this.results[this.at];
  }

  miss() {
    this.#missed = true;
  }

  solve() {
    this.results[this.at] = this.#missed ? "later" : "first";
  }

  reveal() {
    this.results[this.at] = "shown";
  }

  next() {
    this.results[this.at++] ??= "skipped";
    this.#missed = false;
  }

  /** @param {Result} result */
  count(result) {
    return this.results.filter((each) => each === result).length;
  }
}
