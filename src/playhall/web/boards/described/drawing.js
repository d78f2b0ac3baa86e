import { fill, svg } from "../../dom/build.js";
import { grain } from "../materials.js";
import { drawLabel, drawPiece } from "./pieces.js";
import { look } from "./view.js";
/** @import { Cell, View } from "./view.js" */

const MOVE_MS = 260;
const FALL_MS = 420;

const square = () => svg("rect", { x: -50, y: -50, width: 100, height: 100 });
/** @type {Record<string, () => SVGElement>} A cell's outline, by the board's style. */
const OUTLINES = {
  squares: square,
  checkered: square,
  holes: () => svg("circle", { r: 42 }),
  hexagons: () => svg("path", { d: "M0-57.7L50-28.9V28.9L0 57.7L-50 28.9V-28.9Z" }),
  points: () => svg("circle", { r: 44 }),
};
/** @type {Record<string, string>} */
const MARKS = {
  last: "M28-38a9 9 0 1 0 .01 0Z",
  win: "M0-45a45 45 0 1 0 .01 0Z",
  danger: "M0-45a45 45 0 1 0 .01 0Z",
  blocked: "M-30-30L30 30M30-30L-30 30",
};

/** The board and its pieces. It only paints: the live board and small boards both use it. */
export class DescribedDrawing {
  #layout;
  /** @type {Map<string, {look: string, element: SVGGElement}>} */
  #pieces = new Map();
  #tints;
  #labels = svg("g", { class: "cell-labels" });
  #layer = svg("g");
  #marks = svg("g", { class: "cell-marks" });

  /** @param {View} view @param {import("./layout.js").Layout} layout */
  constructor(view, layout) {
    const { cells, lines = [], style = "squares" } = view;
    const { width, height } = (this.#layout = layout);
    const outline = OUTLINES[style] ?? square;
    const ground = (/** @type {Cell} */ { name, x, y }) =>
      this.#at(
        name,
        Math.round(x + y) % 2 ? "ground odd" : "ground",
        style === "points" ? svg("circle", { r: 11 }) : outline(),
      );
    const joins = lines.map((ends) => ends.map((name) => layout.centre(name)));
    this.#tints = new Map(cells.map(({ name }) => [name, this.#at(name, "cell-tint", outline())]));
    this.element = svg(
      "svg",
      { class: "described", "data-style": style, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
      svg("rect", { class: "backing", width, height }),
      style !== "holes" && grain(width, height),
      ...cells.map(ground),
      svg("path", { class: "joins", d: joins.map(([a, b]) => `M${a.x} ${a.y}L${b.x} ${b.y}`).join("") }),
      svg("g", { class: "headings" }, ...headings(view, layout)),
      ...this.#tints.values(),
      this.#labels,
      this.#layer,
      this.#marks,
    );
  }

  /** @param {View} view */
  paint({ cells }) {
    for (const cell of cells) this.#place(cell);
    fill(
      this.#labels,
      ...cells.map(({ name, label, piece }) => label && !piece && this.#at(name, "", drawLabel(label, 0))),
    );
    const marks = cells.map(
      ({ name, mark }) => mark && this.#at(name, `mark-${mark}`, svg("path", { d: MARKS[mark] })),
    );
    fill(this.#marks, ...marks);
  }

  /** @param {(name: string) => string | null} stateOf What a cell is to the move that is being made. */
  tint(stateOf) {
    for (const [name, element] of this.#tints) element.setAttribute("data-state", stateOf(name) ?? "");
  }

  /**
   * Shows pieces that have just been painted arriving.
   * @param {Map<string, string | null>} origins @param {boolean} gravity
   */
  animate(origins, gravity) {
    const duration = gravity ? FALL_MS : MOVE_MS;
    for (const [name, origin] of origins) {
      const element = this.#pieces.get(name)?.element;
      if (!element) continue;
      const end = this.#layout.centre(name);
      const start = origin === null ? { x: end.x, y: gravity ? -50 : end.y } : this.#layout.centre(origin);
      const scale = origin === null && !gravity ? 0.3 : 1;
      const transform = [`${translation(start)} scale(${scale})`, `${translation(end)} scale(1)`];
      element.animate({ transform }, { duration, easing: gravity ? "ease-in" : "ease-out" });
    }
    this.#marks.animate({ opacity: [0, 0, 1], offset: [0, 0.8, 1] }, duration * 1.25);
  }

  /** @param {Cell} cell */
  #place({ name, piece }) {
    const present = this.#pieces.get(name);
    if (present?.look === look(piece)) return;
    present?.element.remove();
    this.#pieces.delete(name);
    if (!piece) return;
    const element = this.#at(name, "", drawPiece(piece));
    this.#layer.append(element);
    this.#pieces.set(name, { look: look(piece), element });
  }

  /** @param {string} name @param {string} kind @param {SVGElement} content */
  #at(name, kind, content) {
    const element = svg("g", { class: kind || null }, content);
    element.style.transform = translation(this.#layout.centre(name));
    return element;
  }
}

/** @param {{x: number, y: number}} point */
function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/** @param {View} view @param {import("./layout.js").Layout} layout */
function headings({ columns = [], rows = [] }, layout) {
  return [
    ...columns.map((text, x) => svg("text", { x: layout.point({ x, y: 0 }).x, y: layout.height - 25 }, text)),
    ...rows.map((text, y) => svg("text", { x: 22, y: layout.point({ x: 0, y }).y }, text)),
  ];
}
