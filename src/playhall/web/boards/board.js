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
 * @property {boolean} [predicted] Whether `view` is the board's own prediction, with the pending move made.
 * @property {boolean} [mayPremove] Whether the viewer may queue a move now.
 * @property {number[] | null} [premove] The spots of the move that is queued.
 * @property {import("../hall/protocol.js").Move | null} moved The one move since the frame before, to animate.
 * @property {number} [mover] The seat that the viewer moves for, if it is not `seat`.
 * @property {string | null} [suggested] A legal move to point out, as a hint or as the better one.
 * @property {boolean} [replayed] Whether this is a moment of a finished match.
 * @property {boolean} begun False while the match waits for its players.
 * @property {boolean} [live] Whether the match is being played now.
 * @property {string} title The game's name.
 * @property {string[]} names Each seat's player.
 * @property {() => Promise<any>} reference Fetches the game's public material. Only for a game that has some.
 */

/**
 * How the spots that were chosen for a premove are read.
 * @typedef {object} PremoveRules
 * @property {(spots: number[], view: any) => string} name
 * @property {(spots: number[], view: any, legal: string[]) => string | null} find The one legal move that fits.
 */

/** What a match needs of a board. Each game's board extends it, and has a line in the registry. */
export class Board extends Component {
  /** Width over height. */
  aspect = 1;
  /** Whether the seats play at the same time, so that there are no turns to speak of. */
  simultaneous = false;
  /** Whether every seat sees the same, so that two can play at one screen without handing it over. */
  hidesNothing = false;
  /** Whether a turn with one legal move may be played for the viewer. */
  hasForcedMoves = false;
  /** @type {PremoveRules | null} Null if the board takes no premoves. */
  premoves = null;
  /** @type {HTMLElement | null} What the panel shows in place of the list of moves. */
  aside = null;
  /** @type {Emitter<string>} The viewer has made a move. */
  moved = new Emitter();
  /** @type {Emitter<number[]>} The viewer has chosen the spots of a premove. */
  premoved = new Emitter();
  /** @type {Emitter<void>} The viewer has clicked away a move that is queued, or that awaits their confirmation. */
  cancelled = new Emitter();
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

  /**
   * The status during play, if whose turn it is will not do.
   * @returns {{headline: string, detail: string, tone?: "calm" | "turn"} | null}
   */
  situation() {
    return null;
  }

  /** @type {(view: any, move: string) => any} The view after a legal move, to show until the hall's comes. Or null. */
  predict = () => null;

  /** @type {(mover: number) => string | null} The latest move in words, if its notation will not do. */
  narrate = () => null;

  /** @type {(text: string) => boolean} Shows a refusal or a hint, and tells whether it did. If not, the panel does. */
  remark = () => false;

  /** @type {(view: any) => string} What the last move did, in words. */
  effects = () => "";

  /** @type {(view: any, seat: number) => string} A seat's colour or side, if the game names them. */
  sideName = () => "";

  /** @type {(view: any, seat: number) => string} A seat's side and score, in words. */
  standing = () => "";

  /** @type {(spot: number) => string} What moves, arrows and circles call a spot. */
  spotName = String;

  /** @type {(view: any, seat: number) => Element | string} The emblem beside a player's name. */
  token = (_, seat) => String(seat + 1);
}
