import { fill, h, setAttributes } from "../../dom/build.js";
import { VERBATIM } from "../../dom/fields.js";
import { Emitter } from "../../emitter.js";
import { t } from "../../text/language.js";
import { tilesOf } from "./folding.js";
import { tileRow } from "./tiles.js";

const KEEPS_ITS_KEYS = "input, textarea, select, button, a[href], summary, dialog, [contenteditable]";
/** The key code of every key that an input method has taken. */
const COMPOSING = 229;

/** The row being typed. A real field lies unseen on its tiles, so dead keys, IMEs and screen readers all work. */
export class Entry {
  /** @type {Emitter<void>} */
  submitted = new Emitter();
  /** @type {Emitter<void>} */
  edited = new Emitter();

  /** The letters that are tiles of their own on this board. */
  distinct = "";

  #length = 0;
  #tiles = h("div");
  #field = h("input", { type: "text", dir: "auto", ...VERBATIM, enterkeyhint: "send" });
  element = h("div", { class: "word-entry" }, this.#tiles, this.#field);

  constructor() {
    const field = this.#field;
    field.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) this.#tidy();
      this.#changed();
    });
    field.onkeydown = (event) => {
      if (event.isComposing || event.keyCode === COMPOSING) return;
      this.#tidy();
      if (event.key === "Enter" && !event.repeat) this.#submitByKey(event);
    };
    field.onkeyup = () => this.#paint();
    field.onclick = () => this.#caretToEnd();
    // A phone's own keyboard would cover ours, so it comes only when the row itself is tapped.
    if (matchMedia("(pointer: coarse)").matches) {
      field.inputMode = "none";
      field.onpointerdown = () => (field.inputMode = "text");
      field.onblur = () => (field.inputMode = "none");
    }
  }

  get letters() {
    return tilesOf(this.#field.value, this.distinct).slice(0, this.#length);
  }

  /** @param {number} length */
  setLength(length) {
    if (length === this.#length) return;
    this.#length = length;
    setAttributes(this.#field, { "aria-label": t("words.entry", { count: length }) });
    this.#paint();
  }

  /** @param {string} text */
  write(text) {
    this.#field.value = tilesOf(text, this.distinct).slice(0, this.#length).join("");
    this.#caretToEnd();
    this.#changed();
  }

  /** @param {string} letter */
  type(letter) {
    this.write(this.letters.join("") + letter);
  }

  erase() {
    this.write(this.letters.slice(0, -1).join(""));
  }

  submit() {
    this.submitted.emit();
  }

  takeFocus() {
    this.#field.focus({ preventScroll: true });
  }

  /**
   * Takes typing that nothing else on the page has a use for. Moving the focus is enough: the key then lands here.
   * @param {KeyboardEvent} event
   */
  catchStrayKey(event) {
    const { target, key } = event;
    if (!(target instanceof Element) || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"))) return;
    const owner = target.closest(KEEPS_ITS_KEYS);
    if (owner && (key === "Enter" || !owner.closest(".word-keys"))) return;
    if (!/^([\p{L}\p{M}'’-]|Dead|Process|Backspace|Enter)$/u.test(key)) return;
    this.takeFocus();
    if (key === "Enter") this.#submitByKey(event);
  }

  /** The key must not go on to press the Confirm button, which may take the focus. @param {KeyboardEvent} event */
  #submitByKey(event) {
    event.preventDefault();
    this.submit();
  }

  #tidy() {
    const text = this.letters.join("");
    if (this.#field.value !== text) this.#field.value = text;
  }

  #caretToEnd() {
    const end = this.#field.value.length;
    this.#field.setSelectionRange(end, end);
    this.#paint();
  }

  #changed() {
    this.#paint();
    this.edited.emit();
  }

  #paint() {
    const { value, selectionEnd } = this.#field;
    const row = tileRow(this.#length, this.letters);
    row.children[tilesOf(value.slice(0, selectionEnd ?? undefined), this.distinct).length]?.classList.add("caret");
    fill(this.#tiles, row);
  }
}
