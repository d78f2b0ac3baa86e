import { playSound } from "../../device/sound.js";
import { announce } from "../../dom/announcer.js";
import { ownChangeText } from "../../ratings/marks.js";
import { t } from "../../text/language.js";
import { moveText, outcomeText, playerName } from "../../text/wording.js";
import { turnText } from "./status.js";
import { waiting } from "./waiting.js";
/** @import { StateEvent } from "../../hall/protocol.js" */

/**
 * Tells the ear what has changed in a match: words for a screen reader, and chimes.
 * @param {import("../../hall/match.js").Match} match @param {import("../../boards/board.js").Board} board
 */
export function matchAnnouncer(match, board) {
  /** @type {StateEvent | null} */
  let seen = null;
  let toldAbsence = "";
  let wasAway = false;

  function observe() {
    const [before, now] = [seen, match.state];
    seen = now;
    if (before !== now) {
      tellPlay(before, now);
      tellOffers(before, now);
    }
    if (match.info.seat !== null) tellAbsence();
  }

  /** @param {StateEvent | null} before @param {StateEvent} now */
  function tellPlay(before, now) {
    const { info, canMove } = match;
    const lines = [];
    if (now.status === "playing" && before?.status !== "playing") {
      lines.push(t("say.players", { names: info.players.map(playerName).join(", ") }));
      const situation = board.situation();
      if (situation) lines.push(`${situation.headline}.`, situation.detail);
      if (now.ply === 0 && (before || !match.days)) playSound("start");
    }
    if (before && now.ply < before.ply) lines.push(t("say.taken_back"));
    if (before && now.ply > before.ply && now.last) {
      const { seat, move } = now.last;
      const words = { name: playerName(info.players[seat]), move: moveText(info.game, move) };
      const told =
        board.narrate(seat) ?? t(seat === info.seat && !match.shared ? "say.you_played" : "say.played", words);
      lines.push(told, board.effects(now.view));
    }
    if (lines.length && canMove && !board.simultaneous) lines.push(`${turnText(match)}.`, board.advice());
    if (now.outcome && before && !before.outcome) {
      const { headline, detail } = outcomeText(now.outcome, match.shared ? { ...info, seat: null } : info);
      lines.push(`${headline}.`, detail, ownChangeText(info, now.outcome));
      playSound(info.seat !== null && now.outcome.winners.includes(info.seat) ? "won" : "ended");
    }
    if (lines.some(Boolean)) announce(lines.filter(Boolean).join(" "));
  }

  /** @param {StateEvent | null} before @param {StateEvent} now */
  function tellOffers(before, now) {
    const { seat, players } = match.info;
    for (const { kind, seats } of now.offers) {
      if (seat === null || before?.offers.some((offer) => offer.kind === kind)) continue;
      if (seats.includes(seat)) {
        announce(t(`offer.${kind}.sent`));
      } else {
        announce(t(`offer.${kind}.received`, { name: playerName(players[seats[0]]) }));
        if (before || !match.days) playSound("offer");
      }
    }
  }

  function tellAbsence() {
    const absence = waiting(match)?.spoken ?? "";
    if (absence === toldAbsence) return;
    toldAbsence = absence;
    const returned = wasAway && !match.state.away.length && match.state.status === "playing";
    wasAway = !match.days && match.state.away.length > 0;
    if (absence || returned) announce(absence || t("say.back"));
  }
  return { observe };
}
