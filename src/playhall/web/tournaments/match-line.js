import { h } from "../dom/build.js";
import { patch } from "../dom/patch.js";
import { socialOf } from "../social/state.js";
import { t } from "../text/language.js";
import { arenaAdvice, arenaStep } from "./arena.js";
import { tournamentsOf } from "./tournaments.js";
import { progressText, roundName, timeTo } from "./words.js";
/** @import { Match } from "../hall/match.js" */
/** @import { Tournament } from "./tournament.js" */

/**
 * In a match's panel: the tournament that it belongs to, and what that asks of the players now.
 * @param {import("../hall/session.js").Session} session @param {Match} match
 */
export function tournamentLine(session, match) {
  const element = h("p", { class: "tournament-line" });

  element.hidden = !match.info.tournament;

  function render() {
    const id = match.info.tournament;
    if (!id) return;
    const tournament = tournamentsOf(session).known.get(id);
    const link = h("a", { href: `#/tournament/${id}` }, h("bdi", {}, tournament?.state.name ?? t("tournament.one")));
    patch(
      element,
      link,
      tournament && h("span", {}, remark(tournament, match)),
      tournament && ownPart(tournament, match),
    );
  }

  /** @returns {import("../dom/button-row.js").Choice[]} After a match in a timed tournament: a break, or the way back in. */
  function choices() {
    const tournament = tournamentsOf(session).known.get(match.info.tournament ?? "");
    const played = match.info.seat !== null && match.state.status === "over";
    const step = played && tournament?.state.traits.timed && arenaStep(tournament);
    return step
      ? [{ label: step.label, act: () => socialOf(session).notes.report(tournament.send(step.command)) }]
      : [];
  }
  return { element, render, choices };
}

/**
 * For a player in a timed tournament: their place, and after the match what comes next.
 * @param {Tournament} tournament @param {Match} match
 */
function ownPart(tournament, { info, state }) {
  const { me, over, fieldSize } = tournament;
  if (!tournament.state.traits.timed || !me || info.seat === null) return null;
  const ended = state.status === "over";
  if (over && !ended) return h("span", { class: "own-part" }, t("arena.too_late"));
  const next = ended && tournament.state.status === "running" ? arenaAdvice(tournament) : "";
  return h("span", { class: "own-part" }, t("advice.rank", { rank: me.rank, count: fieldSize }), " ", next);
}

/** @param {Tournament} tournament @param {Match} match */
function remark(tournament, { id, info, state }) {
  const board = tournament.boards.find(({ match }) => match === id);
  if (state.status === "over") {
    if (tournament.boards.some(({ drawn, result }) => !result && drawn?.includes(id))) return t("board.drawn_again");
    const ruled = state.outcome?.reason === "aborted" && ["entered", "forfeit"].includes(board?.reason ?? "");
    return ruled ? t("board.ruled") : info.seat === null ? "" : progressText(tournament);
  }
  const usual = tournament.state.traits.timed ? progressText(tournament) : roundName(tournament, board?.round ?? 0);
  if (!board) return tournament.state.traits.timed ? usual : "";
  const unmoved = state.to_move.some((seat) => !state.played[seat]);
  const stage =
    board.until && unmoved && info.seat !== null ? t("board.first_move", { time: timeTo(board.until) }) : usual;
  return board.drawn ? `${stage} · ${t("board.replaying", { count: board.drawn.length })}` : stage;
}
