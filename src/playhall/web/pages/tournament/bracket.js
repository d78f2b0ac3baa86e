import { h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { winnerAt } from "../../tournaments/tournament.js";
import { nameOf, roundName, scoresAt } from "../../tournaments/words.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */

/**
 * A knockout's tree, with those who have already come through to a round that has not begun.
 * @param {Tournament} tournament
 * @param {number} depth How many of the last rounds to draw.
 */
export function bracket(tournament, depth = Infinity) {
  const { rounds, round: reached } = tournament.state;
  if (!rounds || !reached) return null;
  const boards = new Map(tournament.boards.map((board) => [`${board.round} ${board.table}`, board]));
  /** @param {number} round @param {number} table */
  const cell = (round, table) => {
    const board = boards.get(`${round} ${table}`);
    const seed = (/** @type {number | null} */ number) => tournament.entrant(number)?.seed ?? Infinity;
    const feeders = [2 * table - 1, 2 * table].map((each) => boards.get(`${round - 1} ${each}`));
    const places =
      round === 1 && board
        ? [...board.players].sort((a, b) => seed(a) - seed(b))
        : feeders.map((each) => (each ? winnerAt(each) : null));
    const sides = places.map((number) => {
      const line = tournament.entrant(number);
      const score =
        board && line && board.reason !== "bye" && scoresAt(board, tournament.state)[board.players.indexOf(number)];
      return h(
        "div",
        { class: line && board && winnerAt(board) === number ? "side won" : "side" },
        h("small", {}, String(line?.seed ?? "")),
        line ? nameOf(line) : h("span", { class: "quiet" }, board ? t("board.bye") : ""),
        h("b", {}, score),
      );
    });
    return h("li", {}, h("div", { class: board?.match && !board.result ? "tie live" : "tie" }, ...sides));
  };
  const columns = Array.from({ length: rounds }, (_, index) => index + 1)
    .slice(-depth)
    .map((round) => {
      const cells = Array.from({ length: 2 ** (rounds - round) }, (_, index) => cell(round, index + 1));
      return h("div", {}, h("h3", {}, roundName(tournament, round)), h("ol", {}, ...cells));
    });
  return h("section", { class: "card bracket", tabindex: 0, "aria-label": t("bracket.title") }, ...columns);
}
