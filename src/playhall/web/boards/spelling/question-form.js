import { speak, stopSpeaking, voiceFor } from "../../device/speech.js";
import { h, setAttributes, setText } from "../../dom/build.js";
import { VERBATIM } from "../../dom/fields.js";
import { t } from "../../text/language.js";
import { dictation, PASS } from "./view.js";

/** Writing aids that VERBATIM does not reach: the browser's own suggestions, and Grammarly. */
const NO_SUGGESTIONS = { writingsuggestions: "false", "data-gramm": "false" };

/** Where a player hears a word, reads its clue, and writes it. */
export class QuestionForm {
  #board;
  #title = h("h2");
  #clue = h("p", { class: "spelling-clue", id: "spelling-clue", dir: "auto" });
  #listen = h("button", { type: "button", class: "button", onclick: () => this.#sayAgain() }, t("spelling.listen"));
  #note = h("p", { class: "quiet" });
  #problem = h("p", { class: "problem", id: "spelling-problem" });
  #input = h("input", {
    type: "text",
    dir: "auto",
    maxlength: 40,
    enterkeyhint: "next",
    ...VERBATIM,
    ...NO_SUGGESTIONS,
    "aria-describedby": "spelling-clue spelling-problem",
    oninput: () => this.remark(""),
  });
  #next = h("button", { class: "button primary" });
  #pass = h("button", { type: "button", class: "button", onclick: () => this.#send(PASS) }, t("spelling.pass"));
  element = h(
    "form",
    { class: "spelling-question", autocomplete: "off", onsubmit: () => this.#send(this.#input.value.trim()) },
    h("div", { class: "spelling-head" }, this.#title, this.#listen),
    this.#clue,
    h("label", { class: "field" }, t("spelling.field"), this.#input),
    this.#problem,
    h("div", { class: "buttons" }, this.#pass, this.#next),
    this.#note,
  );
  /** @type {import("./view.js").Question | null} */
  #question = null;
  #number = 0;
  #spokenNumber = 0;

  /** @param {import("../board.js").Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {import("./view.js").Frame} frame @param {import("./view.js").Question} question @param {number} number */
  show({ view, active }, question, number) {
    if (number !== this.#number) this.#input.value = "";
    this.#question = question;
    this.#number = number;
    setText(this.#title, t("spelling.number", { number, total: view.total }));
    setText(this.#clue, question.clue);
    setAttributes(this.#clue, { lang: question.language });
    setText(this.#next, t(number === view.total ? "spelling.finish" : "spelling.next"));
    for (const button of [this.#next, this.#pass]) setAttributes(button, { "aria-disabled": !active && "true" });
    const canSpeak = Boolean(question.speech && voiceFor(question.language));
    this.#listen.hidden = !canSpeak;
    const notes = [question.accents && t("spelling.accents"), !canSpeak && t("spelling.not_spoken")];
    setText(this.#note, notes.filter(Boolean).join(" "));
    if (active && canSpeak && number !== this.#spokenNumber) this.#say();
  }

  /** @param {string} text */
  remark(text) {
    setText(this.#problem, text);
  }

  takeFocus() {
    this.#input.focus({ preventScroll: true });
  }

  #say() {
    const voice = this.#question && voiceFor(this.#question.language);
    this.#spokenNumber = this.#number;
    if (voice && this.#question?.speech) speak(dictation(this.#question.speech), voice);
  }

  #sayAgain() {
    this.#say();
    this.takeFocus();
  }

  /** @param {string} answer */
  #send(answer) {
    if (!this.#board.frame?.active) return;
    this.takeFocus();
    if (!answer) return this.#board.hinted.emit(t("spelling.empty"));
    stopSpeaking();
    this.#board.moved.emit(answer);
  }
}
