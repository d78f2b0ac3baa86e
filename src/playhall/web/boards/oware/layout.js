/** Where things lie on an Oware board, in the drawing's units. `side` is the seat at the bottom. */
import { scatter } from "../materials.js";

export const PIT_NAMES = "ABCDEFabcdef";
export const WIDTH = 680;
export const HEIGHT = 520;
export const PIT_RADIUS = 48;
export const PIT_SPACING = 106;
export const STORE = { left: 118, width: 444, height: 62 };

const GOLDEN_ANGLE = 2.39996;
const SEEDS_IN_A_LAYER = 10;
const STORE_COLUMNS = 16;

/** @typedef {{x: number, y: number}} Point */

/** @param {number} pit */
export function ownerOf(pit) {
  return pit < 6 ? 0 : 1;
}

/** @param {number} pit @param {number} side @returns {Point} */
export function pitCentre(pit, side) {
  const outwards = ownerOf(pit) === side ? 1 : -1;
  return { x: WIDTH / 2 + outwards * ((pit % 6) - 2.5) * PIT_SPACING, y: HEIGHT / 2 + outwards * 64 };
}

/** @param {number} seat @param {number} side */
export function storeLevel(seat, side) {
  return HEIGHT / 2 + (seat === side ? 202 : -202);
}

/**
 * Seeds spiral out from the middle and then heap up, so that one more never moves the others.
 * @param {number} pit @param {number} index @param {number} side @returns {Point}
 */
export function placeInPit(pit, index, side) {
  const layer = Math.floor(index / SEEDS_IN_A_LAYER);
  const radius = (10.8 - 1.1 * layer) * Math.sqrt((index % SEEDS_IN_A_LAYER) + 0.6);
  const angle = index * GOLDEN_ANGLE + 6.3 * scatter(pit, layer);
  const { x, y } = pitCentre(pit, side);
  return { x: x + radius * Math.cos(angle), y: y + 1 + radius * Math.sin(angle) };
}

/** @param {number} seat @param {number} index @param {number} side @returns {Point} */
export function placeInStore(seat, index, side) {
  const heaped = index >= 2 * STORE_COLUMNS;
  const column = heaped ? index - 2 * STORE_COLUMNS + 0.25 : Math.floor(index / 2) + (index % 2) / 2;
  return {
    x: STORE.left + 30 + column * 24.5 + 4 * scatter(index, seat),
    y: storeLevel(seat, side) + (heaped ? 0 : index % 2 ? 11 : -10) + 5 * scatter(seat, index) - 2,
  };
}
