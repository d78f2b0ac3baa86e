import { fill, h } from "../../dom/build.js";
import { icon } from "../../dom/icons.js";
import { go } from "../../shell/address.js";
import { t } from "../../text/language.js";
import { attempt } from "../attempt.js";
import { heading, Page } from "../page.js";
import { codeForm } from "./code-form.js";
import { Setup } from "./setup.js";
import { Welcome } from "./welcome.js";

/** The lobby: choose a game, then an opponent. */
export class HomePage extends Page {
  #welcome = new Welcome(this.session);
  #problem = h("p", { class: "problem", role: "alert" });
  #computer = h("button", { class: "button primary large" }, icon("computer"), t("home.computer"));
  #noComputer = h("p", { class: "quiet" }, t("error.no_computer"));
  #setup = new Setup(() => this.#offerComputer());

  connectedCallback() {
    const invite = h("button", { class: "button primary large" }, icon("link"), t("home.invite"));
    invite.onclick = () => this.#create({}, false);
    this.#computer.onclick = () => this.#create({ bot: this.#setup.level }, true);
    fill(
      this,
      h("div", { class: "hero" }, h("div", {}, heading(t("home.title")), h("p", {}, t("home.tagline"))), this.#welcome),
      this.#setup.element,
      h(
        "div",
        { class: "ways" },
        way(t("home.alone"), this.#setup.levelPicker, this.#noComputer, this.#computer),
        way(t("home.together"), h("p", { class: "quiet" }, t("home.invite_text")), invite),
        way(t("home.invited"), codeForm(this.session, this.#welcome)),
      ),
      this.#problem,
    );
    this.#offerComputer();
  }

  #offerComputer() {
    const { computer } = this.#setup.game;
    this.#computer.disabled = this.#setup.levelPicker.hidden = !computer;
    this.#noComputer.hidden = computer;
  }

  /** @param {{bot?: number}} opponent @param {boolean} nameOptional */
  async #create(opponent, nameOptional) {
    const settings = this.#setup.settings();
    if (!settings) return;
    const refusal = await attempt(this, this.#problem, async () => {
      if (!(await this.#welcome.signIn({ nameOptional }))) return;
      const { match } = await this.session.request({ t: "create", ...settings, ...opponent });
      go(`/match/${match}`);
    });
    if (refusal?.reason === "in_match") {
      this.#problem.append(" ", h("a", { href: `#/match/${refusal.params.match}` }, t("resume.action")));
    }
    if (refusal) this.#problem.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} title @param {Node[]} content */
function way(title, ...content) {
  return h("section", { class: "card way" }, h("h2", {}, title), ...content);
}

customElements.define("home-page", HomePage);
