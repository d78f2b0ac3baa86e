/** The word duel's view, as docs/programmer/games.md describes it. */

/** @typedef {{word: string | null, marks: string}} Guess */

/**
 * One seat's attempt at the other's secret.
 * @typedef {object} Attempt
 * @property {boolean} picked
 * @property {number | null} length
 * @property {string | null} secret
 * @property {Guess[]} guesses
 * @property {number} left
 * @property {boolean} solved
 * @property {string} [distinct]
 */

/** @typedef {{phase: "picking" | "guessing" | "over", boards: Attempt[]}} View */
/** @typedef {import("../board.js").Frame<View>} Frame */

/**
 * @typedef {object} Bank
 * @property {string[]} secrets
 * @property {string[] | null} offered
 * @property {boolean} custom
 * @property {string} distinct
 * @property {string} alphabet
 * @property {number[]} lengths
 */

/** By the digit that stands for each in `marks`. */
export const MARKS = /** @type {const} */ (["absent", "elsewhere", "right"]);

/** @param {Attempt} attempt */
export function isFinished({ solved, left }) {
  return solved || left === 0;
}

/**
 * The best mark that each guessed letter has had.
 * @param {Guess[]} guesses
 */
export function knownLetters(guesses) {
  /** @type {Map<string, number>} */
  const known = new Map();
  for (const { word, marks } of guesses)
    [...(word ?? "")].forEach((letter, at) => known.set(letter, Math.max(known.get(letter) ?? 0, Number(marks[at]))));
  return known;
}
