import { h, setAttributes } from "../dom/build.js";
import { dropDrafts, keepDraft } from "../forms/drafts.js";
import { t } from "../text/language.js";

/** A field to type a move in, which shows where moves are free text. */
export class MoveField {
  #board;
  #input = h("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  #submit = h("button", { class: "button primary" }, t("fallback.play"));
  element = h(
    "form",
    { class: "inline", hidden: true },
    h("label", { class: "field" }, t("fallback.move"), this.#input),
    this.#submit,
  );

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.#board = board;
    keepDraft(`move ${location.hash}`, this.#input);
    this.element.onreset = () => dropDrafts(this.element);
    this.element.onsubmit = () => {
      if (board.frame?.active && this.#input.value.trim()) board.moved.emit(this.#input.value.trim());
    };
  }

  /** To be called while the board still has the frame before. @param {import("./board.js").Frame} frame */
  show({ legal, active, moved, seat }) {
    // A refused move stays in the field, to be corrected.
    if (moved?.seat === seat && this.#input.value.trim() === this.#board.frame?.pending) this.element.reset();
    // The field stays through the others' turns, and so keeps the focus.
    if (active) this.element.hidden = legal !== null;
    setAttributes(this.#submit, { "aria-disabled": !active && "true" });
  }
}
