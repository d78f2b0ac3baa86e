import { fill, svg } from "../../dom/build.js";
import { grain } from "../materials.js";
/** @import { Layout } from "./layout.js" */

const CROWN = "M-17 11L-21-10L-9.5-1L0-17L9.5-1L21-10L17 11ZM-16 14H16V18H-16Z";

/**
 * @typedef {object} Picture
 * @property {string} squares As in the view.
 * @property {Partial<Record<"last" | "taken" | "selected" | "target" | "forced" | "pending", number[]>>} [marks]
 * @property {number[]} [jumped] Pieces shown as about to come off.
 * @property {number[][]} [arrows] Paths of squares.
 */

/** The board and its pieces. It only paints: the live board and the rules' diagrams both use it. */
export class DraughtsDrawing {
  #layout;
  #colours;
  #tiles;
  /** @type {Map<number, {letter: string, element: SVGGElement}>} */
  #pieces = new Map();
  #layer = svg("g");
  #arrows = svg("g", { class: "arrows" });
  #premove = svg("g", { class: "premove" });

  /** @param {Layout} layout @param {string[]} colours Each seat's. */
  constructor(layout, colours) {
    this.#layout = layout;
    this.#colours = colours;
    const { extent, frame, squares } = layout;
    const field = { x: frame, y: frame, width: extent - 2 * frame, height: extent - 2 * frame };
    this.#tiles = new Map(squares.map((square) => [square, tile(square, layout)]));
    const dark = squares.map((square) => layout.centre(square)).map(({ x, y }) => `M${x - 50} ${y - 50}h100v100h-100z`);
    this.element = svg(
      "svg",
      { class: "draughts", viewBox: `0 0 ${extent} ${extent}`, "aria-hidden": "true" },
      svg("rect", { width: extent, height: extent, fill: "url(#walnut)" }),
      svg("rect", { class: "field", ...field }),
      svg("path", { class: "dark", d: dark.join("") }),
      grain(extent, extent),
      layout.hasCoordinates && coordinates(layout),
      ...this.#tiles.values(),
      this.#arrows,
      this.#layer,
      this.#premove,
    );
  }

  /** It stays through any painting. @param {number[]} squares Its start and end, its start alone, or none. */
  showPremove(squares) {
    const points = squares.map((square) => this.#layout.centre(square));
    const outlines = points.map(({ x, y }) =>
      svg("rect", { class: "outline", x: x - 46, y: y - 46, width: 92, height: 92, rx: 10 }),
    );
    fill(this.#premove, ...outlines, ...(points.length > 1 ? arrow(points) : []));
  }

  /** @param {Picture} picture */
  paint({ squares, marks = {}, jumped = [], arrows = [] }) {
    for (const [square, element] of this.#tiles) {
      const marked = Object.entries(marks).flatMap(([mark, list]) => (list.includes(square) ? [mark] : []));
      element.setAttribute("class", ["tile", ...marked].join(" "));
      const standing = this.#place(square, squares[square - 1]);
      standing?.classList.toggle("jumped", jumped.includes(square));
      standing?.classList.toggle("pending", marked.includes("pending"));
    }
    fill(this.#arrows, ...arrows.flatMap((path) => arrow(path.map((square) => this.#layout.centre(square)))));
  }

  /**
   * Shows the piece that was painted on `to` arriving from `from`.
   * @param {number} from @param {number} to @param {number} ms
   */
  slide(from, to, ms) {
    const element = this.#raise(to);
    const transform = [from, to].map((square) => translation(this.#layout.centre(square)));
    element?.animate({ transform }, { duration: ms, easing: "ease-in-out" });
  }

  /** @param {number} square @param {{x: number, y: number} | null} point Null puts the piece back. */
  carry(square, point) {
    const element = this.#raise(square);
    if (element)
      element.style.transform = point ? `${translation(point)} scale(1.12)` : translation(this.#layout.centre(square));
  }

  /** @param {number} square */
  #raise(square) {
    const element = this.#pieces.get(square)?.element;
    if (element?.nextSibling) this.#layer.append(element);
    return element;
  }

  /** @param {number} square @param {string} letter */
  #place(square, letter) {
    const present = this.#pieces.get(square);
    if (present?.letter === letter) return present.element;
    present?.element.remove();
    this.#pieces.delete(square);
    if (letter === ".") return null;
    const element = piece(this.#colours[seatOf(letter)], isKing(letter));
    element.style.transform = translation(this.#layout.centre(square));
    this.#layer.append(element);
    this.#pieces.set(square, { letter, element });
    return element;
  }
}

/** @param {string} letter @returns {number} -1 for an empty square. */
export function seatOf(letter) {
  return "ab".indexOf(letter.toLowerCase());
}

/** @param {string} letter */
export function isKing(letter) {
  return letter === "A" || letter === "B";
}

/** @param {string} colour @param {boolean} king */
export function piece(colour, king) {
  const face = king ? -7 : -3;
  return svg(
    "g",
    { class: `piece ${colour}${king ? " king" : ""}` },
    svg("circle", { class: "shade", cx: 1.5, cy: 7, r: 39 }),
    svg("circle", { class: "edge", cy: 3.5, r: 38 }),
    king && svg("circle", { class: "edge", cy: -1.5, r: 38 }),
    svg("circle", { class: "face", cy: face, r: 38, fill: `url(#piece-${colour})` }),
    ...(king ? [31] : [29, 20, 9]).flatMap((r) => [
      svg("circle", { class: "ridge", cy: face + 1.5, r }),
      svg("circle", { class: "furrow", cy: face, r }),
    ]),
    king && svg("path", { class: "crown", d: CROWN, transform: `translate(0 ${face - 1})` }),
  );
}

/** @param {{x: number, y: number}} point */
function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/** @param {number} square @param {Layout} layout */
function tile(square, layout) {
  const { x, y } = layout.centre(square);
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("rect", { class: "tint", x: -50, y: -50, width: 100, height: 100 }),
    !layout.hasCoordinates && svg("text", { x: -47, y: -35 }, layout.name(square)),
    svg("circle", { class: "halo", r: 45 }),
    svg("circle", { class: "dot", r: 15 }),
  );
}

/** The files along the near edge, and the ranks up the left one. @param {Layout} layout */
function coordinates(layout) {
  const { extent, frame, squares } = layout;
  const files = new Map(squares.map((square) => [layout.name(square)[0], layout.centre(square).x]));
  const ranks = new Map(squares.map((square) => [layout.name(square).slice(1), layout.centre(square).y]));
  return svg(
    "g",
    { class: "coordinates" },
    ...[...files].map(([file, x]) => svg("text", { x, y: extent - frame / 2 }, file)),
    ...[...ranks].map(([rank, y]) => svg("text", { x: frame / 2 - 1, y }, rank)),
  );
}

/** @param {{x: number, y: number}[]} points */
function arrow(points) {
  const [before, tip] = points.slice(-2);
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return [
    svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    svg("path", { d: "M20 0L-18-23V23Z", transform: `translate(${tip.x} ${tip.y}) rotate(${degrees})` }),
  ];
}
