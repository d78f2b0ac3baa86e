import { SIGNS } from "../../analysis/marks.js";
import { t } from "../../text/language.js";
import { moveText, outcomeText, playerName } from "../../text/wording.js";
/** @import { Replay } from "../../analysis/replay.js" */

/**
 * @typedef {object} Caption
 * @property {string} headline
 * @property {string} detail
 * @property {string} tone
 * @property {string[]} [line] The better move, and the play that would follow it.
 * @property {{label: string, act: () => void}} [offer]
 */

/**
 * Where the reader is in a replay, and what they can do there.
 * @param {Replay} replay @param {import("./review.js").Review} review
 * @returns {Caption}
 */
export function captionOf(replay, review) {
  const { record, outcome, depth, index, last, byMove, suggested } = replay;
  const ending = outcome && outcomeText(outcome, { seat: null, players: record.players });
  if (depth) {
    const detail = ending ? `${ending.headline}. ${ending.detail}` : turnText(replay);
    const offer = { label: t(replay.isMatch ? "replay.return" : "analysis.return"), act: () => replay.goTo(index) };
    return { headline: t(replay.isMatch ? "replay.trying" : "analysis.variation"), detail, tone: "trying", offer };
  }
  if (suggested) {
    const detail = t("review.instead", { move: moveText(record.game, replay.line[index + 1]?.move ?? suggested) });
    const { line } = review.judged[index] ?? { line: [suggested] };
    const offer = { label: t("review.try"), act: () => replay.play(suggested, line.slice(1)) };
    return {
      headline: t("review.is_better", { better: moveText(record.game, suggested) }),
      detail,
      tone: "trying",
      offer,
    };
  }
  const { mark, move, better, line } = review.judged[index - 1] ?? {};
  if (mark && better) {
    const offer = { label: t("review.show"), act: () => replay.suggest(index - 1, better) };
    const detail = [t("review.better", { better: moveText(record.game, better) }), ending?.detail]
      .filter(Boolean)
      .join(" ");
    return {
      headline: `${moveText(record.game, move)}${SIGNS[mark]} ${t(`review.${mark}`)}`,
      detail,
      tone: mark,
      line,
      ...(replay.hasPositions && { offer }),
    };
  }
  if (ending) return { ...ending, tone: "over" };
  const headline = index ? t(byMove ? "replay.move" : "replay.round", { index, last }) : t("replay.start");
  return { headline, detail: adviceText(replay), tone: "calm" };
}

/** @param {Replay} replay */
function adviceText(replay) {
  const { record, hasPositions, byMove, index, latest } = replay;
  if (hasPositions) return `${turnText(replay)} ${t(replay.isMatch ? "replay.advice" : "analysis.advice")}`;
  if (!index) return t("replay.advice_plain");
  return byMove
    ? t("say.played", { name: playerName(record.players[latest[0].seat]), move: moveText(record.game, latest[0].move) })
    : "";
}

/** @param {Replay} replay */
function turnText({ record, moment }) {
  return `${t("status.their_turn", { name: playerName(record.players[moment.to_move[0]]) })}.`;
}
