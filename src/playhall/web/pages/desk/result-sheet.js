import { announce } from "../../dom/announcer.js";
import { h } from "../../dom/build.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";
import { nameOf } from "../../tournaments/words.js";
import { askAboutBoard } from "../tournament/board-dialog.js";
import { boardsOf, byeName, byeScore, isGame, pairText } from "./boards.js";
import { keyedRulings, rulingForKey, rulingText, sameRuling } from "./rulings.js";
import { sideNames } from "./sides.js";
/** @import { Board } from "../../tournaments/messages.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */
/** @import { ResultQueue } from "./result-queue.js" */
/** @import { Ruling } from "./rulings.js" */

/** A round's boards, where one key or one button gives each its result. */
export class ResultSheet {
  element = h("div", { class: "result-sheet stack" });
  #round = 0;
  /** @type {number | undefined} The board that the next key is for. */
  #cursor;
  /** @type {number[]} The boards whose results were typed, for Backspace to go back through. */
  #typed = [];
  #tournament;
  #queue;
  #completed;

  /** @param {Tournament} tournament @param {ResultQueue} queue @param {() => void} completed Takes the focus. */
  constructor(tournament, queue, completed) {
    this.#tournament = tournament;
    this.#queue = queue;
    this.#completed = completed;
  }

  get #games() {
    return boardsOf(this.#tournament, this.#round).filter(isGame);
  }

  get #rulings() {
    const { terms, traits } = this.#tournament.state;
    return keyedRulings(terms.points, traits.draws);
  }

  render(round = this.#round) {
    if (round !== this.#round) this.#typed = [];
    this.#round = round;
    const games = this.#games;
    if (!games.some(({ board }) => board === this.#cursor)) this.#cursor = this.#nextEmpty() ?? games.at(0)?.board;
    const [first, second] = sideNames(this.#tournament);
    const titles = [t("desk.table"), first, t("board.rule"), second].map((title) => h("span", {}, title));
    const rulings = this.#rulings;
    const rows = boardsOf(this.#tournament, round).map((board) =>
      isGame(board) ? this.#gameRow(board, rulings) : this.#byeRow(board),
    );
    patch(
      this.element,
      this.#legend(),
      h("div", { class: "desk-row titles", "aria-hidden": "true" }, ...titles),
      h("ol", { "aria-label": t("round.name", { round }) }, ...rows),
    );
  }

  /** Goes to the first board that has no result. */
  takeFocus() {
    this.#moveTo(this.#nextEmpty() ?? this.#cursor);
  }

  /** Backspace also works from outside the rows, as the last result sends the focus on. @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const onRow = event.target instanceof Element && event.target.closest("[data-board]");
    const cursor = onRow ? this.#cursor : undefined;
    const ruling = rulingForKey(event, this.#rulings);
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const clears = event.key === "Backspace" || event.key === "Delete";
    if (!clears && !(cursor && (ruling || step))) return;
    event.preventDefault();
    if (step) return this.#step(step);
    if (event.repeat) return;
    if (cursor && ruling) return this.#type(cursor, ruling);
    if (cursor && this.#queue.shownAt(cursor)) return void this.#enter(cursor, null);
    const previous = event.key === "Backspace" && this.#typed.pop();
    if (previous && this.#enter(previous, null)) this.#moveTo(previous);
  }

  /** @param {number} by */
  #step(by) {
    const games = this.#games;
    this.#moveTo(games[games.findIndex(({ board }) => board === this.#cursor) + by]?.board ?? this.#cursor);
  }

  /** @param {number} board @param {Ruling} ruling */
  #type(board, ruling) {
    const corrects = this.#queue.shownAt(board);
    if (!this.#enter(board, ruling)) return;
    if (!corrects) this.#typed.push(board);
    const next = this.#nextEmpty(board);
    if (next) this.#moveTo(next);
    else if (!corrects) this.#completed();
  }

  /**
   * A match in the hall is overruled only through the dialog, which says what that brings about.
   * @param {number} number @param {Ruling | null} ruling @returns {boolean} Whether it was entered.
   */
  #enter(number, ruling) {
    const board = this.#tournament.board(number);
    if (!board) return false;
    if (board.match) {
      askAboutBoard(this.#tournament, number);
      return false;
    }
    this.#queue.enter(number, ruling);
    announce(t("desk.result_at", { table: board.table, result: this.#resultText(ruling) }));
    return true;
  }

  /** @param {number} [after] A board to look below first. */
  #nextEmpty(after) {
    const numbers = this.#games.map(({ board }) => board);
    const below = numbers.slice(numbers.indexOf(after ?? 0) + 1);
    return [...below, ...numbers].find((board) => !this.#queue.shownAt(board));
  }

  /** @param {number | undefined} board */
  #moveTo(board) {
    const row = this.element.querySelector(`[data-board="${board}"]`);
    if (row instanceof HTMLElement) row.focus();
  }

  /** @param {Ruling | null} ruling */
  #resultText(ruling) {
    return ruling ? rulingText(ruling, this.#tournament.state.terms.points) : t("board.reason.void");
  }

  #legend() {
    const keys = this.#rulings.map((ruling) => {
      const meaning = ruling.forfeit ? t(`desk.forfeit.${ruling.result}`, this.#sides) : this.#resultText(ruling);
      return h("span", {}, ...ruling.keys.map((key) => h("kbd", {}, key.toUpperCase())), meaning);
    });
    return h("p", { class: "result-keys quiet" }, ...keys, h("span", {}, h("kbd", {}, "⌫"), t("desk.clear")));
  }

  get #sides() {
    const [first, second] = sideNames(this.#tournament);
    return { first, second };
  }

  /** @param {Board} board @param {Ruling[]} rulings */
  #gameRow(board, rulings) {
    const number = board.board;
    const shown = this.#queue.shownAt(number);
    const refusal = this.#queue.refused.get(number);
    const unsent = this.#queue.waiting.some((entry) => entry.board === number);
    const tabindex = number === this.#cursor ? 0 : -1;
    const [first, second] = board.players.map((entrant) => nameOf(this.#tournament.entrant(entrant)));
    const buttons = rulings
      .filter(({ forfeit }) => !forfeit)
      .map(({ result }) => {
        const ruling = { result, forfeit: false };
        const onclick = () => this.#enter(number, ruling);
        const pressed = String(sameRuling(shown, ruling));
        const attributes = { class: "button", "data-key": result, "aria-pressed": pressed, tabindex: -1, onclick };
        return h("button", attributes, this.#resultText(ruling));
      });
    const pair = pairText(this.#tournament, board);
    const more = () => askAboutBoard(this.#tournament, number);
    const note = shown?.forfeit ? t(`desk.forfeit.${shown.result}`, this.#sides) : "";
    const moves = board.record && h("a", { href: `#/replay/${board.record}`, tabindex }, t("moves.replay"));
    return h(
      "li",
      {
        class: unsent ? "desk-row unsent" : "desk-row",
        "data-key": number,
        "data-board": number,
        "aria-label": `${t("desk.result_at", { table: board.table, result: pair })}, ${this.#resultText(shown)}`,
        tabindex,
        onfocusin: () => {
          this.#cursor = number;
          this.render();
        },
      },
      h("b", { class: "table-number" }, String(board.table)),
      h("span", { class: "first" }, first),
      h("span", { class: "results" }, ...buttons),
      h("span", { class: "second" }, second),
      h("button", { class: "tool", "aria-label": t("desk.other_rulings", { pair }), tabindex, onclick: more }, "⋯"),
      refusal
        ? h("p", { class: "remark problem", role: "alert" }, refusalText(refusal))
        : (note || moves) && h("p", { class: "remark" }, note || moves),
    );
  }

  /** @param {Board} board */
  #byeRow(board) {
    return h(
      "li",
      { class: "desk-row bye", "data-key": board.board },
      h("span", { class: "first" }, nameOf(this.#tournament.entrant(board.players[0]))),
      h("b", { class: "results" }, byeScore(this.#tournament, board)),
      h("span", { class: "second quiet" }, byeName(board)),
    );
  }
}
