import { h } from "../../../dom/build.js";
import { patch } from "../../../dom/patch.js";
import { t } from "../../../text/language.js";
import { boardRow } from "../board-row.js";

/**
 * The latest boards first: a player's own, and the leaders' for a spectator or an organiser.
 * @param {import("../../../tournaments/tournament.js").Tournament} tournament
 */
export function latestBoards(tournament) {
  const element = h("section", { class: "card pairings" });

  function render() {
    const own = tournament.me && !tournament.organising;
    const boards = (own ? tournament.ownBoards : tournament.boards).sort((a, b) => b.board - a.board);
    const rows = boards.map((board) => boardRow(tournament, board, true));
    element.hidden = !rows.length;
    patch(
      element,
      h("h2", {}, t(own ? "arena.own_matches" : "arena.top_matches")),
      h("ul", { class: tournament.organising ? "boards organised" : "boards" }, ...rows),
    );
  }
  return { element, render };
}
