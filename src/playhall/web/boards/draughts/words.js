/** A draughts position in words. */
import { lookUp, t } from "../../text/language.js";
import { squareName, squareNames } from "../../text/notation.js";
import { isKing, seatOf } from "./drawing.js";
/** @import { DraughtsView } from "./board.js" */

/** @typedef {"movable" | "target" | "premovable" | "premove_target" | "queued" | null} Role What a square is for. */

/**
 * @param {DraughtsView} view
 * @param {number} square
 * @param {Role} role
 */
export function squareLabel(view, square, role) {
  const { squares, colours } = view;
  const letter = squares[square - 1];
  const content =
    letter === "."
      ? t("draughts.empty")
      : lookUp(`draughts.${colours[seatOf(letter)]}_${isKing(letter) ? "king" : "man"}`);
  return [squareName(view, square), content, role && t(`draughts.${role}`)].filter(Boolean).join(", ");
}

/** @param {DraughtsView} view @param {number} seat */
export function sideName({ colours }, seat) {
  return lookUp(`draughts.${colours[seat]}`) ?? colours[seat];
}

/** @param {DraughtsView} view @param {number} seat */
export function standing(view, seat) {
  return `${sideName(view, seat)} · ${t("draughts.pieces", { count: view.score[seat] })}`;
}

/** @param {DraughtsView} view */
export function effects(view) {
  if (!view.last) return "";
  const { captured, crowned } = view.last;
  const taken =
    captured.length > 0 && t("draughts.captured", { count: captured.length, squares: squareNames(view, captured) });
  return [taken, crowned && t("draughts.crowned")].filter(Boolean).join(" ");
}
