import { fill, h, setText } from "../../dom/build.js";
import { tabLink } from "../../dom/buttons.js";
import { t } from "../../text/language.js";
import { heading } from "../page.js";
import { FollowedClassPage } from "./followed-page.js";
import { TABS } from "./tabs.js";

/** A class's name, its tabs, and the tab that the address names. Its argument is `ID`, `ID/TAB` or `ID/TAB/REST`. */
export class ClassPage extends FollowedClassPage {
  /** @override @param {import("../../classes/followed.js").FollowedClass} followed @param {AbortSignal} until */
  lay(followed, until) {
    const [, asked, ...rest] = this.argument.split("/");
    const names = /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS));
    const shown = names.find((name) => name === asked) ?? names[0];
    const links = names.map((name) => {
      const href = `#/class/${followed.id}/${name}`;
      return tabLink(t(`class.tab.${name}`), href, name === shown);
    });
    this.dataset.tab = shown;
    const title = heading(followed.state.name);
    followed.changed.on(() => setText(title, followed.state.name), until);
    const tabs = h("nav", { class: "chips", "aria-label": t("class.tabs") }, ...links);
    fill(this, h("div", { class: "title-row class-head" }, title, tabs), TABS[shown](followed, until, rest.join("/")));
  }
}

customElements.define("class-page", ClassPage);
