import { fill, h, setText } from "../../dom/build.js";
import { tabLink } from "../../dom/buttons.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../text/language.js";
import { progressText, tournamentTerms } from "../../tournaments/words.js";
import { heading } from "../page.js";
import { FollowedPage } from "../tournament/followed.js";
import { TABS } from "./tabs.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */

const NAMES = /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS));

/** The arbiter's desk: an event's tabs, and the one that the address names. Its argument is `ID/desk` or `ID/desk/TAB`. */
export class DeskPage extends FollowedPage {
  /** @override @param {Tournament} tournament */
  lay(tournament) {
    const [, , asked] = this.argument.split("/");
    const wanted = asked ?? (tournament.state.status === "open" ? "entrants" : "rounds");
    const shown = NAMES.find((name) => name === wanted) ?? NAMES[0];
    const address = `#/tournament/${tournament.id}`;
    const links = NAMES.map((name) => tabLink(t(`desk.tab.${name}`), `${address}/desk/${name}`, name === shown));
    const title = heading(tournament.state.name);
    const about = h("p", { class: "quiet" });
    const elsewhere = h(
      "div",
      { class: "buttons no-print" },
      h("a", { class: "button small", href: `${address}/public` }, t("desk.public_page")),
      h("a", { class: "button small", href: `${address}/projector` }, t("projector.open")),
    );
    const tabs = h("nav", { class: "chips no-print", "aria-label": t("desk.title") }, ...links);
    const refusal = h("p", { class: "card" }, t("desk.not_yours"));
    const body = h("div", { class: "stack" });
    /** @type {ReturnType<import("./tabs.js").Tab> | undefined} */
    let tab;
    const head = h("div", { class: "tournament-head title-row" }, h("div", {}, title, about), elsewhere);
    fill(this, head, refusal, body);
    return () => {
      setText(title, tournament.state.name);
      patch(about, h("span", {}, tournamentTerms(tournament), " · ", progressText(tournament)));
      refusal.hidden = tournament.organising;
      body.hidden = !tournament.organising;
      if (!tournament.organising) return;
      if (!tab) {
        tab = TABS[shown](tournament, this.signal);
        fill(body, tabs, tab.element);
      }
      tab.render();
    };
  }
}

customElements.define("desk-page", DeskPage);
