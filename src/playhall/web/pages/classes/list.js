import { newCardsOf } from "../../classes/cards.js";
import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { t } from "../../text/language.js";
import { loadWhenOnline } from "../account/loading.js";
import { PersonalPage, section } from "../account/personal-page.js";
import { heading, lobbyLink } from "../page.js";
import { NAME_LENGTH, classRegisterForm } from "./register-form.js";
/** @import { Session } from "../../hall/session.js" */

/** @typedef {{class: string, name: string, pupils: number, teachers: {name: string}[]}} ListedClass */

/** A teacher's classes, and the form that makes one with its pupils. */
export class ClassesPage extends PersonalPage {
  /** @override @param {import("../../hall/protocol.js").Me} me @param {AbortSignal} until */
  draw(me, until) {
    if (!me.teacher) return this.showNotice(t("class.all"), h("p", {}, t("class.for_teachers")), lobbyLink());
    const content = h("div", { class: "stack" });
    const problem = problemLine();
    fill(this, heading(t("class.all")), content, problem);
    this.setSubject(t("class.all"));
    loadWhenOnline(this.session, until, problem, async () => {
      const classes = await listClasses(this.session);
      const name = h("input", { type: "text", dir: "auto", maxlength: NAME_LENGTH, autocomplete: "off" });
      const list = classes.length > 0 && h("ul", { class: "class-list" }, ...classes.map(classLink));
      fill(content, list, section(t("class.new"), newClassForm(this.session, name)));
      if (!list) name.focus();
    });
  }
}

/** @param {Session} session @returns {Promise<ListedClass[]>} */
export async function listClasses(session) {
  return (await session.request({ t: "classes" })).classes;
}

/** @param {ListedClass} listed */
function classLink({ class: id, name, pupils, teachers }) {
  const about = [t("class.pupils", { count: pupils }), ...teachers.map((teacher) => teacher.name)].join(" · ");
  const content = [h("h2", { dir: "auto" }, name), h("p", { class: "quiet" }, about)];
  return h("li", {}, h("a", { class: "card", href: `#/class/${id}${pupils ? "" : "/pupils"}` }, ...content));
}

/** @param {Session} session @param {HTMLInputElement} name */
function newClassForm(session, name) {
  /** @type {string | null} If its pupils are refused, the next attempt fills this class and makes no second one. */
  let made = null;

  /** @param {string[]} names */
  async function submit(names) {
    const title = name.value.trim() || t("class.unnamed");
    if (made) await session.request({ t: "change_class", class: made, name: title });
    else made = (await session.request({ t: "create_class", name: title })).class;
    if (names.length) newCardsOf(session).add((await session.request({ t: "add_pupils", class: made, names })).pupils);
    go(`/class/${made}/pupils`);
  }

  name.placeholder = t("class.unnamed");
  const options = { classId: null, action: t("class.make"), submit };
  return classRegisterForm(session, options, field(t("class.name"), name)).element;
}

customElements.define("classes-page", ClassesPage);
