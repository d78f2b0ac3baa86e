import { ownerOf, PIT_NAMES } from "./layout.js";
/** @import { OwareView } from "./board.js" */

/**
 * The view after a legal move. The end of the match, and Simple Oware's capture of a whole row, are left to the hall.
 * @param {OwareView} view
 * @param {string} move
 * @returns {OwareView}
 */
export function predict(view, move) {
  const origin = PIT_NAMES.indexOf(move);
  const [pits, stores] = [[...view.pits], [...view.stores]];
  const sown = landings(pits, origin);
  pits[origin] = 0;
  for (const pit of sown) pits[pit] += 1;

  const captured = capturable(pits, sown[sown.length - 1], 1 - ownerOf(origin));
  for (const pit of captured) {
    stores[ownerOf(origin)] += pits[pit];
    pits[pit] = 0;
  }
  return { ...view, pits, stores, score: stores, last: { pit: origin, sown, captured } };
}

/** Where each of a pit's seeds would fall, in order. @param {number[]} pits @param {number} origin */
export function landings(pits, origin) {
  // A lap is eleven pits, as it skips the one that it came from.
  return Array.from({ length: pits[origin] }, (_, seed) => (origin + 1 + (seed % 11)) % 12);
}

/** @param {number[]} pits @param {number} last Where the last seed fell. @param {number} opponent */
function capturable(pits, last, opponent) {
  /** @type {number[]} */
  const run = [];
  for (let pit = last; pit >= 0 && ownerOf(pit) === opponent && [2, 3].includes(pits[pit]); pit--) run.push(pit);
  const leavesSeeds = pits.some((seeds, pit) => seeds > 0 && ownerOf(pit) === opponent && !run.includes(pit));
  return leavesSeeds ? run : [];
}
