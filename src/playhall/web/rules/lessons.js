import { owareDiagram, wordsDiagram } from "./diagrams.js";
import { DRAUGHTS_LESSONS } from "./draughts.js";
import { SWARM_LESSON } from "./swarm.js";
/** @import { Diagram } from "./diagrams.js" */

/**
 * @typedef {object} Lesson
 * @property {Diagram} cover The game's picture in the lobby.
 * @property {[string, Diagram?][]} topics Each names the texts `rules.TOPIC.title`, `.text` and `.figure`.
 * @property {string} [controls] The topic on playing by keyboard, where the usual one does not apply.
 */

const WHOLE_ROW = owareDiagram("1-0-0-0-0-0-2-3-0-0-0-0-21-21", { origin: [5], captured: [6, 7] });
const OWARE_START = owareDiagram("4-4-4-4-4-4-4-4-4-4-4-4-0-0");

/** @type {Lesson["topics"]} */
const OWARE_BASICS = [
  ["oware_aim", OWARE_START],
  ["sowing", owareDiagram("4-4-4-4-0-5-5-5-5-4-4-4-0-0", { origin: [4], sown: [5, 6, 7, 8] })],
  ["harvest", owareDiagram("2-0-3-1-0-1-4-2-3-5-0-4-11-12", { origin: [4], sown: [5, 6], captured: [7, 8] })],
];

/** @type {Lesson["topics"]} */
const WORDS_BASICS = [
  ["words_secrets", wordsDiagram({ plant: "" })],
  ["words_marks", wordsDiagram({ train: "10201" })],
  ["words_repeats", wordsDiagram({ llama: "02200" })],
];
const WORD_FOUND = wordsDiagram({ train: "10201", slant: "02222", plant: "22222" });

/** @type {Record<string, Lesson>} By game, in the order that the lobby shows them. */
const BY_GAME = {
  oware: {
    cover: OWARE_START,
    topics: [
      ...OWARE_BASICS,
      ["whole_row_spared", WHOLE_ROW],
      ["feeding", owareDiagram("1-2-0-0-3-0-0-0-0-0-0-0-21-21", { origin: [4] })],
      ["oware_end"],
    ],
  },
  "oware-simple": {
    cover: owareDiagram("1-6-0-2-7-1-3-0-5-1-2-4-9-7"),
    topics: [...OWARE_BASICS, ["whole_row_taken", WHOLE_ROW], ["oware_end"]],
  },
  ...DRAUGHTS_LESSONS,
  words: {
    cover: wordsDiagram({ aeiou: "00010", sword: "11111", words: "22222" }),
    topics: [...WORDS_BASICS, ["words_any", wordsDiagram({ aeiou: "10000" })], ["words_end", WORD_FOUND]],
    controls: "words_controls",
  },
  "words-strict": {
    cover: WORD_FOUND,
    topics: [...WORDS_BASICS, ["words_real", wordsDiagram({ audio: "10000" })], ["words_end", WORD_FOUND]],
    controls: "words_controls",
  },
  swarm: SWARM_LESSON,
};
export const LESSONS = new Map(Object.entries(BY_GAME));
