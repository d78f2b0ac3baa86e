import { boardFor } from "../../boards/registry.js";
import { go } from "../../device/address.js";
import { fill, h, setText } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { signInAsGuest } from "../../sign-in/guest.js";
import { spectatorRule } from "../../social/spectator-choice.js";
import { lookUp, t } from "../../text/language.js";
import { gameName } from "../../text/wording.js";
import { heading, lobbyLink, Page } from "../page.js";
import { STEPS } from "./steps.js";
/** @import { Board } from "../../boards/board.js" */
/** @import { Step } from "./steps.js" */

/** A game's first lesson: a few positions to play, and then a match against level 1. */
export class LearnPage extends Page {
  #steps = STEPS.get(this.argument) ?? [];
  #progress = h("p", { class: "learn-progress" });
  #title = h("h2");
  #task = h("p");
  #table = h("div", { class: "learn-board" });
  #verdict = h("p", { class: "learn-verdict", role: "status" });
  #actions = buttonGroup();
  #problem = problemLine();

  connectedCallback() {
    if (!this.#steps.length) return this.showNotice(t("missing.title"), h("p", {}, t("learn.none")), lobbyLink());
    this.setSubject(t("learn.title", { game: gameName(this.argument) }));
    fill(
      this,
      heading(this.subject),
      h("section", { class: "learn-task card", "aria-live": "polite" }, this.#progress, this.#title, this.#task),
      this.#table,
      h("div", { class: "learn-answer stack" }, this.#verdict, this.#actions, this.#problem),
    );
    this.#pose(0);
  }

  /** @param {number} index */
  #pose(index) {
    const step = this.#steps[index];
    const board = boardFor(step.view);
    setText(this.#progress, t("learn.progress", { step: index + 1, steps: this.#steps.length }));
    setText(this.#title, textOf(step, "title"));
    setText(this.#task, textOf(step, "task"));
    this.#say("", "");
    fill(this.#actions);
    fill(this.#table, board);
    this.#table.style.setProperty("--aspect", String(board.aspect));
    board.moved.on((move) => this.#judge(index, board, move), board.signal);
    board.hinted.on((hint) => this.#say(hint, "retry"), board.signal);
    board.show(frameOf(step));
    return board;
  }

  /** @param {number} index @param {Board} board @param {string} move */
  #judge(index, board, move) {
    const step = this.#steps[index];
    const right = step.answers.includes(move);
    this.#say(textOf(step, right ? "right" : "retry"), right ? "right" : "retry");
    if (!step.legal.includes(move)) return;
    const view = board.predict(step.view, move);
    board.show({ ...frameOf(step), view, legal: [], active: false, moved: { seat: 0, move } });
    if (!right) this.#offer(t("learn.again"), () => this.#pose(index).takeFocus());
    else if (index + 1 < this.#steps.length) this.#offer(t("learn.next"), () => this.#pose(index + 1).takeFocus());
    else this.#offer(t("learn.play"), () => attempt(this.#actions, this.#problem, () => this.#playComputer()));
  }

  /** @param {string} text @param {"right" | "retry" | ""} tone */
  #say(text, tone) {
    setText(this.#verdict, text);
    this.#verdict.dataset.tone = tone;
  }

  /** @param {string} label @param {() => unknown} act */
  #offer(label, act) {
    const onward = button(label, act, "primary");
    fill(this.#actions, onward);
    onward.focus();
  }

  async #playComputer() {
    const { session } = this;
    if (!session.identity) await signInAsGuest(session);
    const settings = { game: this.argument, seat: 0, bot: 1, spectators: spectatorRule(session) };
    const { match } = await session.request({ t: "create", ...settings });
    go(`/match/${match}`);
  }
}

/** @param {Step} step @param {"title" | "task" | "right" | "retry"} part */
function textOf({ name }, part) {
  return lookUp(`learn.${name}.${part}`) ?? "";
}

/** @param {Step} step @returns {import("../../boards/board.js").Frame} */
function frameOf({ view, legal }) {
  const match = { begun: true, title: "", names: [], reference: async () => null };
  return { ...match, view, legal, seat: 0, active: true, pending: null, moved: null };
}

customElements.define("learn-page", LearnPage);
