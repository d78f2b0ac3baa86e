/** @import { Tournament } from "../../tournaments/tournament.js" */

/**
 * @typedef {"enrol" | "pair" | "start" | "wait" | "publish" | "results" | "resume" | "watch" | "finish" | "print"} Step
 * Each has the texts `desk.step.NAME`, for its button, and `desk.step.NAME.text`.
 */

/**
 * The one thing that the arbiter should do now, and the round that it is about.
 * @param {Tournament} tournament
 * @param {number} missing How many results are still to be entered.
 * @returns {{step: Step, round: number}}
 */
export function nextStep({ state, over, draft, allBoardsOpen }, missing) {
  const { status, round, rounds, traits, pairing, standings } = state;
  const begin = traits.drafts ? "pair" : "start";
  if (over) return { step: "print", round };
  if (status === "open") return { step: standings.length < 2 ? "enrol" : begin, round: 1 };
  if (status === "paused") return { step: "resume", round };
  if (!traits.rounds) return { step: "watch", round };
  if (draft?.pairs) return { step: "publish", round: draft.round };
  if (pairing || draft?.pairing) return { step: "wait", round: round + 1 };
  if (missing) return { step: "results", round };
  if (allBoardsOpen || round === rounds) return { step: "finish", round };
  return { step: begin, round: round + 1 };
}
