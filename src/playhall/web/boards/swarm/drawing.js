import { fill, setAttributes, svg } from "../../dom/build.js";
/** @import { Picture, Tile } from "./view.js" */

/** By seat, about the middle of a tile whose side is 1. */
const OUTLINES = [
  "M-.39 0a.39 .39 0 1 0 .78 0a.39 .39 0 1 0-.78 0Z",
  "M-.33-.33H.33V.33H-.33Z",
  "M0-.44L.43.33H-.43Z",
  "M0-.46L.42 0L0 .46L-.42 0Z",
];
const CROSS = "M-.22-.22L.22.22M.22-.22L-.22.22";
const SIGHTS = "M-.52 0a.52 .52 0 1 0 1.04 0a.52 .52 0 1 0-1.04 0M0-.8V-.3M0 .8V.3M-.8 0H-.3M.8 0H.3";

/** @param {number} seat */
export function emblem(seat) {
  return svg("svg", { class: "swarm-emblem", viewBox: "-.7 -.7 1.4 1.4", "aria-hidden": "true" }, cellFigure(seat));
}

/** The field. Each cell keeps its element from one picture to the next, so that it can glide. */
export class SwarmDrawing {
  #lines = svg("path", { class: "lines" });
  #walls = svg("path", { class: "walls" });
  #targets = svg("g");
  #cells = svg("g");
  /** @type {Map<string, SVGGElement>} By seat and id. */
  #figures = new Map();
  #terrain = "";
  #aims = "";

  element = svg("svg", { class: "swarm", "aria-hidden": "true" }, this.#lines, this.#walls, this.#cells, this.#targets);

  /** @param {Picture} picture @param {number | null} own The viewer's seat. */
  paint({ rows, cells, fallen, targets }, own = null) {
    this.#paintTerrain(rows);
    const gone = new Set(this.#figures.keys());
    cells.forEach((team, seat) => {
      for (const cell of [...team, ...fallen[seat]]) {
        const key = `${seat} ${cell[2]}`;
        gone.delete(key);
        const figure = this.#figures.get(key) ?? this.#cells.appendChild(cellFigure(seat));
        this.#figures.set(key, figure);
        figure.classList.toggle("leader", cell === team[0]);
        figure.classList.toggle("dead", !team.includes(cell));
        figure.classList.toggle("own", seat === own);
        figure.style.transform = `translate(${cell[0]}px, ${cell[1]}px)`;
      }
    });
    for (const key of gone) {
      this.#figures.get(key)?.remove();
      this.#figures.delete(key);
    }
    this.#paintTargets(targets, own);
  }

  /** @param {number} ms How long cells take to reach their places in the pictures that follow. */
  glideFor(ms) {
    this.element.style.setProperty("--glide", `${ms}ms`);
  }

  /** @param {{clientX: number, clientY: number}} pointer @returns {Tile} It may be off the board. */
  tileAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
    return [Math.round(x), Math.round(y)];
  }

  /** @param {string[]} rows */
  #paintTerrain(rows) {
    const terrain = rows.join("/").replace(/\d/g, ".");
    if (terrain === this.#terrain) return;
    this.#terrain = terrain;
    const [width, height] = [rows[0].length, rows.length];
    const across = rows.slice(1).map((_, y) => `M-.5 ${y + 0.5}h${width}`);
    const down = [...rows[0].slice(1)].map((_, x) => `M${x + 0.5}-.5v${height}`);
    const walls = rows.flatMap((row, y) =>
      [...row.matchAll(/#+/g)].map((run) => `M${run.index - 0.5} ${y - 0.5}h${run[0].length}v1h-${run[0].length}Z`),
    );
    setAttributes(this.element, { viewBox: `-.5 -.5 ${width} ${height}` });
    setAttributes(this.#lines, { d: [...across, ...down].join("") });
    setAttributes(this.#walls, { d: walls.join("") });
  }

  /** @param {Picture["targets"]} targets @param {number | null} own */
  #paintTargets(targets, own) {
    const aims = JSON.stringify([targets, own]);
    if (aims === this.#aims) return;
    this.#aims = aims;
    const marks = targets.map((target, seat) => {
      const [theirs, d] = own === null || seat === own ? ["", SIGHTS] : ["theirs", OUTLINES[seat]];
      const transform = target && `translate(${target[0]} ${target[1]})`;
      return target && svg("path", { class: `target team-${seat} ${theirs}`, d, transform });
    });
    fill(this.#targets, ...marks);
  }
}

/** @param {number} seat */
function cellFigure(seat) {
  return svg(
    "g",
    { class: `cell team-${seat}` },
    svg("path", { class: "body", d: OUTLINES[seat] }),
    svg("circle", { class: "nucleus", r: 0.13, cy: seat === 2 && 0.07 }),
    svg("path", { class: "cross", d: CROSS }),
  );
}
