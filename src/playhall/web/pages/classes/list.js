import { fill, h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { loadWhenOnline } from "../account/loading.js";
import { PersonalPage } from "../account/personal-page.js";
import { heading, lobbyLink } from "../page.js";

/** A teacher's classes. */
export class ClassesPage extends PersonalPage {
  /** @override @param {import("../../hall/protocol.js").Me} me @param {AbortSignal} until */
  draw(me, until) {
    if (!me.teacher) return this.showNotice(t("class.all"), h("p", {}, t("class.for_teachers")), lobbyLink());
    const list = h("ul", { class: "rows" });
    const problem = h("p", { class: "problem", role: "alert" });
    fill(this, heading(t("class.all")), h("section", { class: "card" }, list, problem));
    this.setSubject(t("class.all"));
    loadWhenOnline(this.session, until, problem, async () => {
      /** @type {{class: string, name: string}[]} */
      const classes = (await this.session.request({ t: "classes" })).classes;
      fill(list, ...classes.map((each) => h("li", {}, h("a", { href: `#/class/${each.class}` }, each.name))));
    });
  }
}

customElements.define("classes-page", ClassesPage);
