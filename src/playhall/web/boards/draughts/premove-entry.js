import { announce } from "../../dom/announcer.js";
import { t } from "../../text/language.js";
import { squareName } from "../../text/notation.js";
import { seatOf } from "./drawing.js";
import { Layout } from "./layout.js";

/** A premove being entered: any own piece, and then any square, as nobody knows yet which moves will be legal. */
export class PremoveEntry {
  /** @type {number | null} */
  selected = null;
  #board;
  #redraw;

  /** @param {import("../board.js").Board} board @param {() => void} redraw */
  constructor(board, redraw) {
    this.#board = board;
    this.#redraw = redraw;
  }

  /** The squares to mark. */
  get squares() {
    return this.selected ? [this.selected] : (this.#board.frame?.premove ?? []);
  }

  /** @param {number} square @returns {import("./words.js").Role} */
  roleOf(square) {
    if (this.#board.frame?.premove?.includes(square)) return "queued";
    if (this.#canSelect(square) && !this.#couldRecaptureOn(square)) return "premovable";
    return this.selected ? "premove_target" : null;
  }

  /** @param {number} square */
  choose(square) {
    const role = this.roleOf(square);
    if (role === "premove_target") return this.goTo(square);
    this.#board.cancelled.emit();
    this.select(role === "premovable" && square !== this.selected ? square : null);
  }

  /** @param {number} square @returns {boolean} Whether there is a piece to drag. */
  lift(square) {
    if (!this.#canSelect(square)) return false;
    this.#board.cancelled.emit();
    this.select(square);
    return true;
  }

  /** @param {number} square */
  goTo(square) {
    const start = this.selected;
    if (!start || start === square) return;
    this.select(null);
    this.#board.premoved.emit([start, square]);
  }

  /** @param {number | null} square */
  select(square) {
    this.selected = square;
    this.#redraw();
    if (square) announce(t("draughts.premove_from", { square: squareName(this.#board.frame?.view, square) }));
  }

  /** Lets go of the selected piece if a new frame allows it no premove. Gives its square if so. */
  release() {
    const { selected } = this;
    if (!selected || this.#canSelect(selected)) return null;
    this.selected = null;
    return selected;
  }

  /** An own piece may be gone when the turn comes, and its taker be jumped in return. @param {number} square */
  #couldRecaptureOn(square) {
    const { selected } = this;
    return selected !== null && new Layout(this.#board.frame?.view, false).areOneJumpApart(selected, square);
  }

  /** @param {number} square */
  #canSelect(square) {
    const { frame } = this.#board;
    return Boolean(frame?.mayPremove) && seatOf(frame?.view.squares[square - 1]) === frame?.seat;
  }
}
