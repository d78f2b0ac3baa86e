import { fill, h, setText } from "../../dom/build.js";
import { icon } from "../../dom/icons.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../text/language.js";
import { progressText, roundName, tournamentTerms } from "../../tournaments/words.js";
import { heading } from "../page.js";
import { arenaTable } from "./arena/standings.js";
import { topBoard } from "./arena/top-board.js";
import { boardRow } from "./board-row.js";
import { bracket } from "./bracket.js";
import { FollowedPage } from "./followed.js";
import { podium } from "./podium.js";
import { announcements } from "./schedule/noticeboard.js";
import { sharePoster } from "./share.js";
import { standings, standingsTitle } from "./standings.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */

const TURN_MS = 8000;
const BRACKET_DEPTH = 4;
const PUPILS_PLACES = 5;

/** For a wall: large, with nothing to click. A list that does not fit turns its own pages. */
export class ProjectorPage extends FollowedPage {
  /** @override @param {Tournament} tournament */
  lay(tournament) {
    const progress = h("p", { class: "progress" });
    const poster = sharePoster(tournament);
    const main = h("div", { class: "wall" });
    const close = h(
      "a",
      { class: "tool", href: `#/tournament/${tournament.id}`, "aria-label": t("projector.close") },
      icon("cross"),
    );
    const name = heading(tournament.state.name);
    const news = h("div", { class: "announcements" });
    const title = h("div", {}, name, h("p", { class: "terms" }, tournamentTerms(tournament)), news);
    const { timed } = tournament.state.traits;
    const top = timed ? topBoard(tournament, this.signal) : null;
    this.className = timed ? "projector timed" : "projector";
    this.markBody("projecting");
    fill(this, h("div", { class: "top" }, title, progress, close), poster, main);
    const turner = setInterval(() => main.querySelectorAll(".pages").forEach(turnPage), TURN_MS);
    this.signal.addEventListener("abort", () => clearInterval(turner));
    return () => {
      this.dataset.status = tournament.state.status;
      this.classList.toggle(
        "all-bots",
        tournament.state.standings.every(({ user }) => user?.bot),
      );
      setText(name, tournament.state.name);
      patch(news, ...announcements(tournament));
      this.classList.toggle("announcing", news.hasChildNodes());
      setText(progress, progressText(tournament));
      top?.render();
      patch(main, ...panels(tournament), top && !top.element.hidden && top.element);
    };
  }
}

/** @param {Tournament} tournament */
function panels(tournament) {
  const { status, round, rounds, traits } = tournament.state;
  /** @param {string} title @param {HTMLElement} content */
  const panel = (title, content) =>
    h(
      "section",
      { class: "card" },
      h("h2", {}, title),
      h("div", { class: "pages", tabindex: 0, role: "group", "aria-label": title }, content),
    );
  const places = placesShown(tournament);
  const lines = traits.timed
    ? arenaTable(tournament, tournament.state.standings.slice(0, places), false)
    : standings(tournament, false, places);
  const table = panel(standingsTitle(tournament), lines);
  if (status === "finished") return [tournament.state.podium && podium(tournament), table];
  if (!round) return [table];
  if (traits.bracket && (rounds ?? 0) - round < BRACKET_DEPTH) return [bracket(tournament, BRACKET_DEPTH)];
  const rows = tournament.boards
    .filter((board) => board.round === round)
    .map((board) => boardRow(tournament, board, false));
  return [panel(roundName(tournament, round), h("ul", { class: "boards" }, ...rows)), !traits.bracket && table];
}

/** No child is shown to the room as last. @param {Tournament} tournament */
function placesShown({ begun, state }) {
  const { length } = state.standings;
  const hasPupils = state.standings.some(({ user }) => user?.pupil);
  return begun && hasPupils ? Math.min(PUPILS_PLACES, Math.floor(length / 2)) : length;
}

/** @param {Element} list */
function turnPage(list) {
  const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
  list.scrollTo({ top: atEnd ? 0 : list.scrollTop + 0.85 * list.clientHeight });
}

customElements.define("projector-page", ProjectorPage);
