import { smallBoard } from "../../boards/small-board.js";
import { tileRow } from "../../boards/words/tiles.js";
import { h } from "../../dom/build.js";
import { measured } from "../../dom/measured.js";

const GUESSES_SHOWN = 3;
const UNKNOWN_WORD_LENGTH = 5;

/**
 * What the whole room may see of a view. A spectator is told the words of a match once it is over, but other pupils
 * may still be guessing the same ones. So these games have pictures with no letters.
 * @type {Map<unknown, (view: any) => Element>} By `view.board`.
 */
const WITHOUT_LETTERS = new Map(Object.entries({ words: duelMarks }));

/** A board as the wall draws it, with the first seat at the bottom. @param {any} view */
export function wallPicture(view) {
  const picture = WITHOUT_LETTERS.get(view.board);
  return picture ? h("span", { class: "small-board", "aria-hidden": "true" }, picture(view)) : smallBoard(view, null);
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
