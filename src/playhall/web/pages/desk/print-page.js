import { fill, h, setText } from "../../dom/build.js";
import { button, tabLink } from "../../dom/buttons.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../text/language.js";
import { gameName } from "../../text/wording.js";
import { progressText, roundName } from "../../tournaments/words.js";
import { heading } from "../page.js";
import { FollowedPage } from "../tournament/followed.js";
import { publishedRounds } from "./boards.js";
import { SHEET_NAMES, SHEETS } from "./sheets.js";
import { loadSides } from "./sides.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */

const ROOMY_COLUMNS = 16;

/** One of an event's sheets, for any follower to read or print. Its argument is `ID/print/SHEET`, and perhaps `/ROUND`. */
export class PrintPage extends FollowedPage {
  /** @override @param {Tournament} tournament */
  lay(tournament) {
    const [, , asked, askedRound] = this.argument.split("/");
    const shown = SHEET_NAMES.find((name) => name === asked) ?? SHEET_NAMES[0];
    const { draw, ofRound } = SHEETS[shown];
    /** @param {string} label @param {string} name @param {number | string | undefined} round @param {boolean} current */
    const chip = (label, name, round, current) => {
      const href = `#/tournament/${tournament.id}/print/${name}${round ? `/${round}` : ""}`;
      return tabLink(label, href, current);
    };
    const kinds = SHEET_NAMES.map((name) => chip(t(`desk.sheet.${name}`), name, askedRound, name === shown));
    const back = h("a", { class: "button", href: `#/tournament/${tournament.id}` }, t("desk.back"));
    const tools = h(
      "div",
      { class: "buttons" },
      back,
      button(t("desk.tab.print"), () => print(), "primary"),
    );
    const rounds = h("nav", { class: "chips no-print", "aria-label": t("desk.tab.rounds") });
    const [title, subtitle, body] = [heading(""), h("h2"), h("div", { class: "sheet-body" })];
    this.dataset.sheet = shown;
    fill(
      this,
      h(
        "div",
        { class: "title-row no-print" },
        h("nav", { class: "chips", "aria-label": t("desk.sheets") }, ...kinds),
        tools,
      ),
      ofRound && rounds,
      h("section", { class: "card sheet" }, h("div", { class: "sheet-head" }, title, subtitle), body),
    );
    /** @type {unknown} What is on show, since a large table is too costly to draw every second. */
    let drawn;
    const render = () => {
      const { state } = tournament;
      if (drawn === state) return;
      drawn = state;
      const published = publishedRounds(tournament);
      const round = published.find((number) => String(number) === askedRound) ?? state.round;
      const when = ofRound && round ? roundName(tournament, round) : progressText(tournament);
      setText(title, state.name);
      setText(subtitle, [t(`desk.sheet.${shown}`), when, gameName(state.game)].join(" · "));
      patch(
        rounds,
        ...published.map((each) => chip(t("desk.round.short", { round: each }), shown, each, each === round)),
      );
      patch(body, ...(ofRound && !round ? [h("p", {}, t("desk.no_round"))] : draw(tournament, round)));
      this.classList.toggle("wide", (body.querySelector("tr")?.childElementCount ?? 0) > ROOMY_COLUMNS);
    };
    loadSides(tournament).then(() => {
      drawn = null;
      render();
    });
    return render;
  }
}

customElements.define("print-page", PrintPage);
