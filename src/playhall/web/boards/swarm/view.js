/** @typedef {number[]} Tile Its column and row. A cell has its id after them. */

/**
 * @typedef {object} Picture
 * @property {string[]} rows
 * @property {Tile[][]} cells By seat, the leader first.
 * @property {Tile[][]} fallen Those that died in the last round.
 * @property {(Tile | null)[]} targets
 */

/** @typedef {Picture & {score: number[], round: number, round_ms: number, quiet: number, quiet_limit: number}} View */
/** @typedef {import("../board.js").Frame<View>} Frame */

/** By seat. A team is known by its shape, and its colour only helps. */
export const SHAPES = /** @type {const} */ (["circles", "squares", "triangles", "diamonds"]);

/** @param {Tile | null} target Null holds the team where it is. */
export function orderFor(target) {
  return target ? `TARGET ${target[0]} ${target[1]}` : "HOLD";
}

/** @param {View} view @param {number} seat @returns {Tile | undefined} The enemy nearest to the seat's leader. */
export function nearestEnemy({ cells }, seat) {
  const [x, y] = cells[seat][0];
  const distance = (/** @type {Tile} */ cell) => Math.abs(cell[0] - x) + Math.abs(cell[1] - y);
  return cells.flatMap((team, other) => (other === seat ? [] : team)).sort((a, b) => distance(a) - distance(b))[0];
}
