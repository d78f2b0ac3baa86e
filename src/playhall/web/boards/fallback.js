import { playSound } from "../device/sound.js";
import { fill, h, setText } from "../dom/build.js";
import { ButtonRow } from "../dom/button-row.js";
import { t } from "../text/language.js";
import { Board } from "./board.js";
import { MoveField } from "./move-field.js";

/** Plays any game: its own drawing in text, and a button for each move or a field to type one in. */
export class FallbackBoard extends Board {
  #drawing = h("pre", { tabindex: 0, role: "group", "aria-label": t("fallback.board") });
  #moves = new ButtonRow(() => this.#drawing.focus({ preventScroll: true }));
  #field = new MoveField(this);

  connectedCallback() {
    this.className = "card";
    fill(this, this.#drawing, this.#moves.element, this.#field.element);
  }

  /** @override @param {import("./board.js").Frame} frame */
  show(frame) {
    const { view, legal, active, pending, moved } = frame;
    this.#field.show(frame);
    super.show(frame);
    if (moved) playSound("move");
    setText(this.#drawing, typeof view.text === "string" ? view.text : JSON.stringify(view, null, 2));
    const offered = active || pending !== null ? (legal ?? []) : [];
    this.#moves.show(
      offered.map((move) => ({
        label: move,
        primary: move === (pending ?? frame.suggested),
        disabled: !active,
        act: () => this.moved.emit(move),
      })),
    );
    this.#moves.element.hidden = !this.#field.element.hidden && !offered.length;
  }

  /** @override */
  advice() {
    return t(this.frame?.legal ? "fallback.choose" : "fallback.type");
  }
}

customElements.define("fallback-board", FallbackBoard);
