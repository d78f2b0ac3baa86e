/** A round's boards, as the desk and the printed pages list them. */
import { lookUp, t } from "../../text/language.js";
import { rulingAt, seatScore } from "./rulings.js";
/** @import { Board } from "../../tournaments/messages.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/** Games by table, and then byes. @param {Tournament} tournament @param {number} round */
export function boardsOf({ boards }, round) {
  return boards
    .filter((board) => board.round === round)
    .sort((one, other) => Number(isGame(other)) - Number(isGame(one)) || one.table - other.table);
}

/** @param {Board} board */
export function isGame({ players }) {
  return players[1] !== null;
}

/** The rounds that can be looked at, from 1. @param {Tournament} tournament */
export function publishedRounds({ state, allBoardsOpen, begun }) {
  const last = allBoardsOpen && begun ? (state.rounds ?? state.round) : state.round;
  return Array.from({ length: last }, (_, index) => index + 1);
}

/** Why someone has no game. @param {Board} board */
export function byeName({ reason }) {
  return lookUp(`desk.bye.${reason}`) ?? t("board.bye");
}

/** @param {Tournament} tournament @param {Board} board */
export function byeScore({ state }, board) {
  const ruling = rulingAt(board);
  return ruling ? seatScore({ ...ruling, forfeit: false }, 0, state.terms.points) : "";
}

/** @param {Tournament} tournament @param {Board} board */
export function pairText(tournament, { players }) {
  const [first, second] = players.map((number) => tournament.entrant(number)?.name ?? "");
  return t("board.title", { first, second });
}
