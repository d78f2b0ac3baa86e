import { setAttributes } from "./build.js";

/** A panel that a button opens. Escape closes it, and so do a click in it and a click or the focus elsewhere. */
export class Dropdown {
  #button;
  #panel;

  /** @param {HTMLElement} button @param {HTMLElement} panel @param {() => void} opened Fills the panel. */
  constructor(button, panel, opened) {
    this.#button = button;
    this.#panel = panel;
    panel.tabIndex = -1;
    this.#setOpen(false);
    button.onclick = () => {
      if (this.isOpen) return this.close();
      this.#setOpen(true);
      opened();
    };
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  /** @param {HTMLElement} holder Has both the button and the panel. @param {AbortSignal} signal */
  listen(holder, signal) {
    const closeIfOutside = (/** @type {Event} */ event) => event.composedPath().includes(holder) || this.close();
    addEventListener("pointerdown", closeIfOutside, { signal });
    addEventListener("focusin", closeIfOutside, { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.close(), { signal });
    // Closing first puts the focus on the button, which is where a dialog then gives it back.
    this.#panel.addEventListener("click", () => this.close(), { signal, capture: true });
  }

  close() {
    if (this.#panel.contains(document.activeElement)) this.#button.focus();
    this.#setOpen(false);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.#panel.hidden = !open;
    setAttributes(this.#button, { "aria-expanded": String(open) });
  }
}
