import { onVoicesChanged, stopSpeaking } from "../../device/speech.js";
import { fill, h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { Board } from "../board.js";
import { paperOf, standingText } from "./papers.js";
import { QuestionForm } from "./question-form.js";
/** @import { Frame } from "./view.js" */

/** The spelling test: a player's present word, or else everyone's papers. */
export class SpellingBoard extends Board {
  /** @override */
  aspect = 1.1;
  /** @override */
  simultaneous = true;
  /** @override */
  aside = h("div", { class: "word-aside" }, h("p", { class: "quiet" }, t("spelling.primer")));

  #form = new QuestionForm(this);
  #papers = h("div", { class: "spelling-papers", tabindex: 0, role: "group", "aria-label": t("spelling.papers") });

  connectedCallback() {
    this.className = "card";
    onVoicesChanged(() => this.frame && this.show(this.frame), this.signal);
    this.signal.addEventListener("abort", stopSpeaking);
  }

  /** @override @param {Frame} frame */
  show(frame) {
    super.show(frame);
    const { view, seat, begun } = frame;
    const question = begun ? view.question : null;
    if (question && seat !== null) this.#form.show(frame, question, view.papers[seat].answered + 1);
    else fill(this.#papers, ...view.papers.map((_, at) => paperOf(frame, seat ? view.papers.length - 1 - at : at)));
    const scene = question ? this.#form.element : this.#papers;
    if (scene.parentNode === this) return;
    const hadFocus = this.contains(document.activeElement);
    fill(this, scene);
    if (hadFocus) this.takeFocus();
  }

  /** @override */
  takeFocus() {
    if (this.#isAsking) this.#form.takeFocus();
    else super.takeFocus();
  }

  /** @override @type {Board["remark"]} */
  remark = (text) => {
    this.#form.remark(text);
    return this.#isAsking;
  };

  /** @override */
  situation() {
    if (this.#isAsking) return { headline: t("spelling.write"), detail: t("spelling.write.detail") };
    if (this.frame?.seat === null) return { headline: t("spelling.watching"), detail: "" };
    return { headline: t("spelling.done"), detail: t("spelling.done.detail") };
  }

  /** Another's answers pass in silence, as they would talk over the dictation. @override @type {Board["narrate"]} */
  narrate = (mover) => {
    if (!this.frame || mover !== this.frame.seat) return "";
    return `${standingText(this.frame.view, mover)}. ${this.frame.view.question?.clue ?? ""}`;
  };

  /** @override @type {Board["standing"]} */
  standing = (view, seat) => standingText(view, seat);

  get #isAsking() {
    return this.#form.element.parentNode === this;
  }
}

customElements.define("spelling-board", SpellingBoard);
