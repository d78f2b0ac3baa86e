import { Component } from "../dom/component.js";
import { Emitter } from "../emitter.js";

/**
 * Everything that a board is told. It knows nothing of the hall, so a replay can feed it frames as well.
 * @template [View=any]
 * @typedef {object} Frame
 * @property {View} view
 * @property {number | null} seat Whose side it is seen from. Null for a spectator.
 * @property {string[] | null} legal The moves of the seat to move. Null where a move is free text.
 * @property {boolean} active Whether the viewer may move now.
 * @property {string | null} pending The viewer's move, while it is not yet acknowledged.
 * @property {import("../hall/protocol.js").Move | null} moved The one move since the frame before, to animate.
 */

/** What a match needs of a board. Each game's board extends it, and has a line in the registry. */
export class Board extends Component {
  /** Width over height. */
  aspect = 1;
  /** @type {Emitter<string>} The viewer has made a move. */
  moved = new Emitter();
  /** @type {Emitter<string>} The viewer tried something that is no move; the text says why. */
  hinted = new Emitter();
  /** @type {Frame | null} */
  frame = null;

  /** @param {Frame} frame */
  show(frame) {
    this.frame = frame;
  }

  takeFocus() {
    const stop = this.querySelector("[tabindex='0']");
    if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
  }

  /** What the viewer should do, when it is their turn. */
  advice() {
    return "";
  }

  /** @type {(view: any) => string} What the last move did, in words. */
  effects = () => "";

  /** @type {(view: any, seat: number) => string} A seat's side and score, in words. */
  standing = () => "";

  /** @type {(view: any, seat: number) => Element | string} The emblem beside a player's name. */
  token = (_, seat) => String(seat + 1);
}
