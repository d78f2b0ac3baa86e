import { h } from "../dom/build.js";
import { measured } from "../dom/measured.js";
import { DescribedDrawing } from "./described/drawing.js";
import { Layout as DescribedLayout } from "./described/layout.js";
import { DraughtsDrawing } from "./draughts/drawing.js";
import { Layout } from "./draughts/layout.js";
import { atRest } from "./oware/board.js";
import { OwareDrawing } from "./oware/drawing.js";
import { SwarmDrawing } from "./swarm/drawing.js";
import { tileRow } from "./words/tiles.js";

const WORD_ROWS = 4;
const UNKNOWN_WORD_LENGTH = 5;

/** @type {Map<unknown, (view: any, seat: number | null) => Element>} By `view.board`. */
const PICTURES = new Map(Object.entries({ oware, draughts, words, spelling: spellingProgress, swarm, described }));

/**
 * A still, square picture of any game's view. It takes no focus, and screen readers pass over it.
 * @param {any} view
 * @param {number | null} seat Whose side it is seen from. Null for a spectator.
 */
export function smallBoard(view, seat) {
  const picture = PICTURES.get(view.board) ?? text;
  return h("span", { class: "small-board", "aria-hidden": "true" }, picture(view, seat));
}

/** @param {any} view @param {number | null} seat */
function oware(view, seat) {
  const drawing = new OwareDrawing(seat ?? 0);
  drawing.paint(atRest(view));
  return drawing.element;
}

/** @param {any} view @param {number | null} seat */
function draughts(view, seat) {
  const { top, colours, squares, last } = view;
  const drawing = new DraughtsDrawing(new Layout(view, top === (seat ?? 0)), colours);
  drawing.paint({ squares, marks: { last: last?.path ?? [] } });
  return drawing.element;
}

/** The seat's latest guesses. @param {import("./words/view.js").View} view @param {number | null} seat */
function words({ boards }, seat) {
  const { guesses, length } = boards[seat ?? 0];
  const latest = guesses.slice(-WORD_ROWS);
  const rows = Array.from({ length: WORD_ROWS }, (_, row) =>
    tileRow(length ?? UNKNOWN_WORD_LENGTH, [...(latest[row]?.word ?? "")], latest[row]?.marks),
  );
  return measured(h("span", { class: "word-diagram" }, ...rows));
}

/** How many words each seat has written. @param {import("./spelling/view.js").View} view */
export function spellingProgress({ total, papers }) {
  const bars = papers.map(({ answered }) =>
    h("span", {}, `${answered} / ${total}`, h("progress", { value: answered, max: total })),
  );
  return h("span", { class: "spelling-progress" }, ...bars.reverse());
}

/** @param {import("./swarm/view.js").View} view @param {number | null} seat */
function swarm(view, seat) {
  const drawing = new SwarmDrawing();
  drawing.paint(view, seat);
  return drawing.element;
}

/** @param {import("./described/view.js").View} view @param {number | null} seat */
function described(view, seat) {
  const drawing = new DescribedDrawing(view, new DescribedLayout(view, seat));
  drawing.paint(view);
  return drawing.element;
}

/** @param {{text?: unknown}} view */
function text(view) {
  return h("span", { class: "text-drawing" }, typeof view.text === "string" && view.text);
}
