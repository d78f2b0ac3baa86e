import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { field, option } from "../../dom/fields.js";
import { attempt } from "../../forms/attempt.js";
import { recall, remember } from "../../forms/drafts.js";
import { t } from "../../text/language.js";
import { loadWhenOnline } from "../account/loading.js";
import { PersonalPage } from "../account/personal-page.js";
import { lobbyLink } from "../page.js";
import { agreesToLockOut } from "./settings.js";
/** @import { Key } from "../../text/language.js" */

const DRAFT = "hall questions";
const QUESTIONS = /** @type {const} */ (["name", "audience", "entry"]);
const CHOICES = { audience: ["friends", "club", "school"], entry: ["code", "anyone"] };
const NAME_LENGTH = 60;

/** A new hall's three questions, one at a time. Nothing is sent until the last, and the tab keeps the answers. */
export class QuestionsPage extends PersonalPage {
  #answers = { step: 0, name: "", audience: "friends", entry: "code" };

  /** @override @param {import("../../hall/protocol.js").Me} me @param {AbortSignal} until */
  draw({ role }, until) {
    if (role !== "owner") return this.showNotice(t("set_up.title"), h("p", {}, t("error.owner_only")), lobbyLink());
    const problem = h("p", { class: "problem", role: "alert" });
    fill(this, h("h1", { class: "loading", tabindex: -1 }, t("account.loading")), problem);
    loadWhenOnline(this.session, until, problem, async () => {
      const { needs_set_up } = await this.session.request({ t: "settings" });
      if (until.aborted) return;
      if (needs_set_up) this.#ask(recall(DRAFT));
      else go("/admin/status", { replace: true });
    });
  }

  /** @param {object} [changes] */
  #note(changes) {
    remember(DRAFT, Object.assign(this.#answers, changes));
  }

  /** @param {object} [changes] */
  #ask(changes) {
    this.#note(changes);
    const { step } = this.#answers;
    const [question, last] = [QUESTIONS[step], step === QUESTIONS.length - 1];
    const problem = h("p", { class: "problem", role: "alert" });
    const form = h(
      "form",
      { class: "stack", novalidate: true },
      question === "name" ? this.#nameField() : this.#choices(question),
      h("p", { class: "quiet" }, t("set_up.later")),
      problem,
      buttonGroup(
        step > 0 && button(t("set_up.back"), () => this.#ask({ step: step - 1 })),
        h("button", { class: "button primary" }, t(last ? "set_up.finish" : "set_up.next")),
      ),
    );
    form.onsubmit = () => void (last ? attempt(form, problem, () => this.#finish()) : this.#ask({ step: step + 1 }));
    const skip = () => attempt(form, problem, () => this.#send({}, "/admin/settings"));
    const count = h("p", { class: "quiet" }, t("set_up.step", { step: step + 1, steps: QUESTIONS.length }));
    this.showNotice(
      t(`set_up.${question}`),
      form,
      h("div", { class: "spread" }, count, button(t("set_up.skip"), skip)),
    );
  }

  #nameField() {
    const input = h("input", { type: "text", autocomplete: "off", maxlength: NAME_LENGTH });
    input.value = this.#answers.name;
    input.oninput = () => this.#note({ name: input.value });
    return field(t("settings.name"), input, t("settings.name.hint"));
  }

  /** @param {keyof typeof CHOICES} question */
  #choices(question) {
    const school = question === "entry" && this.#answers.audience === "school";
    if (school) this.#note({ entry: "code" });
    const options = CHOICES[question].map((value) => {
      const input = h("input", { type: "radio", name: question, value });
      input.checked = this.#answers[question] === value;
      input.disabled = school && value === "anyone";
      input.onchange = () => this.#note({ [question]: value });
      const words = (ending = "") => t(/** @type {Key} */ (`set_up.${question}.${value}${ending}`));
      return option(words(), input, words(school ? ".school" : ".hint"));
    });
    return h("fieldset", { class: "stack", "aria-label": t(`set_up.${question}`) }, ...options);
  }

  async #finish() {
    const { name, audience, entry } = this.#answers;
    if (audience === "school" && !(await agreesToLockOut(this.session))) return;
    await this.#send({ name, audience, entry }, "/admin/ready");
  }

  /** @param {object} answers @param {string} next */
  async #send(answers, next) {
    await this.session.request({ t: "set_up", ...answers });
    remember(DRAFT, undefined);
    go(next, { replace: true });
  }
}

customElements.define("questions-page", QuestionsPage);
