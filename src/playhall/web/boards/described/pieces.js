import { svg } from "../../dom/build.js";

/** @param {number} r */
const circle = (r) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

/** @type {Record<string, string>} */
const SHAPES = {
  disc: circle(38),
  ring: circle(37) + circle(22),
  cross: "M-22-36L0-15L22-36L36-22L15 0L36 22L22 36L0 15L-22 36L-36 22L-15 0L-36-22Z",
  square: "M-25-33H25Q33-33 33-25V25Q33 33 25 33H-25Q-33 33-33 25V-25Q-33-33-25-33Z",
  triangle: "M0-41L40 29H-40Z",
  diamond: "M0-41L39 0L0 41L-39 0Z",
  star: "M0-41L13-17L40-12L21 8L25 35L0 23L-25 35L-21 8L-40-12L-13-17Z",
  crown: "M-30 32L-38-25L-17-12L0-37L17-12L38-25L30 32Z",
};

/** @type {Record<string, string>} Each colour has its own, so that no piece is told from another by colour alone. */
const EMBLEMS = {
  red: circle(19) + circle(12),
  yellow: "M0-21L6-6L21 0L6 6L0 21L-6 6L-21 0L-6-6Z",
  blue: "M-16-12H16V-4H-16ZM-16 4H16V12H-16Z",
  green: "M0-17L17 12H-17Z",
  white: "M-13-13H13V13H-13ZM-8-8H8V8H-8Z",
  black: circle(9),
};

/** Centred on the origin. @param {import("./view.js").Piece} piece */
export function drawPiece({ shape, colour, label }) {
  const d = SHAPES[shape];
  const scale = shape === "disc" || shape === "square" ? 1 : 0.62;
  return svg(
    "g",
    { class: `gamepiece gamepiece-${shape} gamepiece-${colour}` },
    svg("path", { class: "gamepiece-edge", d, transform: "translate(0 3)" }),
    svg("path", { class: "gamepiece-face", d, transform: "translate(0 -1)" }),
    svg("path", {
      class: "gamepiece-emblem",
      d: EMBLEMS[colour],
      transform: label ? "translate(0 21) scale(0.38)" : `translate(0 -1) scale(${scale})`,
    }),
    label && drawLabel(label, -5),
  );
}

/** @param {string} label @param {number} y */
export function drawLabel(label, y) {
  return svg("text", { y, "font-size": Math.min(38, 92 / [...label].length) }, label);
}
