import { seatOf } from "./drawing.js";
import { advanced } from "./entry.js";
import { Layout } from "./layout.js";
/** @import { DraughtsView } from "./board.js" */

/**
 * The squares while a piece is on its way along a path. Where the rules crown a man in mid-capture, it is a king
 * from the far row on.
 * @param {DraughtsView} view @param {number[]} path
 */
export function underWay(view, path) {
  return movedAlong(view, path, view.play?.crowns_in_capture ? path.slice(1) : []);
}

/**
 * The squares once a piece has ended its move, with its victims still standing.
 * @param {DraughtsView} view @param {number[]} path
 */
export function arrived(view, path) {
  return movedAlong(view, path, path.slice(view.play?.crowns_in_capture ? 1 : -1));
}

/** @param {DraughtsView} view @param {number[]} path @param {number[]} landings Those that crown, if on the far row. */
function movedAlong(view, path, landings) {
  const letters = [...advanced(view.squares, path)];
  if (landings.length) {
    const end = path[path.length - 1] - 1;
    const fromMoversSide = new Layout(view, seatOf(letters[end]) === view.top);
    if (landings.some((square) => fromMoversSide.cell(square).row === 0)) letters[end] = letters[end].toUpperCase();
  }
  return letters.join("");
}
