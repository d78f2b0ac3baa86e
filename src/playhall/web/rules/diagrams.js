import { DraughtsDrawing } from "../boards/draughts/drawing.js";
import { Layout } from "../boards/draughts/layout.js";
import { OwareDrawing } from "../boards/oware/drawing.js";
import { guessRow, tileRow } from "../boards/words/tiles.js";
import { h } from "../dom/build.js";
import { measured } from "../dom/measured.js";

/** @typedef {() => Element} Diagram */
/** @typedef {import("../boards/draughts/layout.js").Geometry & {colours: string[], top: number}} DraughtsSet */

/**
 * @param {string} position The pits and then the stores, as in position text.
 * @param {import("../boards/oware/drawing.js").Picture["marks"]} marks
 * @returns {Diagram}
 */
export function owareDiagram(position, marks = {}) {
  return () => {
    const counts = position.split("-").map(Number);
    const drawing = new OwareDrawing(0);
    drawing.paint({ pits: counts.slice(0, 12), stores: counts.slice(12), marks });
    return drawing.element;
  };
}

/**
 * Seen from the first player's side.
 * @param {DraughtsSet} set
 * @param {import("./draughts.js").Figure} figure
 * @returns {Diagram}
 */
export function draughtsDiagram(set, { pieces, moves }) {
  return () => {
    const layout = new Layout(set, set.top === 0);
    const squaresOf = (/** @type {string[]} */ names) => names.flatMap((name) => layout.byName.get(name) ?? []);
    const letters = layout.squares.map(() => ".");
    for (const [letter, names] of Object.entries(pieces))
      for (const square of squaresOf(names.split(" "))) letters[square - 1] = letter;
    const drawing = new DraughtsDrawing(layout, set.colours);
    drawing.paint({ squares: letters.join(""), arrows: moves?.split(" ").map((move) => squaresOf(move.split("-"))) });
    return drawing.element;
  };
}

/**
 * @param {Record<string, string>} guesses The marks of each word. One with no marks is a blank row of its length.
 * @returns {Diagram}
 */
export function wordsDiagram(guesses) {
  const row = (/** @type {[string, string]} */ [word, marks]) =>
    marks ? guessRow({ word, marks }) : tileRow(word.length);
  return () => measured(h("span", { class: "word-diagram" }, ...Object.entries(guesses).map(row)));
}
