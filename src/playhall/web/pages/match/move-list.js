import { fill, h } from "../../dom/build.js";
import { followEnd } from "../../dom/scroll.js";
import { t } from "../../text/language.js";
import { moveText } from "../../text/wording.js";
/** @import { Move } from "../../hall/protocol.js" */

/** The moves so far, a round to a line and a seat to a column. */
export class MoveList {
  element = h("div", { class: "moves", role: "group", tabindex: 0, "aria-label": t("moves.label") });
  /** @type {unknown[]} */
  #shown = [];
  #scrollToEnd = followEnd(this.element);
  #game;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {Move[]} moves @param {number} seats @param {string | null} pending @param {number | null} ownSeat */
  show(moves, seats, pending, ownSeat) {
    const showing = [moves, moves.length, pending];
    if (showing.every((part, index) => part === this.#shown[index])) return;
    this.#shown = showing;

    const all = pending !== null && ownSeat !== null ? [...moves, { seat: ownSeat, move: pending }] : moves;
    /** @type {HTMLElement[]} */
    const rounds = [];
    all.forEach(({ seat, move }, index) => {
      if (index === 0 || seat <= all[index - 1].seat) rounds.push(h("li"));
      const state = index === moves.length ? "pending" : index === moves.length - 1 && "latest";
      const cell = h("span", { class: state }, moveText(this.#game, move));
      cell.style.gridColumn = String(seat + 2);
      rounds.at(-1)?.append(cell, " ");
    });
    this.element.style.setProperty("--seats", String(seats));
    fill(this.element, rounds.length ? h("ol", {}, ...rounds) : h("p", { class: "quiet" }, t("moves.none")));
    requestAnimationFrame(() => this.#scrollToEnd());
  }
}
