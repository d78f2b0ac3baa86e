import { fill, h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { asRefusal, Refusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";

/** One of the teacher's own studies. If the class cannot read it yet, setting it shares it. */
export class StudyChoice {
  #followed;
  #select = h("select", { onchange: () => this.#describe() });
  #note = h("p", { class: "quiet", role: "status" });
  /** @type {{study: string, name: string, access: string, class: string | null}[]} */
  #studies = [];
  element = h("div", { class: "stack" }, field(t("homework.study"), this.#select), this.#note);

  /** @param {import("../../classes/followed.js").FollowedClass} followed */
  constructor(followed) {
    this.#followed = followed;
    this.#load().catch((error) => (this.#note.textContent = refusalText(asRefusal(error))));
  }

  /** The fields of `set_homework`. */
  async chosen() {
    const chosen = this.#studies[this.#select.selectedIndex];
    if (!chosen) throw new Refusal({ reason: "no_study_chosen" });
    const [{ study }, access] = [chosen, this.#accessNeeded()];
    if (access) await this.#followed.request({ t: "change_study", study, access });
    return { study };
  }

  async #load() {
    this.#studies = (await this.#followed.session.request({ t: "studies" })).studies;
    fill(this.#select, ...this.#studies.map(({ name }) => h("option", {}, name)));
    this.#describe();
  }

  /** A study is shared with one class at most, so a second class needs the link. */
  #accessNeeded() {
    const { access, class: sharedWith } = this.#studies[this.#select.selectedIndex];
    if (access === "private") return "class";
    return access === "class" && sharedWith !== this.#followed.id ? "link" : null;
  }

  #describe() {
    this.#select.disabled = !this.#studies.length;
    if (this.#select.disabled) return fill(this.#note, h("a", { href: "#/studies" }, t("homework.note.no_study")));
    const access = this.#accessNeeded();
    fill(this.#note, t("homework.note.study"), " ", access && t(`homework.note.sharing.${access}`));
  }
}
