import { DraughtsDrawing, isKing, piece, seatOf } from "../../boards/draughts/drawing.js";
import { Layout } from "../../boards/draughts/layout.js";
import { sideName, squareLabel } from "../../boards/draughts/words.js";
import { Spots } from "../../boards/spots.js";
import { h, svg } from "../../dom/build.js";
import { picker } from "../../forms/picker.js";
import { lookUp, t } from "../../text/language.js";
import { writtenPosition } from "../../text/notation.js";
/** @import { DraughtsView } from "../../boards/draughts/board.js" */

/**
 * A press puts the chosen piece on a square, or takes it off again.
 * @param {DraughtsView} start @param {() => void} changed @returns {import("./editor.js").Pieces}
 */
export function draughtsEditor(start, changed) {
  let squares = [...start.squares];
  let chosen = "a";
  const sideLetters = start.position.startsWith("W") ? "WB" : "BW";
  const layout = new Layout(start, start.top === 0);
  const drawing = new DraughtsDrawing(layout, start.colours);
  const spots = new Spots(t("editor.squares"), layout.spots(), (square) => {
    squares[square - 1] = squares[square - 1] === chosen ? "." : chosen;
    paint();
    changed();
  });
  spots.rest(layout.squares[0]);

  function paint() {
    const view = { ...start, squares: squares.join("") };
    drawing.paint({ squares: view.squares });
    for (const [square, button] of spots.buttons) button.setAttribute("aria-label", squareLabel(view, square, null));
  }

  /** @param {string} letter */
  function label(letter) {
    if (letter === ".") return [h("span", { role: "img", "aria-label": t("editor.remove") }, "✕")];
    const colour = start.colours[seatOf(letter)];
    const name = lookUp(`draughts.${colour}_${isKing(letter) ? "king" : "man"}`);
    return [svg("svg", { viewBox: "-45 -46 90 90", role: "img", "aria-label": name }, piece(colour, isKing(letter)))];
  }

  /** @param {string} side */
  function listOf(side) {
    const owns = (/** @type {string} */ letter) => sideLetters[seatOf(letter)] === side;
    return squares.flatMap((letter, index) => (owns(letter) ? `${isKing(letter) ? "K" : ""}${index + 1}` : [])).join();
  }

  return {
    board: h("div", { class: "board" }, drawing.element, spots.element),
    controls: picker({
      name: "piece",
      legend: t("editor.piece"),
      values: [..."aAbB."],
      chosen,
      label,
      choose: (letter) => (chosen = letter),
    }),
    sides: [0, 1].map((seat) => sideName(start, seat)),
    show(view) {
      squares = view ? [...view.squares] : squares.map(() => ".");
      paint();
    },
    position: (seat) => writtenPosition(start, `${sideLetters[seat]}:W${listOf("W")}:B${listOf("B")}`),
  };
}
