import { fill, h } from "../../dom/build.js";
import { tabLink } from "../../dom/buttons.js";
import { t } from "../../text/language.js";
import { PersonalPage } from "../account/personal-page.js";
import { heading } from "../page.js";
import { TABS } from "./tabs.js";

/** The club's tabs, and the one that the address names. Its argument is empty, `TAB` or `TAB/REST`. */
export class ClubPage extends PersonalPage {
  /** @override @param {import("../../hall/protocol.js").Me} _me @param {AbortSignal} until */
  draw(_me, until) {
    const [asked, ...rest] = this.argument.split("/");
    const names = /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS));
    const shown = names.find((name) => name === asked) ?? names[0];
    const links = names.map((name) => tabLink(t(`club.tab.${name}`), `#/club/${name}`, name === shown));
    const tabs = h("nav", { class: "chips", "aria-label": t("club.tabs") }, ...links);
    const head = h("div", { class: "title-row class-head no-print" }, heading(t("club.title")), tabs);
    fill(this, head, TABS[shown](this.session, until, rest.join("/")));
    this.setSubject(t("club.title"));
  }
}

customElements.define("club-page", ClubPage);
