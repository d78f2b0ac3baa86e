import { DescribedBoard } from "./described/board.js";
import { DraughtsBoard } from "./draughts/board.js";
import { FallbackBoard } from "./fallback.js";
import { OwareBoard } from "./oware/board.js";
import { SpellingBoard } from "./spelling/board.js";
import { SwarmBoard } from "./swarm/board.js";
import { WordsBoard } from "./words/board.js";

/** @type {Map<unknown, new (view: any) => import("./board.js").Board>} By `view.board`. */
const BOARDS = new Map(
  Object.entries({
    oware: OwareBoard,
    draughts: DraughtsBoard,
    words: WordsBoard,
    spelling: SpellingBoard,
    swarm: SwarmBoard,
    described: DescribedBoard,
  }),
);

/** @param {{board?: unknown}} view */
export function boardFor(view) {
  const Known = BOARDS.get(view.board);
  return Known ? new Known(view) : new FallbackBoard();
}
