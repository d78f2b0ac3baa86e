import { fill, h } from "../../dom/build.js";
import { ButtonRow } from "../../dom/button-row.js";
import { Dropdown } from "../../dom/dropdown.js";
import { icon } from "../../dom/icons.js";
import { t } from "../../text/language.js";

/** @typedef {import("../../dom/button-row.js").Choice & {rare?: boolean}} Action */

const MOST_UNFOLDED = 3;

/** The buttons at the foot of a replay's panel. Where there are many, the rare ones fold away under More. */
export class ActionBar {
  #row;
  /** @type {Action[]} */
  #folded = [];
  #button = h("button", { class: "button with-icon" }, icon("more"), t("replay.more"));
  #menu = h("div", { class: "card user-menu" });
  #more = h("div", { class: "more-actions" }, this.#button, this.#menu);
  #dropdown = new Dropdown(this.#button, this.#menu, () => this.#fillMenu());

  /** @param {() => void} refuge Takes the focus when the button that had it goes. */
  constructor(refuge) {
    this.#row = new ButtonRow(refuge);
    this.element = h("div", { class: "actions" }, this.#row.element, this.#more);
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    this.#dropdown.listen(this.#more, signal);
  }

  /** @param {Action[]} actions */
  show(actions) {
    this.#folded = actions.length > MOST_UNFOLDED ? actions.filter(({ rare }) => rare) : [];
    this.#row.show(actions.filter((action) => !this.#folded.includes(action)));
    this.#more.hidden = !this.#folded.length;
  }

  #fillMenu() {
    fill(this.#menu, ...this.#folded.map(({ label, act }) => h("button", { onclick: () => act() }, label)));
  }
}
