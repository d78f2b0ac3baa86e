import { ownChangeText } from "../../ratings/marks.js";
import { t } from "../../text/language.js";
import { outcomeText, playerName } from "../../text/wording.js";

/**
 * What is going on in a match, and what to do next. `wording/status.py` follows the same rules.
 * @param {import("../../hall/match.js").Match} match
 * @param {import("../../hall/session.js").Session} session
 * @param {import("../../boards/board.js").Board} board
 * @returns {{headline: string, detail: string, tone: "calm" | "turn" | "won" | "over"}}
 */
export function statusOf(match, session, board) {
  const { info, state, pending } = match;
  if (state.outcome) {
    const won = state.outcome.winners.some((seat) => seat === info.seat || match.shared);
    const { headline, detail } = outcomeText(state.outcome, match.shared ? { ...info, seat: null } : info);
    return { headline, detail: `${detail} ${ownChangeText(info, state.outcome)}`.trim(), tone: won ? "won" : "over" };
  }
  if (session.stalled) return { headline: t("status.stalled"), detail: t("status.stalled_detail"), tone: "calm" };
  if (session.trouble) {
    const clock = state.clocks && state.running.length > 0 && t(`status.outage.${session.outage}`);
    const detail = [clock, pending && t("status.offline_pending")].filter(Boolean).join(" ");
    return { headline: t("status.offline"), detail: detail || t("status.offline_detail"), tone: "calm" };
  }
  if (state.paused) return { headline: t("status.paused"), detail: t("status.paused_detail"), tone: "calm" };
  if (state.status === "waiting" && info.quick)
    return { headline: t("seek.title"), detail: t("status.seeking_detail"), tone: "calm" };
  if (state.status === "waiting")
    return {
      headline: t("status.waiting"),
      detail: t(info.days ? "slow.waiting" : "status.waiting_detail"),
      tone: "calm",
    };
  const situation = board.situation();
  if (situation) return { tone: match.canMove || pending ? "turn" : "calm", ...situation };
  if (info.seat !== null && state.out.includes(info.seat))
    return { headline: t("status.out"), detail: t("status.out_detail"), tone: "calm" };
  if (pending) return { headline: t("status.pending"), detail: "", tone: "calm" };
  if (match.canMove) return { headline: turnText(match), detail: board.advice(), tone: "turn" };

  let detail = "";
  if (info.seat === null) detail = t("status.watching");
  else if (state.clocks && state.abortable) detail = t("status.clocks_wait");
  const names = state.to_move.map((seat) => playerName(info.players[seat])).join(", ");
  return { headline: t("status.their_turn", { name: names }), detail, tone: "calm" };
}

/** @param {import("../../hall/match.js").Match} match One in which its player is to move. */
export function turnText({ shared, info }) {
  return shared ? t("status.their_turn", { name: playerName(info.players[info.seat ?? 0]) }) : t("status.your_turn");
}
