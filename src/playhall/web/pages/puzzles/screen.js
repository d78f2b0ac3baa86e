import { analysisAddress } from "../../analysis/open.js";
import { boardFor } from "../../boards/registry.js";
import { go } from "../../device/address.js";
import { announce } from "../../dom/announcer.js";
import { fill, h, setAttributes, setText } from "../../dom/build.js";
import { ButtonRow } from "../../dom/button-row.js";
import { HallComponent } from "../../dom/component.js";
import { changeMark, ratingMark } from "../../ratings/marks.js";
import { t } from "../../text/language.js";
import { gameName, moveText, refusalText } from "../../text/wording.js";
import { heading } from "../page.js";
import { Solving } from "./solving.js";
import { captionOf } from "./words.js";
/** @import { Choice } from "../../dom/button-row.js" */
/** @import { Move } from "../../hall/protocol.js" */

/**
 * @typedef {object} Setting
 * @property {string} title
 * @property {{label: string, act: () => unknown}} onward Offered once the puzzle has been attempted.
 * @property {HTMLElement} [below] At the foot of the panel.
 */

/** One puzzle on screen: the board, and a panel that says how it goes. */
export class PuzzleScreen extends HallComponent {
  #board;
  #setting;
  #headline = h("h2", { tabindex: -1 });
  #detail = h("p");
  #status = h("div", { class: "status" }, this.#headline, this.#detail);
  #rating = h("p", { class: "puzzle-rating" });
  #standing = h("p", { class: "quiet ellipsis" });
  #moves = h("div", { class: "puzzle-moves", role: "group", "aria-label": t("puzzle.solution") });
  #actions = new ButtonRow(() => this.takeFocus());
  #said = "";

  /** @param {import("../../hall/session.js").Session} session @param {import("./solving.js").Posed} posed @param {Setting} setting */
  constructor(session, posed, setting) {
    super(session);
    this.solving = new Solving(session, posed);
    this.#board = boardFor(posed.steps[0].view);
    this.#setting = setting;
    this.#actions.element.classList.add("actions");
  }

  connectedCallback() {
    const { signal, solving } = this;
    const title = h("div", { class: "title" }, heading(this.#setting.title), this.#rating, this.#standing);
    const parts = [title, this.#status, this.#actions.element, this.#moves, this.#setting.below];
    this.style.setProperty("--aspect", String(this.#board.aspect));
    fill(this, h("div", { class: "stage" }, this.#board), h("section", { class: "card panel" }, ...parts));
    this.#board.moved.on((move) => solving.play(move), signal);
    this.#board.hinted.on((hint) => this.remark(hint), signal);
    solving.refused.on((refusal) => this.remark(refusalText(refusal)), signal);
    solving.changed.on((moved) => this.#render(moved), signal);
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
    signal.addEventListener("abort", () => solving.stop());
    solving.begin();
  }

  takeFocus() {
    this.#board.takeFocus();
    if (!this.contains(document.activeElement)) this.#headline.focus({ preventScroll: true });
  }

  /** Says what went wrong, under the headline. @param {string} text */
  remark(text) {
    setText(this.#detail, text);
    this.#detail.classList.add("problem");
    announce(text);
  }

  /** @param {Move | null} moved */
  #render(moved) {
    const { posed, line, legal, pending, stage } = this.solving;
    const { view } = line[line.length - 1];
    const newStage = stage !== this.dataset.stage;
    const active = legal.length > 0 && !pending;
    const match = { begun: true, title: gameName(posed.game), names: [], reference: async () => null };
    this.#board.show({ ...match, view, seat: posed.seat, legal, active, pending, moved });
    setAttributes(this, { "data-puzzle": posed.puzzle, "data-stage": stage, "data-active": String(active) });
    setText(this.#standing, [posed.seat, 1 - posed.seat].map((seat) => this.#board.standing(view, seat)).join(" — "));
    this.#renderPanel();
    if (!pending) this.#narrate(moved, view);
    if (newStage && (stage === "wrong" || this.solving.solution)) {
      this.#actions.element.querySelector("button")?.focus({ preventScroll: true });
    }
  }

  #renderPanel() {
    const { rating, attempt, justRated } = this.solving;
    const { headline, detail, tone } = captionOf(this.solving, this.#board);
    setText(this.#headline, headline);
    setText(this.#detail, detail);
    this.#detail.classList.remove("problem");
    this.#status.dataset.tone = tone;
    // A provisional rating swings by hundreds, which says nothing of the solver and discourages a child.
    const change = justRated && !rating.provisional ? (attempt?.change ?? null) : null;
    fill(this.#rating, `${t("puzzle.your_rating")} `, ratingMark(rating), " ", change !== null && changeMark(change));
    this.#actions.show(this.#choices());
    this.#renderMoves();
  }

  #renderMoves() {
    const { solving } = this;
    const { solution, posed } = solving;
    if (!solution) return fill(this.#moves);
    if (!this.#moves.childElementCount) {
      const moves = solution.steps.map(({ move, seat }, index) => {
        const own = seat === posed.seat && index < solution.length;
        const onclick = () => solving.goTo(index + 1);
        return h("button", { class: own && "own", onclick }, moveText(posed.game, move));
      });
      const source = solution.match && h("a", { href: `#/replay/${solution.match}` }, t("puzzle.source"));
      fill(this.#moves, h("button", { onclick: () => solving.goTo(0) }, t("puzzle.start")), ...moves, source);
    }
    const current = solving.place === solving.played.length ? solving.place : -1;
    this.#moves.querySelectorAll("button").forEach((button, place) => {
      setAttributes(button, { "aria-current": place === current && "step" });
    });
  }

  /** @returns {Choice[]} */
  #choices() {
    const { solving } = this;
    /** @type {Choice} */
    const onward = { ...this.#setting.onward, icon: "forward" };
    /** @type {Choice} */
    const giveUp = { label: t("puzzle.give_up"), icon: "eye", act: () => solving.giveUp() };
    /** @param {() => void} act @returns {Choice} */
    const retry = (act) => ({ label: t("puzzle.retry"), icon: "undo", act: () => (act(), this.takeFocus()) });
    if (solving.solution) {
      /** @type {Choice} */
      const analyse = { label: t("puzzle.analyse"), icon: "graph", act: () => go(this.#analysisPath()) };
      return [{ ...onward, primary: true }, retry(() => solving.begin()), analyse];
    }
    if (solving.stage === "wrong") return [{ ...retry(() => solving.takeBack()), primary: true }, giveUp, onward];
    return solving.attempt ? [giveUp, onward] : [giveUp];
  }

  #analysisPath() {
    const { posed, solution } = this.solving;
    const moves = [...posed.steps, ...(solution?.steps ?? [])].flatMap(({ move }) => move ?? []);
    return analysisAddress(posed.game, posed.position, moves).slice(1);
  }

  /** @param {Move | null} moved @param {any} view */
  #narrate(moved, view) {
    const caption = `${this.#headline.textContent} ${this.#detail.textContent}`;
    const move = moved && moveText(this.solving.posed.game, moved.move);
    const played = moved && move && t("say.played", { name: this.#board.sideName(view, moved.seat), move });
    const lines = [played, played && this.#board.effects(view), caption !== this.#said && caption].filter(Boolean);
    this.#said = caption;
    if (lines.length) announce(lines.join(" "));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const { solving } = this;
    if (!step || !solving.solution || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof Element && event.target.closest("dialog, input, textarea, select")) return;
    event.preventDefault();
    solving.goTo(step < 0 ? solving.played.length - 1 : solving.place + 1);
  }
}

customElements.define("puzzle-table", PuzzleScreen);
