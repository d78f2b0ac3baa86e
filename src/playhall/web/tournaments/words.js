/** Words for tournaments, their rounds and their boards. */
import { h } from "../dom/build.js";
import { shownName } from "../hall/real-names.js";
import { marked, termsText } from "../social/phrases.js";
import { countdownText } from "../text/duration.js";
import { lookUp, t } from "../text/language.js";
/** @import { Board, Standing } from "./messages.js" */
/** @import { Tournament } from "./tournament.js" */

const USUAL_POINTS = [1, 0.5, 0];
const LAST_ROUNDS = /** @type {const} */ (["round.final", "round.semi_finals", "round.quarter_finals"]);

/** @param {Tournament} tournament */
export function tournamentTerms({ state: { format, game, terms, rates } }) {
  const kind = lookUp(`format.${format}${terms.double ? ".double" : ""}`);
  const { clock, days, options } = terms;
  const length = terms.minutes && t("arena.length", { minutes: terms.minutes });
  return [kind, termsText({ game, clock, days, options, position: null }), length, rates && t("tournament.rated")]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Tournament} tournament @param {number} round */
export function roundName({ state: { traits, rounds } }, round) {
  if (!traits.rounds) return "";
  const last = traits.bracket && LAST_ROUNDS[(rounds ?? 0) - round];
  return last ? t(last) : t("round.name", { round });
}

/** @param {Tournament} tournament */
export function progressText(tournament) {
  const { status, round, rounds, traits, pairing } = tournament.state;
  if (tournament.state.finishing) return t("tournament.finishing");
  if (status === "finished" && !tournament.state.podium) return t("tournament.no_winner");
  if (tournament.endsAt !== null) return t("arena.left", { time: timeTo(tournament.endsAt) });
  if (status !== "running" || !traits.rounds) return t(`tournament.${status}`);
  if (pairing || !round) return t("round.pairing", { round: round + 1 });
  if (tournament.state.terms.days) {
    return tournament.whole
      ? t("tournament.undecided", { count: tournament.undecided.length })
      : t("tournament.running");
  }
  if (tournament.nextRoundAt !== null)
    return t("round.next_in", { round: round + 1, time: timeTo(tournament.nextRoundAt) });
  if (tournament.betweenRounds) return t("round.over", { round });
  return traits.bracket ? roundName(tournament, round) : t("round.of", { round, rounds: rounds ?? round });
}

/** @param {number} moment By this page's clock. */
export function timeTo(moment) {
  return countdownText(moment - performance.now());
}

/** @param {number} points */
export function pointsText(points) {
  const part = ["", "¼", "½", "¾"][(points % 1) * 4];
  return `${Math.floor(points) || (part ? "" : 0)}${part}`;
}

/**
 * @param {Board} board
 * @param {import("./messages.js").TournamentEvent} [state] Whose organiser chose the points.
 * @returns {string[]} Each seat's, or nothing while there is no result to show.
 */
export function scoresAt({ result, reason }, state) {
  if (!result || reason === "unplayed") return [];
  const [win, draw, loss] = state && !state.traits.timed ? state.terms.points : USUAL_POINTS;
  return { first: [win, loss], second: [loss, win], draw: [draw, draw], neither: [0, 0] }[result].map(pointsText);
}

/** @param {Standing | undefined} line */
export function nameOf(line) {
  return marked(line?.user, h("bdi", {}, line?.user?.pupil ? shownName(line.user) : (line?.name ?? "")));
}
