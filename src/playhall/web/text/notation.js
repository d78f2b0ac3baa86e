/** Squares and moves as people write them. The hall sends both in numbers. */

/** @typedef {{labels?: string[], capture_mark?: string}} Notation Part of a view, and of a game in the directory. */

const NUMERIC_MOVE = /^\d+([-x]\d+)+$/;

/** @param {Notation} notation @param {number} square */
export function squareName({ labels }, square) {
  return labels?.[square - 1] ?? String(square);
}

/** @param {Notation} notation @param {number[]} squares */
export function squareNames(notation, squares) {
  return squares.map((square) => squareName(notation, square)).join(", ");
}

/** @param {Notation} notation @param {string} move */
export function writtenMove(notation, move) {
  if (!NUMERIC_MOVE.test(move)) return move;
  const names = move.split(/[-x]/).map((square) => squareName(notation, Number(square)));
  return names.join(move.includes("x") ? (notation.capture_mark ?? "x") : "-");
}

/** @param {Notation} notation @param {string} position */
export function writtenPosition(notation, position) {
  return position.replace(/([WBK,])(\d+)/g, (_, before, square) => before + squareName(notation, Number(square)));
}
