import { h } from "../../../dom/build.js";
import { patch } from "../../../dom/patch.js";
import { t } from "../../../text/language.js";
import { boardRow } from "../board-row.js";

/**
 * A player's latest boards, or for a spectator or an organiser those of the leaders.
 * @param {import("../../../tournaments/tournament.js").Tournament} tournament
 */
export function arenaBoards(tournament) {
  const element = h("section", { class: "card pairings" });

  /** @param {import("../../../tournaments/messages.js").Board} board */
  const bestRank = ({ players }) => Math.min(...players.map((number) => tournament.entrant(number)?.rank ?? Infinity));

  function render() {
    const own = tournament.me && !tournament.organising;
    const boards = own
      ? tournament.ownBoards.sort((a, b) => b.board - a.board)
      : tournament.boards.sort((a, b) => bestRank(a) - bestRank(b));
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
