import { h } from "../../dom/build.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../text/language.js";
import { roundName } from "../../tournaments/words.js";
import { boardRow } from "./board-row.js";
/** @import { Board } from "../../tournaments/messages.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/**
 * The boards of a round, which is the current one until the reader picks another.
 * @param {Tournament} tournament
 */
export function pairings(tournament) {
  /** @type {string | null} A round's number, "own" or "all". */
  let picked = null;
  /** @type {Map<number, string | null>} By round: what its rows were drawn from. A league has too many to redraw. */
  let drawn = new Map();
  const choice = h("select", { "aria-label": t("pairings.choose"), onchange: () => pick() });
  const list = h("div");
  const element = h(
    "section",
    { class: "card pairings" },
    h("div", { class: "head field spread" }, h("h2", {}, t("pairings.title")), choice),
    list,
  );

  function render() {
    const { boards, ownBoards } = tournament;
    const shown = picked ?? usual();
    const rounds = [...new Set(boards.map(({ round }) => round))];
    element.hidden = !boards.length;
    patch(
      choice,
      ...rounds.filter(Boolean).map((round) => h("option", { value: round }, roundName(tournament, round))),
      h("option", { value: "all" }, t("pairings.all")),
      ownBoards.length > 0 && h("option", { value: "own" }, t("pairings.own")),
    );
    if (choice.value !== shown) choice.value = shown;
    /** @type {Map<number, Board[]>} */
    const byRound = new Map(rounds.map((round) => [round, []]));
    for (const board of shown === "own" ? ownBoards : boards) byRound.get(board.round)?.push(board);
    const listed = [...byRound].filter(([round, rows]) => rows.length && ["own", "all", String(round)].includes(shown));
    const shared = JSON.stringify([shown, listed.map(([round]) => round), sharedBasis(tournament)]);
    const [before, lists] = [drawn, list.querySelectorAll("ul")];
    drawn = new Map(listed.map(([round, rows]) => [round, basisOf(rows, shared)]));
    const groups = listed.flatMap(([round, rows], place) => {
      const title = round > 0 && shown !== String(round) && h("h3", {}, roundName(tournament, round));
      if (drawn.get(round) && drawn.get(round) === before.get(round)) return [title, lists[place]];
      const look = tournament.organising ? "boards organised" : "boards";
      return [title, h("ul", { class: look }, ...rows.map((board) => boardRow(tournament, board, true)))];
    });
    patch(list, ...groups);
  }

  function usual() {
    const { state, ownBoards } = tournament;
    if (!state.traits.rounds) return "all";
    return tournament.allBoardsOpen && ownBoards.length ? "own" : String(Math.max(1, state.round));
  }

  function pick() {
    picked = choice.value === usual() ? null : choice.value;
    render();
  }
  return { element, render };
}

/** What every row depends on, besides its own board. @param {Tournament} tournament */
function sharedBasis({ state, me, organising }) {
  const names = state.standings.map(({ entrant, name, user }) => `${entrant} ${name} ${user?.bot}`).sort();
  return [names, state.status, me?.entrant, organising, new Date().toDateString()];
}

/** Null while one of the boards has time running. @param {Board[]} boards @param {string} shared */
function basisOf(boards, shared) {
  if (boards.some(({ until, claimAt }) => until || claimAt)) return null;
  const overdue = boards.map(({ due }) => due && Date.parse(due) < Date.now());
  return JSON.stringify([boards, overdue]) + shared;
}
