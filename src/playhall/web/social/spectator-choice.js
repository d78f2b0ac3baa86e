import { fill, h } from "../dom/build.js";
import { HallComponent } from "../dom/component.js";
import { recall, remember } from "../forms/drafts.js";
import { t } from "../text/language.js";
import { SPECTATOR_RULES } from "./messages.js";

/** The rule last chosen for a new match, on whichever form. */
export function chosenSpectators() {
  return SPECTATOR_RULES.find((rule) => rule === recall("spectators")) ?? "anyone";
}

/** The stricter of that rule and the person's default. @param {import("../hall/session.js").Session} session */
export function spectatorRule({ me }) {
  const rules = [me?.spectators ?? "anyone", chosenSpectators()];
  return SPECTATOR_RULES[Math.max(...rules.map((rule) => SPECTATOR_RULES.indexOf(rule)))];
}

/** Who may watch a new match. Rules looser than the person's default are not offered, since the default would win. */
export class SpectatorChoice extends HallComponent {
  #select = h("select", {}, ...SPECTATOR_RULES.map((rule) => h("option", { value: rule }, t(`spectators.${rule}`))));
  #supervised = h("p", { class: "field-hint" }, t("spectators.moderators"));

  /** @param {import("../hall/session.js").Session} session */
  constructor(session) {
    super(session);
    this.#select.onchange = () => remember("spectators", this.rule);
  }

  get rule() {
    return SPECTATOR_RULES[this.#select.selectedIndex];
  }

  connectedCallback() {
    fill(this, h("label", { class: "field" }, t("spectators.label"), this.#select), this.#supervised);
    this.keepDrawn(() => this.#render(), this.session.changed);
  }

  #render() {
    this.#supervised.hidden = !this.session.hall.children;
    const usual = SPECTATOR_RULES.indexOf(this.session.me?.spectators ?? "anyone");
    for (const option of this.#select.options) option.disabled = option.index < usual;
    this.#select.selectedIndex = SPECTATOR_RULES.indexOf(spectatorRule(this.session));
  }
}

customElements.define("spectator-choice", SpectatorChoice);
