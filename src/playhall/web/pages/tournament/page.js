import { go } from "../../device/address.js";
import { fill, h, setText } from "../../dom/build.js";
import { icon } from "../../dom/icons.js";
import { patch } from "../../dom/patch.js";
import { fetchFile } from "../../hall/http.js";
import { socialOf } from "../../social/state.js";
import { t } from "../../text/language.js";
import { tournamentTerms } from "../../tournaments/words.js";
import { heading } from "../page.js";
import { arenaBoards } from "./arena/boards.js";
import { arenaStandings } from "./arena/standings.js";
import { topBoard } from "./arena/top-board.js";
import { bracket } from "./bracket.js";
import { controls } from "./controls.js";
import { askForName } from "./entrant-dialogs.js";
import { FollowedPage } from "./followed.js";
import { pairings } from "./pairings.js";
import { podium } from "./podium.js";
import { noticeboard } from "./schedule/noticeboard.js";
import { startCard } from "./schedule/start-time.js";
import { shareCard } from "./share.js";
import { situation } from "./situation.js";
import { standingsCard } from "./standings.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */

export class TournamentPage extends FollowedPage {
  /** @override @param {Tournament} tournament */
  lay(tournament) {
    const { name, organiser } = tournament.state;
    if (tournament.state.terms.real_boards && tournament.organising && this.argument === tournament.id) {
      go(`/tournament/${tournament.id}/desk`, { replace: true });
      return () => {};
    }
    const title = heading(name);
    const crosstable = h(
      "a",
      { class: "button small", href: `#/tournament/${tournament.id}/print/crosstable` },
      t("desk.sheet.crosstable"),
    );
    const onclick = () => askForName(tournament, tournament.state.name);
    const rename = h("button", { class: "button small", onclick }, t("organise.rename"));
    const now = situation(tournament);
    const buttons = controls(tournament, () => now.takeFocus());
    const { timed } = tournament.state.traits;
    const boards = timed ? [topBoard(tournament, this.signal), arenaBoards(tournament)] : [pairings(tournament)];
    const table = timed ? arenaStandings(tournament) : standingsCard(tournament);
    const [start, notices] = [startCard(tournament), noticeboard(tournament)];
    const share = shareCard(tournament);
    const stack = h("div", { class: "stack" }, ...boards.map(({ element }) => element), share);
    const [top, tree] = [h("div"), h("div")];
    const save = () => socialOf(this.session).notes.report(saveStandings(tournament));
    const desk = h("a", { class: "button small", href: `#/tournament/${tournament.id}/desk` }, t("desk.title"));
    const tools = h(
      "div",
      { class: "buttons" },
      desk,
      h(
        "a",
        { class: "button small", href: `#/tournament/${tournament.id}/projector` },
        icon("computer"),
        t("projector.open"),
      ),
      h("button", { class: "button small", onclick: save }, t("standings.save")),
      crosstable,
      rename,
      notices.button,
    );
    const about = h(
      "p",
      { class: "quiet" },
      tournamentTerms(tournament),
      " · ",
      t("tournament.by", { name: organiser.name }),
    );
    this.classList.toggle("timed", timed);
    fill(
      this,
      h("div", { class: "tournament-head title-row" }, h("div", {}, title, about), tools),
      top,
      start.element,
      h("section", { class: "card now" }, now.element, buttons.element),
      notices.element,
      tree,
      h("div", { class: "columns" }, ...(timed ? [table.element, stack] : [stack, table.element])),
    );
    return () => {
      const { status, traits, terms, takes_entries } = tournament.state;
      patch(top, tournament.state.podium && podium(tournament));
      now.render();
      buttons.render();
      start.render();
      notices.render();
      patch(tree, traits.bracket && bracket(tournament));
      for (const part of [...boards, table]) part.render();
      setText(title, tournament.state.name);
      desk.hidden = !tournament.organising || timed;
      crosstable.hidden = !tournament.begun || !traits.rounds || traits.bracket;
      rename.hidden = !tournament.organising || Boolean(this.session.me?.muted);
      share.hidden = Boolean(terms.for_class) || !takes_entries || !(status === "open" || tournament.organising);
      stack.hidden = boards.every(({ element }) => element.hidden) && share.hidden;
    };
  }
}

/** @param {Tournament} tournament */
async function saveStandings({ session, id, state }) {
  await fetchFile(session, `/api/tournaments/${id}.csv`, `${state.name}.csv`);
}

customElements.define("tournament-page", TournamentPage);
