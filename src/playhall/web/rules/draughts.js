/** The rules pages of the draughts. Their figures are data, so that a test can hold them to the rules. */
import { darkCells } from "../boards/draughts/layout.js";
import { draughtsDiagram } from "./diagrams.js";

/**
 * @typedef {object} Figure A position with the first seat to move. Squares go by the names that people write.
 * @property {Record<string, string>} pieces The squares of each of the view's letters.
 * @property {string} [moves] Shown as arrows.
 */
/**
 * @typedef {object} Page
 * @property {import("./diagrams.js").DraughtsSet} set
 * @property {[string, Figure?][]} topics The first shows the start.
 */

/** @param {number} first @param {number} last */
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index).join(" ");

const WHITE_BELOW = { colours: ["white", "black"], top: 1 };
const LETTERED = {
  ...WHITE_BELOW,
  size: 8,
  labels: darkCells(8, "left").map(([row, column]) => `${"abcdefgh"[column]}${8 - row}`),
};

const CHECKERS_START = { pieces: { a: span(1, 12), b: span(21, 32) }, moves: "11-15 11-16" };
const CHECKERS_KING = { pieces: { A: "15", b: "28", B: "30" }, moves: "15-10 15-11 15-18 15-19" };
const LETTERED_START = {
  pieces: { a: LETTERED.labels.slice(20).join(" "), b: LETTERED.labels.slice(0, 12).join(" ") },
  moves: "c3-b4 c3-d4",
};
const ONE_OR_TWO = { a: "a1 c3", b: "b4 d4 f4 h8" };
const TURNING_KING = { pieces: { A: "a1", a: "h2", b: "b8 c3 f4" }, moves: "a1-e5-g3" };

/** @type {Record<string, Page>} By game, in the order that the lobby shows them. */
export const DRAUGHTS_PAGES = {
  checkers: {
    set: { size: 8, colours: ["red", "white"], top: 0 },
    topics: [
      ["checkers_moves", CHECKERS_START],
      ["checkers_captures", { pieces: { a: "1 6", b: "10 19 29 30" }, moves: "6-15-24" }],
      ["short_kings", CHECKERS_KING],
      ["checkers_end"],
    ],
  },
  "checkers-casual": {
    set: { size: 8, colours: ["red", "black"], top: 0 },
    topics: [
      ["checkers_moves", CHECKERS_START],
      ["casual_captures", { pieces: { a: "1 19", b: "15 23 29" }, moves: "19-10 19-26" }],
      ["short_kings", CHECKERS_KING],
      ["checkers_end"],
    ],
  },
  draughts: {
    set: { ...WHITE_BELOW, size: 10 },
    topics: [
      ["draughts_moves", { pieces: { a: span(31, 50), b: span(1, 20) }, moves: "32-27 32-28" }],
      ["draughts_captures", { pieces: { a: "37 49", b: "2 23 24 32" }, moves: "37-28-19-30" }],
      ["flying_kings", { pieces: { A: "46", b: "2 28" }, moves: "46-14" }],
      ["draughts_end"],
    ],
  },
  russian: {
    set: LETTERED,
    topics: [
      ["lettered_moves", LETTERED_START],
      ["russian_captures", { pieces: ONE_OR_TWO, moves: "c3-a5 c3-e5-g3" }],
      ["russian_crowning", { pieces: { a: "b6 h4", b: "c7 f6 h8" }, moves: "b6-d8-g5" }],
      ["lettered_kings", TURNING_KING],
      ["lettered_end"],
    ],
  },
  brazilian: {
    set: LETTERED,
    topics: [
      ["lettered_moves", LETTERED_START],
      ["brazilian_captures", { pieces: ONE_OR_TWO, moves: "c3-e5-g3" }],
      ["brazilian_crowning", { pieces: { a: "b6 h4", b: "c7 e7 h8" }, moves: "b6-d8-f6" }],
      ["lettered_kings", TURNING_KING],
      ["lettered_end"],
    ],
  },
  italian: {
    set: { ...WHITE_BELOW, size: 8, cells: darkCells(8, "right") },
    topics: [
      ["italian_moves", { pieces: { a: span(21, 32), b: span(1, 12) }, moves: "22-18 22-19" }],
      ["italian_captures", { pieces: { a: "22 32", b: "1 19", B: "18" }, moves: "22-15" }],
      ["italian_priority", { pieces: { a: "21", A: "24", b: "1 18 20" }, moves: "24-15" }],
      ["short_kings", { pieces: { A: "15", b: "1", B: "30" }, moves: "15-11 15-12 15-19 15-20" }],
      ["italian_end"],
    ],
  },
};

/** @param {Page} page @returns {import("./lessons.js").Lesson} */
function lesson({ set, topics }) {
  return {
    cover: draughtsDiagram(set, { pieces: topics[0][1]?.pieces ?? {} }),
    topics: topics.map(([name, figure]) => [name, figure && draughtsDiagram(set, figure)]),
    controls: "draughts_controls",
  };
}

export const DRAUGHTS_LESSONS = Object.fromEntries(
  Object.entries(DRAUGHTS_PAGES).map(([game, page]) => [game, lesson(page)]),
);
