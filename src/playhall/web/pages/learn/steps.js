/** The first lessons. They are played with no hall, so tests/web/test_learn.py holds them to the rules. */

/**
 * @typedef {object} Step One position, in which seat 0 is to move.
 * @property {string} name Names the texts `learn.NAME.title`, `.task`, `.right` and `.retry`.
 * @property {any} view
 * @property {string[]} legal
 * @property {string[]} answers
 */

/** @param {string} name @param {string} position @param {string} legal @param {string} answers @returns {Step} */
function oware(name, position, legal, answers) {
  const counts = position.split("-", 14).map(Number);
  const [pits, stores] = [counts.slice(0, 12), counts.slice(12)];
  const view = { board: "oware", position, pits, stores, score: stores, swept: false, last: null };
  return { name, view, legal: [...legal], answers: [...answers] };
}

/**
 * @param {string} name @param {string} position
 * @param {Record<string, number[]>} moves Each legal move, with the squares that it captures.
 * @param {string[]} answers
 * @returns {Step}
 */
function checkers(name, position, moves, answers) {
  const [white, red] = position
    .split(":")
    .slice(1)
    .map((side) => side.slice(1).split(","));
  const letters = Array(32).fill(".");
  for (const [man, pieces] of Object.entries({ a: red, b: white })) {
    for (const piece of pieces) {
      letters[Number(piece.replace("K", "")) - 1] = piece.startsWith("K") ? man.toUpperCase() : man;
    }
  }
  const routes = Object.entries(moves)
    .filter(([, captured]) => captured.length)
    .map(([move, captured]) => ({ move, path: move.split("x").map(Number), captured }));
  const board = { board: "draughts", size: 8, colours: ["red", "white"], top: 0 };
  const view = { ...board, position, squares: letters.join(""), score: [red.length, white.length], last: null, routes };
  return { name, view, legal: Object.keys(moves), answers };
}

/** @type {Map<string, Step[]>} By game. */
export const STEPS = new Map(
  Object.entries({
    oware: [
      oware("sow", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "ABCDEF", "ABCDEF"),
      oware("count", "2-1-3-0-4-1-3-4-5-0-4-3-9-9-S", "ABCEF", "E"),
      oware("harvest", "3-0-1-3-1-0-1-4-5-3-0-4-11-12-S", "ACDE", "D"),
      oware("chain", "1-0-2-4-0-4-1-2-1-1-4-3-12-13-S", "ACDF", "F"),
      oware("feed", "1-2-0-1-3-0-0-0-0-0-0-0-20-21-S", "E", "E"),
      oware("majority", "1-0-1-0-3-1-3-2-0-2-0-1-22-12-S", "ACEF", "E"),
    ],
    checkers: [
      checkers("step", "B:W30,31:B10", { "10-14": [], "10-15": [] }, ["10-14", "10-15"]),
      checkers("jump", "B:W15,29,30:B3,10", { "10x19": [15] }, ["10x19"]),
      checkers("double", "B:W10,16,19,29:B6,11", { "6x15x24": [10, 19], "11x20": [16] }, ["6x15x24"]),
      checkers("crown", "B:W13,21:B10,26", { "10-14": [], "10-15": [], "26-30": [], "26-31": [] }, ["26-30", "26-31"]),
      checkers("king", "B:W18,27,29:BK23", { "23x14": [18], "23x32": [27] }, ["23x14"]),
      checkers("last_piece", "B:W7,15:B11,K19", { "11x18": [15], "19x10x3": [15, 7] }, ["19x10x3"]),
    ],
  }),
);
