/** The spelling test's view, as docs/programmer/games.md describes it. */

/** @typedef {{word: string, text: string | null, right: boolean}} Answer */
/** @typedef {{answered: number, answers: Answer[]}} Paper */
/** @typedef {{clue: string, speech: string | null, language: string, accents: boolean}} Question */

/**
 * @typedef {object} View
 * @property {"writing" | "over"} phase
 * @property {number} total
 * @property {number[]} score
 * @property {Paper[]} papers
 * @property {Question | null} question
 */

/** @typedef {import("../board.js").Frame<View>} Frame */

export const PASS = "?";

/** The word, its sentence, and the word again. They go to the voice, and never into the page. @param {string} speech */
export function dictation(speech) {
  const bytes = Uint8Array.from(atob(speech), (character) => character.charCodeAt(0));
  const [word, clue] = new TextDecoder().decode(bytes).split("\n");
  return [word, clue, word].filter(Boolean);
}
