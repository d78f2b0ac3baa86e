// A small abapa Oware for the peers' servers. It checks and plays a move; the benchmark's matches never end.

/** @typedef {{pits: number[], stores: number[]}} Board */

/** @returns {Board} */
export const start = () => ({ pits: Array(12).fill(4), stores: [0, 0] });

/**
 * @param {number[]} pits
 * @param {number} seat
 */
const rowIsEmpty = (pits, seat) => pits.slice(6 * seat, 6 * seat + 6).every((seeds) => !seeds);

/**
 * @param {Board} board
 * @param {number} seat
 * @param {number} pit
 * @returns {Board | null} null for an illegal move
 */
export function play(board, seat, pit) {
  const pits = [...board.pits];
  const stores = [...board.stores];
  if (Math.floor(pit / 6) !== seat || !pits[pit]) return null;
  if (rowIsEmpty(pits, 1 - seat) && (pit % 6) + pits[pit] < 6) return null;
  let last = pit;
  while (pits[pit]) {
    last = (last + 1) % 12;
    if (last !== pit) {
      pits[pit]--;
      pits[last]++;
    }
  }
  const left = [...pits];
  for (; Math.floor(last / 6) === 1 - seat && (left[last] === 2 || left[last] === 3); last--) {
    stores[seat] += left[last];
    left[last] = 0;
  }
  return rowIsEmpty(left, 1 - seat) ? { pits, stores: [...board.stores] } : { pits: left, stores };
}
