import { go } from "../../device/address.js";
import { t } from "../../text/language.js";
import { canReview } from "../replay/review.js";
/** @import { Choice } from "../../dom/button-row.js" */
/** @import { OfferKind } from "../../hall/protocol.js" */

/**
 * The buttons that stand at the foot of the panel.
 * @param {import("../../hall/match.js").Match} match
 * @param {boolean} reachable Whether the hall takes commands now.
 * @param {() => void} askToResign
 * @returns {Choice[]}
 */
export function actionsFor(match, reachable, askToResign) {
  const { info, state, began } = match;
  const lobby = { label: t("lobby"), act: () => go("/") };
  const replay = canReview(info)
    ? { label: t("review.title"), act: () => go(`/replay/${match.id}?review`) }
    : { label: t("replay.open"), act: () => go(`/replay/${match.id}`) };
  const back = { label: t("tournament.back"), act: () => go(`/tournament/${info.tournament}`) };
  if (info.tournament && state.status === "over") return [{ ...back, primary: true }, replay];
  if (info.tournament && info.seat === null) return [back];
  if (info.seat === null && state.status === "over" && began) return [{ ...replay, primary: true }, lobby];
  if (info.seat === null || state.status === "waiting") return [lobby];

  /** @param {OfferKind} kind @param {boolean} possible @returns {Choice} */
  const offer = (kind, possible = true) => ({
    label: t(`action.${kind}`),
    disabled: !reachable || !possible || state.offers.some((made) => made.kind === kind),
    act: () => match.send("offer", { kind }),
  });

  if (state.status === "over") {
    if (!began) return [{ ...lobby, primary: true }];
    const deserted = state.outcome?.reason === "left";
    return deserted ? [replay, { ...lobby, primary: true }] : [{ ...offer("rematch"), primary: true }, replay, lobby];
  }
  if (state.out.includes(info.seat) || state.finished?.includes(info.seat)) return [info.tournament ? back : lobby];

  const hasMoved = info.moves.some(({ seat }) => seat === info.seat);
  /** @type {Choice[]} */
  const takeback = info.takebacks ? [{ ...offer("takeback", hasMoved), icon: "undo" }] : [];
  return [
    ...takeback,
    { ...offer("draw", info.players.length > 1), icon: "equal" },
    state.abortable
      ? { label: t("action.abort"), icon: "cross", disabled: !reachable, act: () => match.send("abort") }
      : { label: t("action.resign"), icon: "flag", disabled: !reachable, act: askToResign },
  ];
}
