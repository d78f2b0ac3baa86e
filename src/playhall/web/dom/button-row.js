import { h, setAttributes } from "./build.js";
import { icon } from "./icons.js";
import { arrange } from "./patch.js";

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {() => unknown} act
 * @property {import("./icons.js").IconName} [icon]
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 */

/** Buttons that come and go with the state, without a button vanishing in mid-click or the focus being lost. */
export class ButtonRow {
  element = h("div", { class: "buttons" });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #refuge;

  /** @param {() => void} refuge Takes the focus when the button that had it goes. */
  constructor(refuge) {
    this.#refuge = refuge;
  }

  /** @param {Choice[]} choices */
  show(choices) {
    const hadFocus = this.element.contains(document.activeElement);
    const buttons = new Map(choices.map((choice) => [choice.label, this.#button(choice)]));
    arrange(this.element, [...buttons.values()]);
    this.#buttons = buttons;
    const icons = choices.filter((choice) => choice.icon);
    this.element.classList.toggle("with-icons", icons.length > 0);
    this.element.classList.toggle("three-or-more", buttons.size >= 3);
    this.element.classList.toggle("four-or-more", buttons.size >= 4);
    if (hadFocus && !this.element.contains(document.activeElement)) this.#refuge();
  }

  /** @param {Choice} choice */
  #button(choice) {
    const button = this.#buttons.get(choice.label) ?? h("button", {}, choice.icon && icon(choice.icon), choice.label);
    // Unlike `disabled`, `aria-disabled` lets a button keep the focus.
    setAttributes(button, {
      class: ["button", choice.primary && "primary", choice.icon && "with-icon"].filter(Boolean).join(" "),
      "aria-disabled": choice.disabled && "true",
    });
    button.onclick = choice.disabled ? null : () => choice.act();
    return button;
  }
}
