/** @typedef {[number, number]} Pair Two user ids in seat order. A negative id is a computer of that level. */
/** @typedef {[number, number]} Place A pair's index, and a seat. */

/** @param {Pair[]} pairs @param {Place} one @param {Place} other @returns {Pair[]} */
export function swapped(pairs, [onePair, oneSeat], [otherPair, otherSeat]) {
  /** @type {Pair[]} */
  const result = pairs.map((pair) => [...pair]);
  result[onePair][oneSeat] = pairs[otherPair][otherSeat];
  result[otherPair][otherSeat] = pairs[onePair][oneSeat];
  return result;
}

/** @param {Pair} pair @param {Pair[]} apart */
export function isKeptApart(pair, apart) {
  return apart.some((marked) => pair.every((user) => marked.includes(user)));
}
