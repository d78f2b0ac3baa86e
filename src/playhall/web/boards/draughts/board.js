import { playSound } from "../../device/sound.js";
import { announce } from "../../dom/announcer.js";
import { fill, setAttributes, svg } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { squareName, squareNames } from "../../text/notation.js";
import { Board } from "../board.js";
import { motionWanted, Playback } from "../playback.js";
import { Spots } from "../spots.js";
import { underWay } from "./crowning.js";
import { watchDrags } from "./drag.js";
import { DraughtsDrawing, piece, seatOf } from "./drawing.js";
import { Entry } from "./entry.js";
import { jumping, STEP_MS } from "./jumping.js";
import { Layout } from "./layout.js";
import { predict } from "./prediction.js";
import { PremoveEntry } from "./premove-entry.js";
import { TypedSquares } from "./typing.js";
import { effects, sideName, squareLabel, standing } from "./words.js";

/**
 * @typedef {object} DraughtsView
 * @property {string} position
 * @property {number} size
 * @property {number[][]} [cells]
 * @property {string[]} [labels]
 * @property {string} [capture_mark]
 * @property {{crowns_in_capture?: boolean}} [play]
 * @property {string[]} colours
 * @property {number} top
 * @property {string} squares
 * @property {number[]} score
 * @property {{path: number[], captured: number[], crowned: boolean} | null} last
 * @property {import("./entry.js").Route[]} routes
 */
/** @typedef {import("../board.js").Frame<DraughtsView>} Frame */

export class DraughtsBoard extends Board {
  /** @override */
  effects = effects;
  /** @override */
  sideName = sideName;
  /** @override */
  standing = standing;
  /** @override */
  predict = predict;
  /** @override */
  hasForcedMoves = true;
  /** @override */
  hidesNothing = true;
  /** @override @type {import("../board.js").PremoveRules} */
  premoves = {
    name: ([start, end], view) => t("draughts.premove", { start: squareName(view, start), end: squareName(view, end) }),
    find: ([start, end], view, legal) => new Entry(legal, view.routes).onlyMove(start, end),
  };
  /** @type {{drawing: DraughtsDrawing, spots: Spots} | null} */
  #parts = null;
  #entry = new Entry([], []);
  #premoveEntry = new PremoveEntry(this, () => this.#label());
  #playback = new Playback(() => this.#paint());

  connectedCallback() {
    this.className = "board";
    this.onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Escape") return;
      if (this.frame?.active) this.#select([]);
      else this.#premoveEntry.select(null);
    };
    this.signal.addEventListener("abort", () => this.#playback.stop());
  }

  /** @override @param {Frame} frame */
  show(frame) {
    const before = this.frame;
    super.show(frame);
    if (!this.#parts || before?.seat !== frame.seat) this.#parts = this.#build(frame);
    const { view, moved } = frame;
    const enteredByHand = moved?.move === this.#entry.finished?.move;
    this.#renewEntry(frame, before);
    this.#label();

    if (before && moved && view.last && !enteredByHand) {
      const played = this.#playback.add(jumping(this.#parts.drawing, before.view, view.last));
      if (!played) playSound(view.last.captured.length ? "capture" : "move");
    } else if (!this.#playback.playing || view.squares !== before?.view.squares) {
      this.#playback.skip();
    }
  }

  /** @override */
  advice() {
    if (this.#entry.path.length > 1) return t("draughts.keep_jumping");
    return t(this.#entry.mustCapture ? "draughts.must_capture" : "draughts.advice");
  }

  /** @override @param {DraughtsView} view @param {number} seat */
  token = (view, seat) =>
    svg("svg", { viewBox: "-45 -43 90 90", "aria-hidden": "true" }, piece(view.colours[seat], false));

  /** @param {Frame} frame @param {Frame | null} before */
  #renewEntry({ view, pending, predicted, active, legal }, before) {
    const selected = this.#premoveEntry.release();
    const awaitsHall = pending !== null && !predicted;
    // An offer or an absence also brings a frame, and must not undo a half-entered move.
    if (view.position === before?.view.position && (awaitsHall || (active && before.active))) return;
    this.#entry = active || awaitsHall ? new Entry(legal ?? [], view.routes) : new Entry([], []);
    if (awaitsHall) this.#entry.path = this.#entry.routeOf(pending)?.path ?? [];
    // A piece that was picked up for a premove stays in the hand when the turn comes.
    else if (selected && this.#entry.origins.includes(selected)) this.#entry.path = [selected];
  }

  /** @param {Frame} frame */
  #build({ view, seat }) {
    const layout = new Layout(view, view.top === (seat ?? 0));
    const drawing = new DraughtsDrawing(layout, view.colours);
    const spots = new Spots(t("draughts.board"), layout.spots(), (square) => this.#choose(square));
    spots.rest(layout.squares.find((square) => seatOf(view.squares[square - 1]) === (seat ?? 0)) ?? 1);
    const scaled = (/** @type {{x: number, y: number}} */ { x, y }) => ({ x: x * layout.extent, y: y * layout.extent });
    watchDrags(spots.element, {
      lift: (square) => this.#lift(square),
      carry: (square, point) => drawing.carry(square, square === this.#inHand ? scaled(point) : null),
      drop: (square, point) => {
        drawing.carry(square, null);
        const target = point && layout.squareAt(scaled(point));
        if (target && this.frame?.active) this.#goTo(target, false);
        else if (target) this.#premoveEntry.goTo(target);
      },
    });
    const typed = new TypedSquares(layout.byName);
    spots.element.onkeydown = (event) => this.#type(event, typed);
    fill(this, drawing.element, spots.element);
    return { drawing, spots };
  }

  get #inHand() {
    return this.#entry.path.at(-1) ?? this.#premoveEntry.selected;
  }

  /** @param {KeyboardEvent} event @param {TypedSquares} typed */
  #type(event, typed) {
    // A replay has its own uses for letters.
    if (this.frame?.replayed || event.altKey || event.ctrlKey || event.metaKey) return;
    const { used, square } = typed.press(event.key);
    if (used) event.preventDefault();
    if (!square) return;
    this.#parts?.spots.buttons.get(square)?.focus();
    if (square !== this.#inHand) this.#choose(square);
  }

  /** @param {number} square */
  #choose(square) {
    if (!this.frame?.active) return this.#premoveEntry.choose(square);
    const { path, origins, mustCapture } = this.#entry;
    if (this.#goTo(square, true)) return;
    if (square === path.at(-1)) return this.#select(path.length > 1 ? path : []);
    if (origins.includes(square)) return this.#select([square]);
    this.#select([]);
    if (seatOf(this.frame.view.squares[square - 1]) === (this.frame.mover ?? this.frame.seat)) {
      this.hinted.emit(t(mustCapture ? "draughts.must_capture" : "draughts.blocked"));
    }
  }

  /** @param {number} square */
  #lift(square) {
    if (!this.frame?.active) return this.#premoveEntry.lift(square);
    if (square !== this.#entry.path.at(-1) && this.#entry.origins.includes(square)) this.#select([square]);
    return square === this.#entry.path.at(-1);
  }

  /** @param {number[]} path */
  #select(path) {
    this.#entry.path = path;
    this.#label();
    this.#playback.skip();
    const { targets } = this.#entry;
    if (!targets.length) return;
    const view = this.frame?.view;
    announce(
      t("draughts.targets", { square: squareName(view, path[path.length - 1]), squares: squareNames(view, targets) }),
    );
  }

  /**
   * Moves the selected piece there, or asks by which way. Tells whether it did either.
   * @param {number} square @param {boolean} sliding False if the piece was carried there.
   */
  #goTo(square, sliding) {
    const { path } = this.#entry;
    const longer = this.#entry.pathTo(square);
    if (!longer) {
      const ambiguous = this.#entry.isAmbiguous(square);
      if (ambiguous) this.hinted.emit(t("draughts.several_routes"));
      return ambiguous;
    }
    this.#select(longer);
    playSound(this.#entry.jumped.length ? "capture" : "move");
    const route = this.#entry.finished;
    if (route) this.moved.emit(route.move);
    // Last, because a man that the move has crowned is a new piece in the drawing.
    if (sliding && motionWanted()) this.#parts?.drawing.slide(path[path.length - 1], square, STEP_MS);
    return true;
  }

  /** The buttons always stand for the latest state, even while the drawing catches up. */
  #label() {
    if (!this.frame || !this.#parts) return;
    const { path, targets, ends, origins } = this.#entry;
    const { active } = this.frame;
    const view = { ...this.frame.view, squares: underWay(this.frame.view, path) };
    for (const [square, button] of this.#parts.spots.buttons) {
      const selected = square === this.#inHand;
      const movable = active && (selected || (origins.includes(square) && view.squares[square - 1] !== "."));
      const target = targets.includes(square) || ends.has(square);
      const role = target ? "target" : movable ? "movable" : this.#premoveEntry.roleOf(square);
      setAttributes(button, {
        "aria-label": squareLabel(view, square, role),
        "aria-disabled": String(!role),
        "aria-pressed": (role === "movable" || role === "premovable") && String(selected),
        "data-role": role,
      });
    }
    this.#parts.drawing.showPremove(this.#premoveEntry.squares);
  }

  #paint() {
    if (!this.frame) return;
    const { view, pending, predicted, active, legal, suggested } = /** @type {Frame} */ (this.frame);
    const { path, targets, origins, jumped, mustCapture } = this.#entry;
    const pointed = suggested && path.length < 2 && new Entry(legal ?? [], view.routes).routeOf(suggested);
    this.#parts?.drawing.paint({
      squares: underWay(view, path),
      jumped,
      arrows: pointed ? [pointed.path] : [],
      marks: {
        ...(path.length < 2 && { last: view.last?.path ?? [], taken: view.last?.captured ?? [] }),
        selected: path,
        target: targets,
        forced: active && mustCapture && path.length < 2 ? origins : [],
        pending: pending ? (predicted && view.last ? view.last.path : path).slice(-1) : [],
      },
    });
  }
}

customElements.define("draughts-board", DraughtsBoard);
