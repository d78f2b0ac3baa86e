import { smallBoard, spellingProgress } from "../../boards/small-board.js";
import { tileRow } from "../../boards/words/tiles.js";
import { h } from "../../dom/build.js";
import { measured } from "../../dom/measured.js";

const GUESSES_SHOWN = 3;
const UNKNOWN_WORD_LENGTH = 5;

/**
 * What the whole room may see of a view. Other pupils may be guessing or spelling the same words, so these games have
 * pictures with no letters, whatever the view holds.
 * @type {Map<unknown, (view: any) => Element>} By `view.board`.
 */
const WITHOUT_LETTERS = new Map(Object.entries({ words: duelMarks, spelling: spellingProgress }));

/** A board as the wall draws it, with the first seat at the bottom. @param {any} view */
export function wallPicture(view) {
  const picture = WITHOUT_LETTERS.get(view.board);
  return picture ? h("span", { class: "small-board", "aria-hidden": "true" }, picture(view)) : smallBoard(view, null);
}

/** A child's mark in a word game is not for the room either. @param {any} view @param {number} seat */
export function wallScore(view, seat) {
  return WITHOUT_LETTERS.has(view.board) ? "" : String(view.score?.[seat] ?? "");
}

/** @param {import("../../boards/words/view.js").View} view */
function duelMarks({ boards }) {
  const halves = boards.map(({ guesses, length }) => {
    const latest = guesses.slice(-GUESSES_SHOWN);
    const rows = Array.from({ length: GUESSES_SHOWN }, (_, row) =>
      tileRow(length ?? UNKNOWN_WORD_LENGTH, [], latest[row]?.marks),
    );
    return h("span", {}, ...rows);
  });
  return measured(h("span", { class: "word-diagram wall-marks" }, ...halves.reverse()));
}
