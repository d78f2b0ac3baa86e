import { t } from "../../text/language.js";
import { outcomeText, playerName } from "../../text/wording.js";
import { SIGNS } from "./review.js";
/** @import { Study } from "./study.js" */

/**
 * @typedef {object} Caption
 * @property {string} headline
 * @property {string} detail
 * @property {string} tone
 * @property {{label: string, act: () => void}} [offer]
 */

/**
 * Where the reader is in a replay, and what they can do there.
 * @param {Study} study @param {import("./review.js").Review} review
 * @returns {Caption}
 */
export function captionOf(study, review) {
  const { record, outcome, trial, index, last, byMove, suggested } = study;
  const ending = outcome && outcomeText(outcome, { seat: null, players: record.players });
  if (trial) {
    const detail = ending ? `${ending.headline}. ${ending.detail}` : turnText(study);
    const offer = { label: t("replay.return"), act: () => study.goTo(index) };
    return { headline: t("replay.trying"), detail, tone: "trying", offer };
  }
  if (suggested) {
    const detail = t("review.instead", { move: record.moves[index].move ?? "" });
    const offer = { label: t("review.try"), act: () => study.play(suggested) };
    return { headline: t("review.is_better", { better: suggested }), detail, tone: "trying", offer };
  }
  const { mark, move, better } = review.judged[index - 1] ?? {};
  if (mark && better) {
    const offer = { label: t("review.show"), act: () => study.suggest(index - 1, better) };
    const detail = [t("review.better", { better }), ending?.detail].filter(Boolean).join(" ");
    return {
      headline: `${move}${SIGNS[mark]} ${t(`review.${mark}`)}`,
      detail,
      tone: mark,
      ...(study.hasPositions && { offer }),
    };
  }
  if (ending) return { ...ending, tone: "over" };
  const headline = index ? t(byMove ? "replay.move" : "replay.round", { index, last }) : t("replay.start");
  return { headline, detail: adviceText(study), tone: "calm" };
}

/** @param {Study} study */
function adviceText(study) {
  const { record, hasPositions, byMove, index, latest } = study;
  if (hasPositions) return `${turnText(study)} ${t("replay.advice")}`;
  if (!index) return t("replay.advice_plain");
  return byMove
    ? t("say.played", { name: playerName(record.players[latest[0].seat]), move: latest[0].move ?? "" })
    : "";
}

/** @param {Study} study */
function turnText({ record, moment }) {
  return `${t("status.their_turn", { name: playerName(record.players[moment.to_move[0]]) })}.`;
}
