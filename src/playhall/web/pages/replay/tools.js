/**
 * What the analysis board can do besides showing moves. A tool is made by a function in a file of its own, which has a
 * line in `TOOLS`. A page may give `ReplayScreen` a list of its own, such as `[...TOOLS, studyTool]`.
 */
import { notesTool } from "../../analysis/notes-tool.js";
import { engineTool } from "../../analysis/engine-tool.js";
import { explorerTool } from "../../analysis/explorer-tool.js";
import { mistakesTool } from "../../analysis/mistakes-tool.js";
import { unkeptTool } from "../../analysis/unkept-tool.js";
import { makePuzzleTool } from "../puzzles/make-tool.js";
import { saveTool } from "../studies/save-tool.js";

/**
 * @typedef {object} Bench What a tool is given.
 * @property {import("../../hall/session.js").Session} session
 * @property {import("../../analysis/replay.js").Replay} replay
 * @property {import("./review.js").Review} review
 * @property {import("../../boards/board.js").Board} board
 * @property {AbortSignal} signal Aborted when the screen goes.
 * @property {() => void} refresh Asks every tool's hooks again, after something of the tool's own has changed.
 * @property {(text: string) => void} remark Says what went wrong, under the caption.
 * @property {(move: string) => void} play Makes a move as if on the board, so that any tool may veto it.
 * @property {() => number} side The seat at the foot of the board.
 * @property {(seat: number) => void} turnTo Puts a seat at the foot of the board.
 * @property {(panel: Panel | null) => void} unfold Opens a panel, or folds the open one.
 */
/**
 * @typedef {object} Panel Folded behind a tab under the moves. One is open at a time.
 * @property {string} label One short word.
 * @property {HTMLElement} element
 * @property {string} [key] The letter that opens and folds it.
 * @property {(open: boolean) => void} [toggled]
 */
/**
 * @typedef {object} Tool Every hook is optional. The functions are asked whenever the position or the tree changes.
 * @property {Panel} [panel]
 * @property {HTMLElement} [title] In place of the title above the moves.
 * @property {HTMLElement} [strip] Put under the caption, and never folded.
 * @property {HTMLElement} [inReview] Put at the foot of the review's graph.
 * @property {HTMLElement} [beside] Put in `.stage`, which is positioned and holds the board.
 * @property {() => {label: string, path: string} | null} [link] What Share gives first. The path follows the `#`.
 * @property {() => void} [render]
 * @property {() => import("./action-bar.js").Action[]} [choices] Buttons under the tabs. A `rare` one may fold away.
 * @property {() => import("./caption.js").Caption | null} [caption] In place of the usual one. The last tool's wins.
 * @property {() => import("../../analysis/shapes.js").Shape[]} [shapes] To draw on the board: see `shapeOf(move, …)`.
 * @property {(move: string) => boolean} [veto] True keeps a move made on the board from being played. The tool may then
 *   call `replay.play` itself.
 * @property {() => void} [picked] The reader has asked, with the right button, what can be done with the move on show.
 * @property {() => Record<string, {label: string, act: () => void}>} [keys] By `KeyboardEvent.key`, for the help too.
 */
/** @typedef {(bench: Bench) => Tool | null} ToolMaker Null where the tool has no use. */

/** @type {ToolMaker[]} They are made only for a game that has positions. */
export const TOOLS = [
  // Tabs and buttons come in this order.
  unkeptTool,
  notesTool,
  mistakesTool,
  engineTool,
  explorerTool,
  makePuzzleTool,
  saveTool,
];
