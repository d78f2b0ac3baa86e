const UNIT = 100;
const FRAME = 18;
const HEADINGS = 26;
const LEAST_GAP = 75;

/** Where the cells are in the drawing, in which a cell is 100 wide. */
export class Layout {
  #flipped;
  #least;
  #most;
  #inset;

  /** @param {import("./view.js").View} view @param {number | null} seat */
  constructor({ cells, columns, rows, style, flipped_for }, seat) {
    const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
    this.#flipped = flipped_for?.includes(seat ?? 0) ?? false;
    this.#least = { x: Math.min(...xs), y: Math.min(...ys) };
    this.#most = { x: Math.max(...xs), y: Math.max(...ys) };
    const edge = UNIT / 2 + FRAME + (style === "hexagons" ? 8 : 0);
    this.#inset = { x: edge + (rows?.length ? HEADINGS : 0), y: edge };
    this.width = this.#inset.x + (this.#most.x - this.#least.x) * UNIT + edge;
    this.height = 2 * edge + (this.#most.y - this.#least.y) * UNIT + (columns?.length ? HEADINGS : 0);
    this.centres = new Map(cells.map((cell) => [cell.name, this.point(cell)]));
  }

  /** @param {{x: number, y: number}} place As the game gives it. */
  point(place) {
    const [x, y] = /** @type {const} */ (["x", "y"]).map((axis) => {
      const offset = this.#flipped ? this.#most[axis] - place[axis] : place[axis] - this.#least[axis];
      return this.#inset[axis] + offset * UNIT;
    });
    return { x, y };
  }

  /** @param {string} name */
  centre(name) {
    return this.centres.get(name) ?? { x: 0, y: 0 };
  }

  /** A spot's id is its cell's index. Cells that are nearly level share a row. */
  spots() {
    const points = [...this.centres.values()].map((point, id) => ({ id, ...point })).sort((a, b) => a.y - b.y);
    /** @type {(typeof points)[]} */
    const rows = [];
    for (const point of points) {
      const row = rows.at(-1);
      if (row && point.y - row[0].y < LEAST_GAP) row.push(point);
      else rows.push([point]);
    }
    const size = { width: UNIT / this.width, height: UNIT / this.height };
    return rows.map((row) =>
      row
        .sort((a, b) => a.x - b.x)
        .map(({ id, x, y }) => ({ id, x: (x - UNIT / 2) / this.width, y: (y - UNIT / 2) / this.height, ...size })),
    );
  }
}
