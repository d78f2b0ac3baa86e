/** What a timed tournament means for the viewer just now, on its page and beside their board. */
import { t } from "../text/language.js";
/** @import { Tournament } from "./tournament.js" */

/** For one that is open or running. @param {Tournament} tournament */
export function arenaAdvice(tournament) {
  const { state, me, session, id } = tournament;
  if (me?.status === "removed") return t("error.removed");
  if (session.matches.current?.info.tournament === id) return t("arena.playing");
  if (tournament.pairingClosed) return t("arena.closed");
  if (me?.status === "absent") return t("arena.resting");
  if (me?.status !== "in") {
    if (tournament.organising && state.status === "open") return t("advice.organiser");
    return state.takes_entries ? t("arena.rules") : "";
  }
  if (state.status === "open") return t("advice.wait");
  return t(session.matches.current ? "arena.busy" : "arena.waiting");
}

/** The one way in or out that is open to the viewer, if any. @param {Tournament} tournament */
export function arenaStep({ state, me, over, pairingClosed }) {
  if (over || pairingClosed || me?.status === "removed") return null;
  if (me?.status === "in") {
    return { label: t(state.status === "open" ? "entry.leave" : "arena.pause"), command: "leave_tournament" };
  }
  if (me?.status === "absent") return { label: t("arena.return"), command: "enter_tournament" };
  return state.takes_entries ? { label: t("arena.join"), command: "enter_tournament" } : null;
}
