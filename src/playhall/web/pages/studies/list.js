import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { problemLine } from "../../dom/lines.js";
import { shownName } from "../../hall/real-names.js";
import { t } from "../../text/language.js";
import { momentText } from "../../text/moment.js";
import { loadWhenOnline } from "../account/loading.js";
import { PersonalPage } from "../account/personal-page.js";
import { heading } from "../page.js";
import { rescuedComments } from "./rescued.js";
import { askForChapters } from "./uploads.js";

/**
 * @typedef {object} ListedStudy
 * @property {string} study
 * @property {string} name
 * @property {{id: number, name: string}} author
 * @property {import("./followed.js").Access} access
 * @property {string} changed_at
 * @property {number} chapters
 */

/** The reader's own studies, those for their classes, and the public ones. */
export class StudiesPage extends PersonalPage {
  /** @override */
  drawStranger() {
    this.afterSignIn(t("study.title"), t("study.needs_name"), t("name.action"), () => {});
  }

  /** @override @param {import("../../hall/protocol.js").Me} me @param {AbortSignal} until */
  draw(me, until) {
    const { session } = this;
    const create = () => askForChapters(session, { study: null }, ({ study }) => go(`/study/${study}`));
    /** @type {("mine" | "classes" | "public")[]} */
    const shelves = me.user.pupil ? ["classes", "mine", "public"] : ["mine", "classes", "public"];
    fill(
      this,
      h("div", { class: "title-row" }, heading(t("study.title")), button(t("study.new"), create, "primary")),
      rescuedComments(session, until),
      ...shelves.map((shelf) => this.#shelf(shelf, until)),
    );
    this.setSubject(t("study.title"));
  }

  /** An empty one is left out, unless it is the reader's own. @param {"mine" | "classes" | "public"} shelf @param {AbortSignal} until */
  #shelf(shelf, until) {
    const list = h("ul", { class: "class-list" });
    const problem = problemLine();
    const empty = h("p", { class: "quiet", hidden: true }, t("study.none"));
    let page = 0;
    const load = () =>
      loadWhenOnline(this.session, until, problem, async () => {
        more.hidden = true;
        const reply = await this.session.request({ t: "studies", shelf, page });
        const added = /** @type {ListedStudy[]} */ (reply.studies).map((study) => card(study, shelf === "mine"));
        list.append(...added);
        if (page++) added[0]?.querySelector("a")?.focus();
        more.hidden = !reply.more;
        empty.hidden = shelf !== "mine" || added.length > 0;
        element.hidden = shelf !== "mine" && !list.children.length && !reply.more;
      });
    const more = button(t("study.more"), load);
    const parts = [h("h2", {}, t(`study.shelf.${shelf}`)), list, empty, more, problem];
    const element = h("section", { class: "stack study-shelf", hidden: shelf !== "mine" }, ...parts);
    void load();
    return element;
  }
}

/** @param {ListedStudy} study @param {boolean} own */
function card({ study, name, author, access, changed_at, chapters }, own) {
  const about = [
    own ? t(`study.access.${access}`) : shownName(author),
    t("study.chapter_count", { count: chapters }),
    momentText(changed_at, { dateStyle: "medium" }),
  ];
  const content = [h("h3", { dir: "auto" }, name), h("p", { class: "quiet" }, about.join(" · "))];
  return h("li", {}, h("a", { class: "card", href: `#/study/${study}` }, ...content));
}

customElements.define("studies-page", StudiesPage);
