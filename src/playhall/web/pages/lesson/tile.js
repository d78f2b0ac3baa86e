import { fill, h, setAttributes, setText } from "../../dom/build.js";
import { Stopwatch } from "../../hall/stopwatch.js";
import { lengthText } from "../../text/duration.js";
import { t } from "../../text/language.js";
import { bareName, outcomeText } from "../../text/wording.js";
import { wallPicture, wallScore } from "./picture.js";
/** @import { WallBoard } from "./messages.js" */

/** One match of the wall: its board between its players, each with their score and clock. */
export class Tile {
  #picture = h("span", { class: "picture" });
  #result = h("span", { class: "result" });
  #seats = [seatLine(), seatLine()];
  #drawnView = "";
  #age = new Stopwatch();
  /** @type {WallBoard | null} */
  #board = null;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    element.classList.add("wall-tile");
    fill(element, this.#seats[1].element, this.#picture, this.#result, this.#seats[0].element);
  }

  /** @param {WallBoard} board */
  show(board) {
    const { view, players, status, to_move, outcome } = board;
    if (board !== this.#board) this.#age = new Stopwatch();
    this.#board = board;
    const wanted = JSON.stringify(view);
    if (wanted !== this.#drawnView) fill(this.#picture, wallPicture(view));
    this.#drawnView = wanted;
    this.#seats.forEach(({ element, name, score }, seat) => {
      setText(name, bareName(players[seat]));
      setText(score, wallScore(view, seat));
      element.classList.toggle("to-move", status === "playing" && to_move.includes(seat));
    });
    setText(this.#result, outcome ? outcomeText(outcome, { seat: null, players }).headline : "");
    setAttributes(this.element, { "data-status": status });
    this.tick();
  }

  /** Runs the clocks on from the hall's latest times. */
  tick() {
    const { clocks, running = [] } = this.#board ?? {};
    this.#seats.forEach(({ clock }, seat) => {
      const left = clocks && Math.max(0, clocks[seat] - (running.includes(seat) ? this.#age.elapsed : 0));
      setText(clock, typeof left === "number" ? lengthText(Math.floor(left / 1000)) : "");
    });
  }
}

/** @param {WallBoard} board */
export function boardTitle({ players }) {
  return t("lesson.versus", { first: bareName(players[0]), second: bareName(players[1]) });
}

function seatLine() {
  const name = h("bdi", { class: "ellipsis" });
  const score = h("span", { class: "wall-score" });
  const clock = h("span", { class: "wall-clock" });
  return { element: h("span", { class: "wall-seat" }, name, clock, score), name, score, clock };
}
