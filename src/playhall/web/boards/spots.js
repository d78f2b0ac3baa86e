import { h } from "../dom/build.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @typedef {{id: number, x: number, y: number, width: number, height: number}} Spot Measured in parts of the board. */

/** Invisible buttons over a drawing: one tab stop, with the arrow keys leading from spot to spot. */
export class Spots {
  /** @type {Map<number, HTMLButtonElement>} */
  buttons = new Map();
  #rows;

  /**
   * @param {string} label
   * @param {Spot[][]} rows As seen on screen.
   * @param {(id: number, doubleClick: boolean) => void} choose
   */
  constructor(label, rows, choose) {
    this.#rows = rows;
    rows.forEach((spots, row) =>
      spots.forEach(({ id, x, y, width, height }, column) => {
        const button = h("button", { class: "spot", tabindex: -1, "data-spot": id });
        button.onclick = (event) => choose(id, event.detail > 1);
        const [left, top, across, down] = [x, y, width, height].map((part) => `${part * 100}%`);
        Object.assign(button.style, { left, top, width: across, height: down });
        button.onfocus = () => this.rest(id);
        button.onkeydown = (event) => this.#steer(event, row, column);
        this.buttons.set(id, button);
      }),
    );
    this.element = h("div", { class: "spots", role: "group", "aria-label": label }, ...this.buttons.values());
  }

  /**
   * Makes a spot the one that Tab arrives at.
   * @param {number} id
   */
  rest(id) {
    for (const [spot, button] of this.buttons) button.tabIndex = spot === id ? 0 : -1;
  }

  /** @param {KeyboardEvent} event @param {number} row @param {number} column */
  #steer(event, row, column) {
    const ends = { Home: [0, -column], End: [0, this.#rows[row].length - 1 - column] };
    const step = { ...ARROWS, ...ends }[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [from, to = []] = [this.#rows[row], this.#rows[row + step[0]]];
    const distance = (/** @type {Spot} */ { x }) => Math.abs(x - from[column].x);
    const spot =
      to.length === from.length ? to[column + step[1]] : [...to].sort((a, b) => distance(a) - distance(b))[0];
    if (spot) this.buttons.get(spot.id)?.focus();
  }
}
