import { h } from "../../dom/build.js";
import { openDialog } from "../../dom/dialog.js";
import { icon } from "../../dom/icons.js";
import { arrange } from "../../dom/patch.js";
import { t } from "../../text/language.js";
import { lessonOf } from "./messages.js";
import { boardTitle, Tile } from "./tile.js";
/** @import { FollowedClass } from "../../classes/followed.js" */
/** @import { WallBoard } from "./messages.js" */

/**
 * @typedef {(board: WallBoard, close: () => void) => {element: HTMLElement, show: (board: WallBoard) => void}} Controls
 * What is offered under an enlarged board.
 */

const TICK_MS = 500;

/** All the boards of a lesson, live. Any one is enlarged by a click or by Enter. */
export class Wall {
  element = h("div", { class: "lesson-wall", role: "group", "aria-label": t("lesson.wall") });
  /** @type {Map<string, Tile>} By match. */
  #tiles = new Map();
  /** @type {{match: string, tile: Tile, dialog: HTMLDialogElement, controls?: ReturnType<Controls>} | null} */
  #enlarged = null;
  #followed;
  #controls;

  /** @param {FollowedClass} followed @param {AbortSignal} until @param {Controls} [controls] */
  constructor(followed, until, controls) {
    this.#followed = followed;
    this.#controls = controls;
    followed.changed.on(() => this.#draw(), until);
    followed.lessonChanged.on(() => this.#draw(), until);
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    until.addEventListener("abort", () => {
      clearInterval(ticker);
      this.#enlarged?.dialog.close();
    });
    this.#draw();
  }

  /** @param {string} match */
  #enlarge(match) {
    const board = this.#boardOf(match);
    if (!board) return;
    const close = () => dialog.close();
    const tile = new Tile(h("div"));
    const controls = this.#controls?.(board, close);
    const dialog = openDialog(
      boardTitle(board),
      h("button", { class: "tool", "aria-label": t("lesson.close"), onclick: close }, icon("cross")),
      tile.element,
      controls?.element,
    );
    dialog.classList.add("enlarged-board");
    dialog.classList.toggle("with-controls", Boolean(controls));
    dialog.addEventListener("close", () => this.#enlarged?.dialog === dialog && (this.#enlarged = null));
    this.#enlarged = { match, tile, dialog, controls };
    this.#drawEnlarged();
  }

  /** @param {string} match */
  #boardOf(match) {
    return lessonOf(this.#followed).boards.find((board) => board.match === match);
  }

  #draw() {
    const { boards } = lessonOf(this.#followed);
    this.#tiles = new Map(boards.map(({ match }) => [match, this.#tiles.get(match) ?? this.#newTile(match)]));
    const tiles = [...this.#tiles.values()];
    tiles.forEach((tile, index) => tile.show(boards[index]));
    const elements = tiles.map(({ element }) => element);
    arrange(this.element, elements);
    this.#drawEnlarged();
  }

  /** @param {string} match */
  #newTile(match) {
    return new Tile(h("button", { type: "button", "aria-haspopup": "dialog", onclick: () => this.#enlarge(match) }));
  }

  #drawEnlarged() {
    if (!this.#enlarged) return;
    const { match, tile, dialog, controls } = this.#enlarged;
    const board = this.#boardOf(match);
    if (!board) return dialog.close();
    tile.show(board);
    controls?.show(board);
  }

  #tick() {
    const { online, stalled } = this.#followed.session;
    if (!online || stalled) return;
    for (const tile of this.#tiles.values()) tile.tick();
    this.#enlarged?.tile.tick();
  }
}
