import { t } from "../../text/language.js";
import { outcomeText, playerName } from "../../text/wording.js";

/**
 * Where the reader is in a replay, and what they can do there.
 * @param {import("./study.js").Study} study
 * @returns {{headline: string, detail: string}}
 */
export function captionOf({ record, outcome, trial, index, last, byMove, moment, hasPositions, latest }) {
  const ending = outcome && outcomeText(outcome, { seat: null, players: record.players });
  if (trial) return { headline: t("replay.trying"), detail: ending ? `${ending.headline}. ${ending.detail}` : turn() };
  if (ending) return ending;
  const headline = index ? t(byMove ? "replay.move" : "replay.round", { index, last }) : t("replay.start");
  if (hasPositions) return { headline, detail: `${turn()} ${t("replay.advice")}` };
  const [{ seat, move } = { seat: 0, move: null }] = latest;
  const played = byMove && move && t("say.played", { name: playerName(record.players[seat]), move });
  return { headline, detail: played || (index ? "" : t("replay.advice_plain")) };

  function turn() {
    return `${t("status.their_turn", { name: playerName(record.players[moment.to_move[0]]) })}.`;
  }
}
