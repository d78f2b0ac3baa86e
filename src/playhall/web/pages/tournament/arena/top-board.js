import { fill, h, setText } from "../../../dom/build.js";
import { patch } from "../../../dom/patch.js";
import { countdownText } from "../../../text/duration.js";
import { t } from "../../../text/language.js";
import { outcomeText, playerName } from "../../../text/wording.js";
import { wallPicture } from "../../lesson/picture.js";
/** @import { Match } from "../../../hall/match.js" */
/** @import { Tournament } from "../../../tournaments/tournament.js" */

/**
 * The best-ranked match in play, as a spectator sees it. One that has ended stays until there is another.
 * @param {Tournament} tournament @param {AbortSignal} until
 */
export function topBoard(tournament, until) {
  const { session } = tournament;
  const [upper, picture, lower] = [h("span", { class: "seat" }), h("span"), h("span", { class: "seat" })];
  const link = h("a", {}, upper, picture, lower);
  const result = h("p", { class: "quiet" });
  const element = h("section", { class: "card top-board" }, h("h2", {}, t("arena.top_board")), link, result);
  let watching = new AbortController();
  /** @type {Match | null} */
  let match = null;
  /** @type {unknown} */
  let drawnView = null;
  element.hidden = true;
  until.addEventListener("abort", () => watching.abort());

  function render() {
    const id = tournament.state.top_match;
    if (id && id !== match?.id && session.online && !until.aborted) watch(id);
    if (match?.ready) draw(match);
    element.hidden = drawnView === null || tournament.over;
  }

  /** @param {string} id */
  function watch(id) {
    watching.abort();
    watching = new AbortController();
    const { signal } = watching;
    const shown = (match = session.matches.show(id, signal, false));
    shown.mayAsk = false;
    signal.addEventListener("abort", () => (shown.mayAsk = true));
    shown.changed.on(render, signal);
    shown.refused.on(() => (drawnView = null), signal);
    if (!session.matches.isMine(id)) shown.watch();
  }

  /** @param {Match} shown */
  function draw(shown) {
    const { view, outcome } = shown.state;
    link.href = `#/match/${shown.id}`;
    if (view !== drawnView) fill(picture, wallPicture(view));
    drawnView = view;
    patch(lower, ...seatLine(tournament, shown, 0));
    patch(upper, ...seatLine(tournament, shown, 1));
    setText(result, outcome ? outcomeText(outcome, { ...shown.info, seat: null }).headline : "");
  }
  return { element, render };
}

/**
 * A pupil's rank is left out, as it may be the last.
 * @param {Tournament} tournament @param {Match} match @param {number} seat
 */
function seatLine({ state }, match, seat) {
  const player = match.info.players[seat];
  const line = state.standings.find(({ user }) => user && user.id === player?.id);
  const left = match.timeLeft(seat);
  return [
    h("span", { class: "quiet" }, line && !player?.pupil && t("arena.rank", { rank: line.rank })),
    h("bdi", {}, playerName(player)),
    left !== null && h("b", {}, countdownText(left)),
  ];
}
