import { t } from "../../text/language.js";
import { stays, wasPlayed, winnerAt } from "../../tournaments/tournament.js";
import { choiceDialog } from "./choice-dialog.js";
import { recordChoice } from "./record-dialog.js";
/** @import { Board } from "../../tournaments/messages.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/**
 * Asks an organiser for a board's result, or for another ruling.
 * @param {Tournament} tournament
 * @param {number} number
 */
export function askAboutBoard(tournament, number) {
  const board = tournament.board(number);
  if (!board) return;
  const { traits, terms } = tournament.state;
  const [first, second] = board.players.map((entrant) => tournament.entrant(entrant)?.name ?? "");
  const forfeited = ["forfeit", "no_show", "withdrawn"].includes(board.reason ?? "");
  const live = Boolean(board.match && !board.result);
  const rated = terms.rated && !board.same_owner && Boolean(board.match && board.result) && board.reason !== "no_show";
  /** @param {string} label @param {NonNullable<Board["result"]>} result @param {boolean} forfeit */
  const decide = (label, result, forfeit = false) =>
    (winnerAt({ ...board, result }) === winnerAt(board) || !isBuiltOn(tournament, board)) && {
      label,
      chosen: board.result === result && forfeited === forfeit,
      act: () => tournament.organise("decide", { board: number, result, forfeit }),
    };
  const choices = [
    decide(t("board.won", { name: first }), "first"),
    traits.draws && decide(t("result.draw"), "draw"),
    decide(t("board.won", { name: second }), "second"),
    decide(t("board.won_by_forfeit", { name: first }), "first", true),
    decide(t("board.won_by_forfeit", { name: second }), "second", true),
    decide(t("board.neither"), "neither", true),
    canReplay(tournament, board) && {
      label: t("board.replay"),
      hint: rated ? t("board.replay.rated") : undefined,
      act: () => tournament.organise("replay", { board: number }),
    },
    !board.result &&
      Boolean(board.due || board.until) && {
        label: t("board.postpone"),
        act: () => tournament.organise("postpone", { board: number }),
      },
    recordChoice(tournament, board),
  ];
  const warning = live ? t("board.warning.live") : rated && t("board.warning.rated");
  choiceDialog(t("board.title", { first, second }), choices, warning);
}

/** @param {Tournament} tournament @param {Board} board */
function canReplay(tournament, board) {
  const { traits, round, rounds, status } = tournament.state;
  const bothIn = board.players.map((number) => tournament.entrant(number)).every((line) => line && stays(line));
  if (traits.timed || !bothIn || !(board.result || board.match) || status === "cancelled") return false;
  if (tournament.allBoardsOpen || !traits.rounds) return true;
  const goesOn = !tournament.over || round === rounds;
  if (!traits.bracket) return goesOn && board.round >= round;
  const cutShort = tournament.boards.some(({ reason }) => reason === "unplayed");
  return (goesOn || !cutShort) && !tournament.boards.some((each) => each.round > board.round && wasPlayed(each));
}

/**
 * Whether a knockout has played a game that depends on who won here.
 * @param {Tournament} tournament @param {Board} board
 */
function isBuiltOn({ state, boards }, { round, table }) {
  const depends = (/** @type {Board} */ each) =>
    each.round > round + 1 || (each.round === round + 1 && each.table === Math.ceil(table / 2));
  return (
    state.traits.bracket && boards.some((each) => depends(each) && (wasPlayed(each) || each.reason === "unplayed"))
  );
}
