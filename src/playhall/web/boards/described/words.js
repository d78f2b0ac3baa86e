import { t } from "../../text/language.js";
/** @import { Cell, Counter, Piece, View } from "./view.js" */

/** @param {Piece} piece */
function pieceName({ shape, colour, label, name }) {
  const plain = t("described.piece", { shape: t(`described.shape.${shape}`), colour: t(`described.colour.${colour}`) });
  return name ?? (label ? `${plain} ${label}` : plain);
}

/** @param {Cell} cell @param {string | null} action What a click on it does. */
export function cellLabel({ name, piece, label, mark }, action) {
  const content = piece ? pieceName(piece) : label || t("described.empty");
  return [name, content, mark && t(`described.mark.${mark}`), action].filter(Boolean).join(", ");
}

/** @param {Counter} counter */
export function counterText({ name, value }) {
  return t("described.counter", { name, value });
}

/** @param {View} view @param {number} seat */
export function sideName({ sides = [] }, seat) {
  const name = sides[seat] ? pieceName(sides[seat]) : "";
  return sides[seat]?.name ?? name.charAt(0).toUpperCase() + name.slice(1);
}

/** @param {View} view @param {number} seat */
export function standing(view, seat) {
  const own = (view.counters ?? []).filter((counter) => counter.seat === seat);
  return [sideName(view, seat), ...own.map(counterText)].filter(Boolean).join(" · ");
}

/** The cells that the game marks as those of the last move, or of the win. @param {View} view */
export function effects({ cells }) {
  const marked = cells.filter(({ mark }) => mark === "last" || mark === "win");
  return marked.map((cell) => `${cellLabel({ ...cell, mark: undefined }, null)}.`).join(" ");
}
