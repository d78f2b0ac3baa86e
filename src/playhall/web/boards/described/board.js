import { playSound } from "../../device/sound.js";
import { announce } from "../../dom/announcer.js";
import { fill, h, setAttributes, setText, svg } from "../../dom/build.js";
import { ButtonRow } from "../../dom/button-row.js";
import { t } from "../../text/language.js";
import { Board } from "../board.js";
import { MoveField } from "../move-field.js";
import { motionWanted } from "../playback.js";
import { Spots } from "../spots.js";
import { DescribedDrawing } from "./drawing.js";
import { Entry } from "./entry.js";
import { Layout } from "./layout.js";
import { drawPiece } from "./pieces.js";
import { arrivals } from "./view.js";
import { cellLabel, counterText, effects, sideName, standing } from "./words.js";
/** @import { View } from "./view.js" */
/** @typedef {import("../board.js").Frame<View>} Frame */

/** The share of the height that the cells take. The rest is for counters and buttons. */
const CELLS_SHARE = 0.86;
const NARROWEST = 0.7;

/** The board of a game that describes its own as data. */
export class DescribedBoard extends Board {
  /** @override */
  effects = effects;
  /** @override */
  sideName = sideName;
  /** @override */
  standing = standing;
  /** @type {{plan: string, drawing: DescribedDrawing, spots: Spots} | null} */
  #parts = null;
  #entry = new Entry([], []);
  /** @type {string | null} The cell under the pointer or the focus. */
  #aimed = null;
  #surface = h("div", { class: "board" });
  #counters = h("p", { class: "counters" });
  #buttons = new ButtonRow(() => this.takeFocus());
  #field = new MoveField(this);
  #extras = h(
    "div",
    { class: "under-board", hidden: true },
    this.#counters,
    this.#buttons.element,
    this.#field.element,
  );

  /** @param {View} view */
  constructor(view) {
    super();
    const { width, height } = new Layout(view, null);
    this.aspect = Math.max(NARROWEST, (CELLS_SHARE * width) / height);
    this.hidesNothing = view.hides_nothing ?? false;
  }

  connectedCallback() {
    fill(this, this.#surface, this.#extras);
    this.onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Escape") return;
      this.#entry.path = [];
      this.#offer();
    };
  }

  /** @override @param {Frame} frame */
  show(frame) {
    const before = this.frame;
    this.#field.show(frame);
    super.show(frame);
    const { view, moved, active, legal } = frame;
    const { drawing } = this.#partsFor(frame);
    drawing.paint(view);
    if (before && moved) {
      playSound("move");
      if (motionWanted()) drawing.animate(arrivals(before.view, view, moved.move), view.gravity ?? false);
    }
    // An offer or an absence also brings a frame, and must not undo a half-entered move.
    const same =
      active && before?.active && JSON.stringify([view, legal]) === JSON.stringify([before.view, before.legal]);
    if (!same) this.#entry = new Entry(active ? legal : [], view.clicks ?? []);
    const shared = (view.counters ?? []).filter(({ seat }) => seat === undefined);
    setText(this.#counters, shared.map(counterText).join(" · "));
    this.#offer();
  }

  /** @override */
  advice() {
    if (this.#entry.targets.size) return t("described.advice");
    return t(this.frame?.legal ? "fallback.choose" : "fallback.type");
  }

  /** @override @param {View} view @param {number} seat */
  token = ({ sides = [] }, seat) =>
    sides[seat]
      ? svg("svg", { viewBox: "-45 -44 90 90", "aria-hidden": "true" }, drawPiece(sides[seat]))
      : String(seat + 1);

  /** Builds them afresh if the cells are no longer where they were. @param {Frame} frame */
  #partsFor({ view, seat }) {
    const layout = new Layout(view, seat);
    const plan = JSON.stringify([[...layout.centres], view.style, view.lines, view.columns, view.rows]);
    if (this.#parts?.plan === plan) return this.#parts;
    const hadFocus = this.#surface.contains(document.activeElement);
    const drawing = new DescribedDrawing(view, layout);
    const rows = layout.spots();
    const spots = new Spots(t("described.board"), rows, (index) => this.#choose(view.cells[index].name));
    spots.rest(rows[0][0].id);
    for (const [index, button] of spots.buttons) {
      for (const event of ["pointerenter", "focus"])
        button.addEventListener(event, () => this.#aim(view.cells[index].name));
      for (const event of ["pointerleave", "blur"]) button.addEventListener(event, () => this.#aim(null));
    }
    this.#surface.style.width = `${100 * Math.min(1, (CELLS_SHARE * layout.width) / layout.height / this.aspect)}%`;
    fill(this.#surface, drawing.element, spots.element);
    if (hadFocus) this.takeFocus();
    return (this.#parts = { plan, drawing, spots });
  }

  /** @param {string} cell */
  #choose(cell) {
    if (!this.frame?.active) return this.cancelled.emit();
    const wasFresh = !this.#entry.path.length;
    const move = this.#entry.choose(cell);
    this.#aimed = null;
    this.#offer();
    const { path, targets } = this.#entry;
    if (move !== null) this.moved.emit(move);
    else if (path.length && targets.size) announce(t("described.targets", { cell, cells: [...targets].join(", ") }));
    else if (path.length) announce(t("fallback.choose"));
    else if (wasFresh) this.hinted.emit(t("described.no_move"));
  }

  /** @param {string | null} cell */
  #aim(cell) {
    this.#aimed = cell;
    this.#tint();
  }

  /** Shows and says what can be clicked now. */
  #offer() {
    if (!this.frame || !this.#parts) return;
    const { view, suggested } = /** @type {Frame} */ (this.frame);
    const { path, targets, buttons } = this.#entry;
    for (const [index, button] of this.#parts.spots.buttons) {
      const cell = view.cells[index];
      const [open, chosen] = [targets.has(cell.name), path.includes(cell.name)];
      const move = open ? this.#entry.moveAt(cell.name) : null;
      const action = move === null ? t("described.can_choose") : t("described.plays", { move });
      setAttributes(button, {
        "aria-label": cellLabel(cell, open ? action : null),
        "aria-disabled": String(!open && !chosen),
        "aria-pressed": chosen && "true",
      });
    }
    this.#buttons.show(
      buttons.map((move) => ({ label: move, primary: move === suggested, act: () => this.moved.emit(move) })),
    );
    // Once there, the room stays, so that the board does not jump from turn to turn.
    if (buttons.length || this.#counters.textContent || !this.#field.element.hidden) this.#extras.hidden = false;
    this.#tint();
  }

  #tint() {
    if (!this.frame) return;
    const { view, suggested, pending } = /** @type {Frame} */ (this.frame);
    const { path, targets } = this.#entry;
    const cellsOf = (/** @type {string | null | undefined} */ move) =>
      new Set((view.clicks ?? []).flatMap((clicks) => (clicks.move === move ? clicks.cells : [])));
    const aimed = this.#aimed !== null && targets.has(this.#aimed) ? this.#aimed : null;
    const [sent, pointed] = [cellsOf(pending), cellsOf(suggested)];
    const alike = cellsOf(aimed === null ? null : this.#entry.moveAt(aimed));
    this.#parts?.drawing.tint((name) => {
      if (path.includes(name) || sent.has(name)) return "chosen";
      if (path.length && targets.has(name)) return "target";
      if (name === aimed || alike.has(name)) return "aimed";
      return pointed.has(name) ? "suggested" : null;
    });
  }
}

customElements.define("described-board", DescribedBoard);
