import { squareName } from "../../text/notation.js";

/**
 * @typedef {object} Geometry The part of a view that says where the squares lie and what they are called.
 * @property {number} size Squares along a side.
 * @property {number[][]} [cells] Each square's row and column. Left out, the dark corner is on the left.
 * @property {string[]} [labels] Each square's name. Left out, its number.
 */

const FILE_AND_RANK = /^[a-z]\d+$/;

/** Where the numbered squares lie on screen, in the drawing's units. */
export class Layout {
  static SQUARE = 100;
  #geometry;
  #cells;

  /** @param {Geometry} geometry @param {boolean} flipped Whether the first row is at the bottom. */
  constructor(geometry, flipped) {
    const { size, cells = darkCells(size, "left"), labels } = geometry;
    this.#geometry = geometry;
    this.#cells = cells.map((cell) => (flipped ? cell.map((line) => size - 1 - line) : cell));
    this.size = size;
    /** Whether squares are named by file and rank, which the frame then shows. */
    this.hasCoordinates = labels?.every((label) => FILE_AND_RANK.test(label)) ?? false;
    this.frame = this.hasCoordinates ? 34 : 22;
    this.extent = size * Layout.SQUARE + 2 * this.frame;
    const order = (/** @type {number} */ square) => this.cell(square).row * size + this.cell(square).column;
    /** The squares in reading order on screen. */
    this.squares = cells.map((_, index) => index + 1).sort((one, other) => order(one) - order(other));
    this.byName = new Map(this.squares.map((square) => [this.name(square), square]));
  }

  /** @param {number} square */
  name(square) {
    return squareName(this.#geometry, square);
  }

  /** @param {number} square */
  cell(square) {
    const [row, column] = this.#cells[square - 1];
    return { row, column };
  }

  /** @param {number} square */
  centre(square) {
    const { row, column } = this.cell(square);
    return { x: this.frame + (column + 0.5) * Layout.SQUARE, y: this.frame + (row + 0.5) * Layout.SQUARE };
  }

  /** @param {number} start @param {number} end */
  areOneJumpApart(start, end) {
    const [from, to] = [this.cell(start), this.cell(end)];
    return Math.abs(from.row - to.row) === 2 && Math.abs(from.column - to.column) === 2;
  }

  /** @param {{x: number, y: number}} point @returns {number | undefined} */
  squareAt({ x, y }) {
    return this.squares.find((square) => {
      const centre = this.centre(square);
      return Math.max(Math.abs(centre.x - x), Math.abs(centre.y - y)) <= Layout.SQUARE / 2;
    });
  }

  /** @returns {import("../spots.js").Spot[][]} */
  spots() {
    const side = Layout.SQUARE / this.extent;
    const spots = this.squares.map((id) => {
      const { x, y } = this.centre(id);
      return { id, x: x / this.extent - side / 2, y: y / this.extent - side / 2, width: side, height: side };
    });
    return Array.from({ length: this.size }, (_, row) => spots.filter(({ id }) => this.cell(id).row === row));
  }
}

/**
 * The row and column of each dark square, in reading order.
 * @param {number} size @param {"left" | "right"} corner Which of a player's near corners is dark.
 */
export function darkCells(size, corner) {
  const perRow = size / 2;
  return Array.from({ length: size * perRow }, (_, index) => {
    const row = Math.floor(index / perRow);
    return [row, 2 * (index % perRow) + ((row + Number(corner === "left")) % 2)];
  });
}
