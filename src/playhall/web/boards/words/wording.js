/** What is going on in a duel, in words. */
import { t } from "../../text/language.js";
import { isFinished, MARKS } from "./view.js";
/** @import { Attempt, Frame, Guess } from "./view.js" */

/** @param {Guess} guess */
export function guessText({ word, marks }) {
  if (word === null) return tally(marks);
  const letters = [...word].map((letter, at) => letterText(letter, Number(marks[at])));
  return t("words.spelled", { word, letters: letters.join(", ") });
}

/** @param {string} letter Named by its capital, unless that is also another letter's. */
export function letterName(letter) {
  const capital = letter.toUpperCase();
  return capital.toLowerCase() === letter ? capital : letter;
}

/** @param {string} letter @param {number} mark */
export function letterText(letter, mark) {
  return `${letterName(letter)} ${t(`words.mark.${MARKS[mark]}`)}`;
}

/** @param {Attempt} attempt */
export function progressText({ solved, guesses, left }) {
  if (solved) return t("words.solved", { count: guesses.length });
  return left ? t("words.left", { count: left }) : t("words.failed");
}

/** @param {Frame["view"]} view @param {number} seat */
export function standingText({ phase, boards }, seat) {
  if (phase === "picking") return t(boards[1 - seat].picked ? "words.has_picked" : "words.is_picking");
  if (phase === "guessing") return progressText(boards[seat]);
  return boards[seat].length ? t("words.used", { count: boards[seat].guesses.length }) : "";
}

/** @param {Attempt} attempt One of a duel that is over. */
export function resultText(attempt) {
  return isFinished(attempt) ? progressText(attempt) : t("words.stopped", { count: attempt.guesses.length });
}

/** @param {Frame} frame @returns {{headline: string, detail: string}} */
export function situationText({ view, seat, names }) {
  if (seat === null) {
    const headline = t(view.phase === "picking" ? "words.watch.picking" : "words.watch.guessing");
    const readsGuesses = view.boards.some(({ guesses }) => guesses.some(({ word }) => word !== null));
    return { headline, detail: readsGuesses ? t("status.watching") : t("words.watch.detail") };
  }
  const [own, theirs, name] = [view.boards[seat], view.boards[1 - seat], names[1 - seat]];
  if (view.phase === "picking") {
    if (theirs.picked) return { headline: t("words.waiting", { name }), detail: t("words.waiting.pick") };
    return { headline: t("words.pick"), detail: t("words.pick.detail", { name }) };
  }
  if (isFinished(own)) return { headline: progressText(own), detail: t("words.waiting.finish", { name }) };
  const headline = t("words.guess", { count: own.length ?? 0 });
  if (theirs.solved) return { headline, detail: t("words.guess.chase", { name, count: theirs.guesses.length }) };
  return { headline, detail: t(theirs.left ? "words.guess.detail" : "words.guess.alone", { name }) };
}

/**
 * What a screen reader says of a move. The opponent's guesses are kept short, as they come in the midst of typing.
 * @param {Frame} frame
 * @param {number} mover
 */
export function moveText(frame, mover) {
  const { view, seat, names } = frame;
  const [attempt, name] = [view.boards[mover], names[mover]];
  const { headline, detail } = situationText(frame);
  const situation = view.phase === "over" ? "" : `${headline}. ${detail}`;
  const guess = attempt.guesses.at(-1);
  if (!guess) {
    const picked = mover === seat ? t("words.say.you_picked") : t("words.say.picked", { name });
    return mover === seat || view.phase === "guessing" ? `${picked} ${situation}` : picked;
  }
  if (mover !== seat) return t("words.say.guessed", { name, marks: tally(guess.marks), state: progressText(attempt) });
  return `${guessText(guess)}. ${(isFinished(attempt) && situation) || `${progressText(attempt)}.`}`;
}

/** @param {string} marks */
function tally(marks) {
  const count = (/** @type {string} */ digit) => [...marks].filter((mark) => mark === digit).length;
  return t("words.tally", { right: count("2"), elsewhere: count("1"), absent: count("0") });
}
