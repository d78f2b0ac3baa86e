import { announce } from "../../dom/announcer.js";
import { h } from "../../dom/build.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../text/language.js";
import { wasPlayed } from "../../tournaments/tournament.js";
import { nameOf, pointsText } from "../../tournaments/words.js";
import { sideNames } from "./sides.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */

/** @typedef {{table: number, players: [number, number | null]}} Pair */

/** Pairings in which choosing two entrants gives them each other's places. */
export class SwapSheet {
  element = h("div", { class: "swap-sheet stack", onkeydown: (event) => this.#press(event) });
  /** @type {Pair[]} */
  #pairs = [];
  #round = 0;
  /** @type {number | null} */
  #chosen = null;
  #tournament;
  #swap;

  /** @param {Tournament} tournament @param {(entrants: number[]) => unknown} swap */
  constructor(tournament, swap) {
    this.#tournament = tournament;
    this.#swap = swap;
  }

  render(round = this.#round, pairs = this.#pairs) {
    const stillThere = round === this.#round && pairs.some(({ players }) => players.includes(this.#chosen));
    if (!stillThere) this.#chosen = null;
    this.#round = round;
    this.#pairs = pairs;
    const name = this.#tournament.entrant(this.#chosen)?.name;
    const [first, second] = sideNames(this.#tournament);
    const titles = [t("desk.table"), first, second].map((title) => h("span", {}, title));
    const meetings = earlierMeetings(this.#tournament, round);
    const rows = pairs.map(({ table, players }, row) => {
      const met = meetings.get(String(players));
      return h(
        "li",
        { class: "desk-row" },
        h("b", { class: "table-number" }, players[1] !== null && String(table)),
        ...players.map((entrant, seat) => this.#place(entrant, row, seat)),
        met !== undefined && h("p", { class: "remark problem", role: "alert" }, t("desk.rematch", { round: met })),
      );
    });
    const hint = this.#tournament.state.traits.drafts ? t("desk.swap.hint") : t("desk.swap.seats_hint");
    patch(
      this.element,
      h("p", { class: "quiet swap-hint", role: "status" }, name ? t("desk.swap.with", { name }) : hint),
      h("div", { class: "desk-row titles", "aria-hidden": "true" }, ...titles),
      h("ol", { "aria-label": t("round.name", { round }) }, ...rows),
    );
  }

  /** A button stands for a place, and so keeps the focus when its entrant changes. @param {number | null} entrant @param {number} row @param {number} seat */
  #place(entrant, row, seat) {
    const line = this.#tournament.entrant(entrant);
    if (!line) return h("span", { class: "quiet" }, t("board.bye"));
    const about = [
      line.rating,
      this.#round > 1 && t("desk.points", { points: pointsText(line.points), count: Math.ceil(line.points) }),
    ];
    const attributes = {
      class: "button",
      "data-place": `${row},${seat}`,
      "aria-pressed": String(entrant === this.#chosen),
      onclick: () => this.#choose(this.#pairs[row].players[seat]),
    };
    return h("button", attributes, nameOf(line), h("small", {}, about.filter(Boolean).join(" · ")));
  }

  /** @param {number | null} entrant */
  #choose(entrant) {
    const other = this.#chosen;
    this.#chosen = other === null ? entrant : null;
    this.render();
    if (other === null || entrant === null || other === entrant) return;
    const [first, second] = [other, entrant].map((number) => this.#tournament.entrant(number)?.name ?? "");
    announce(t("desk.swap.doing", { first, second }));
    this.#swap([other, entrant]);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Escape") return this.#choose(null);
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    const place = event.target instanceof HTMLElement && event.target.dataset.place;
    if (!step || !place || event.altKey) return;
    event.preventDefault();
    const next = place.split(",").map((index, axis) => Number(index) + step[axis]);
    const button = this.element.querySelector(`[data-place="${next}"]`);
    if (button instanceof HTMLElement) button.focus();
  }
}

/**
 * The round in which each pair has played, in either order of seats. Where the seeds fix the pairings, none is a rematch.
 * @param {Tournament} tournament @param {number} before
 */
function earlierMeetings({ boards, state }, before) {
  const played = boards.filter((board) => state.traits.drafts && board.round < before && wasPlayed(board));
  return new Map(
    played.flatMap(({ players: [first, second], round }) =>
      second === null ? [] : [`${first},${second}`, `${second},${first}`].map((pair) => [pair, round]),
    ),
  );
}
