import { h, setText } from "../dom/build.js";
import { fetchJson } from "../hall/http.js";
import { asRefusal } from "../hall/protocol.js";
import { t } from "../text/language.js";
import { scoresAt } from "./words.js";
/** @import { Outcome } from "../hall/protocol.js" */
/** @import { TournamentEvent } from "./messages.js" */

/**
 * For a replay: says so if the match's tournament does not count it as it ended.
 * @param {import("../hall/session.js").Session} session
 * @param {{match: string, tournament?: string | null, outcome: Outcome, rated: boolean}} record
 */
export function overruledNote(session, { match, tournament, outcome, rated }) {
  const element = h("p", { class: "overruled", hidden: true });
  /** @param {TournamentEvent} state */
  function show(state) {
    const words = remark(state, match, outcome);
    element.hidden = !words;
    setText(element, rated && outcome.ratings ? `${words} ${t("replay.ratings_stand")}` : words);
  }
  if (tournament) fetchJson(session, `/api/tournaments/${tournament}`).then(show, asRefusal);
  return element;
}

/** @param {TournamentEvent} state @param {string} id @param {Outcome} outcome */
function remark(state, id, { winners, reason }) {
  const { name, boards, traits } = state;
  const board = boards.find(({ match }) => match === id);
  if (!board) {
    const counted = traits.timed || boards.some(({ drawn }) => drawn?.includes(id));
    return counted || ["aborted", "abandoned"].includes(reason) ? "" : t("replay.set_aside", { name });
  }
  const drawn = reason === "aborted" ? null : "draw";
  const onTheBoard = winners.length === 1 ? ["first", "second"][winners[0]] : drawn;
  const ruled = ["entered", "forfeit"].includes(board.reason ?? "") && board.result !== onTheBoard;
  return ruled ? t("replay.overruled", { name, score: scoresAt(board, state).join("–") }) : "";
}
