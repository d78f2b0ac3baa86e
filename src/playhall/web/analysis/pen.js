import { announce } from "../dom/announcer.js";
import { t } from "../text/language.js";
import { readComment, toggled, writeComment } from "./shapes.js";
/** @import { Colour, Shape } from "./shapes.js" */

/** By the keys held down: none, Shift, Alt, both. */
export const COLOURS = /** @type {const} */ (["G", "R", "B", "Y"]);

/**
 * Draws arrows and circles on the board: with the right button at any time, and while it has a `colour`, with a finger,
 * the left button or the keyboard, in place of moving.
 */
export class Pen {
  /** @type {Colour | null} */
  colour = null;
  #bench;
  /** @type {{from: string, to: string, colour: Colour, pointer: number} | null} */
  #stroke = null;
  /** @type {string | null} The first of two spots that are chosen one after the other. */
  #chosen = null;

  /** @param {import("../pages/replay/tools.js").Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    const { board, replay, signal } = bench;
    const first = { capture: true, signal };
    board.addEventListener("pointerdown", (event) => this.#press(event), first);
    board.addEventListener("click", (event) => this.#click(event), first);
    board.addEventListener("contextmenu", (event) => replay.editable && event.preventDefault(), { signal });
    addEventListener("pointermove", (event) => this.#drag(event), { signal });
    addEventListener("pointerup", (event) => this.#release(event), { signal });
    addEventListener("pointercancel", (event) => this.#release(event), { signal });
    replay.changed.on(() => (this.#stroke = this.#chosen = null), signal);
  }

  /** @param {Colour | null} colour Null puts the pen down. */
  take(colour) {
    if (colour === this.colour) return;
    this.colour = colour;
    this.#chosen = null;
    const { board, refresh } = this.#bench;
    if (board.frame) board.show({ ...board.frame, moved: null });
    refresh();
    // On a phone the colours are a scroll away from the board.
    if (colour) board.scrollIntoView({ block: "nearest" });
  }

  /** Any spot can be drawn on, though the board has marked those from which no move begins as disabled. */
  render() {
    const { board } = this.#bench;
    board.toggleAttribute("data-drawing", this.colour !== null);
    if (this.colour) for (const spot of board.querySelectorAll(".spot")) spot.setAttribute("aria-disabled", "false");
  }

  /** @returns {Shape[]} What is half drawn. */
  get sketch() {
    const { from, to, colour } = this.#stroke ?? { from: this.#chosen, to: this.#chosen, colour: this.colour };
    return from && to && colour ? [{ colour, spots: [...new Set([from, to])], faint: true }] : [];
  }

  /** @param {(shapes: Shape[]) => Shape[]} change */
  redraw(change) {
    const { replay } = this.#bench;
    const { text, shapes } = readComment(replay.node.comment);
    const drawn = change(shapes);
    if (replay.edit({ op: "comment", path: replay.path, comment: writeComment(text, drawn) }))
      announce(t("analysis.shapes", { count: drawn.length }));
  }

  /** @param {EventTarget | null} target */
  #spotOf(target) {
    const spot = target instanceof HTMLElement && target.dataset.spot;
    return spot ? this.#bench.board.spotName(Number(spot)) : null;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const from = this.#spotOf(event.target);
    const held = COLOURS[Number(event.shiftKey || event.ctrlKey) + 2 * Number(event.altKey || event.metaKey)];
    const colour = this.colour ?? (event.button === 2 ? held : null);
    if (!from || !colour || !this.#bench.replay.editable) return;
    event.stopPropagation();
    this.#stroke = { from, to: from, colour, pointer: event.pointerId };
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, clientX, clientY }) {
    if (pointerId !== this.#stroke?.pointer) return;
    const to = this.#spotOf(document.elementFromPoint(clientX, clientY));
    if (!to || to === this.#stroke.to) return;
    this.#stroke.to = to;
    this.#bench.refresh();
  }

  /** Letting go away from any spot draws nothing. @param {PointerEvent} event */
  #release({ pointerId, type, button, clientX, clientY }) {
    if (pointerId !== this.#stroke?.pointer) return;
    const { from, colour } = this.#stroke;
    const to = type === "pointerup" && this.#spotOf(document.elementFromPoint(clientX, clientY));
    this.#stroke = null;
    if (to === from && button !== 2) this.#choose(to, colour);
    else if (to) this.#draw(from, to, colour);
    this.#bench.refresh();
  }

  /** A click made with the keyboard has no `detail`. Any other has been seen as a press. @param {MouseEvent} event */
  #click(event) {
    if (!this.colour) return;
    event.stopPropagation();
    const spot = this.#spotOf(event.target);
    if (spot && !event.detail) this.#choose(spot, this.colour);
    this.#bench.refresh();
  }

  /** @param {string} spot @param {Colour} colour */
  #choose(spot, colour) {
    if (this.#chosen) return this.#draw(this.#chosen, spot, colour);
    this.#chosen = spot;
    announce(t("analysis.draw_next"));
  }

  /** @param {string} from @param {string} to @param {Colour} colour */
  #draw(from, to, colour) {
    this.#chosen = null;
    this.redraw((shapes) => toggled(shapes, { colour, spots: [...new Set([from, to])] }));
  }
}
