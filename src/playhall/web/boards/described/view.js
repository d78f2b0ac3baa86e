/**
 * @typedef {"disc" | "ring" | "cross" | "square" | "triangle" | "diamond" | "star" | "crown"} Shape
 * @typedef {"red" | "yellow" | "blue" | "green" | "white" | "black"} Colour
 * @typedef {"last" | "win" | "danger" | "blocked"} Mark
 * @typedef {{shape: Shape, colour: Colour, label?: string, name?: string}} Piece
 * @typedef {{name: string, x: number, y: number, piece?: Piece, mark?: Mark, label?: string}} Cell
 * @typedef {{move: string, cells: string[]}} Clicks
 * @typedef {{name: string, value: number, seat?: number}} Counter
 */

/**
 * A board that its game describes, as `playhall.games.Board` has it.
 * @typedef {object} View
 * @property {Cell[]} cells
 * @property {Clicks[]} [clicks]
 * @property {string} [style]
 * @property {Piece[]} [sides]
 * @property {Counter[]} [counters]
 * @property {[string, string][]} [lines]
 * @property {string[]} [columns]
 * @property {string[]} [rows]
 * @property {number[]} [flipped_for]
 * @property {boolean} [gravity]
 * @property {boolean} [hides_nothing]
 */

/** The same for pieces that look alike, and empty for no piece. @param {Piece | undefined} piece */
export function look(piece) {
  return piece ? `${piece.shape} ${piece.colour} ${piece.label ?? ""}` : "";
}

/**
 * For each cell whose piece is new, the cell that it seems to have come from, or null.
 * @param {View} before @param {View} after @param {string | null} move
 * @returns {Map<string, string | null>}
 */
export function arrivals(before, after, move) {
  const [was, is] = [before, after].map(({ cells }) => new Map(cells.map(({ name, piece }) => [name, look(piece)])));
  const vacated = [...was.keys()].filter((name) => was.get(name) && !is.get(name));
  const arrived = [...is.keys()].filter((name) => is.get(name) && is.get(name) !== was.get(name));
  const path = before.clicks?.find((clicks) => clicks.move === move)?.cells ?? [];
  /** @type {Map<string, string | null>} */
  const origins = new Map();
  // The move's own clicks say it best, and also follow a piece that changes on its way.
  const end = path[path.length - 1];
  if (vacated.includes(path[0]) && arrived.includes(end)) origins.set(end, path[0]);
  for (const name of arrived.filter((each) => !origins.has(each))) {
    const taken = new Set(origins.values());
    origins.set(name, vacated.find((each) => was.get(each) === is.get(name) && !taken.has(each)) ?? null);
  }
  return origins;
}
