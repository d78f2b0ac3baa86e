import { MoveTree } from "../../analysis/tree.js";
import { asRefusal } from "../../hall/protocol.js";
/** @import { GameRecord, Operation } from "../../analysis/tree.js" */
/** @import { Message } from "../../hall/protocol.js" */
/** @import { Replay } from "../../analysis/replay.js" */
/** @import { UnsentEdits } from "./unsent.js" */

/**
 * Keeps the tree on the board equal to the hall's, plus what this tab has done to it: the author's unsent edits, or
 * the moves that a reader has tried.
 */
export class OpenChapter {
  /** @type {Replay | null} Null until the board is ready. */
  replay = null;
  #study;
  #confirmed;
  #unsent;
  /** @type {Operation[]} */
  #tried = [];
  /** @type {{path: string, comment: string} | null} The comment as it was when the typing now under way began. */
  #typedOver = null;

  /** @param {Message} event A `chapter`. @param {UnsentEdits | null} unsent Null for a reader. */
  constructor(event, unsent) {
    /** @type {string} */
    this.id = event.chapter;
    this.#study = event.study;
    this.#confirmed = new MoveTree(event.record);
    this.#unsent = unsent;
  }

  get #waiting() {
    return this.#unsent?.waiting.filter(({ chapter }) => chapter === this.id).map(({ edit }) => edit) ?? this.#tried;
  }

  get record() {
    const tree = new MoveTree(this.#confirmed.toRecord());
    try {
      for (const edit of this.#waiting) tree.apply(edit);
    } catch (error) {
      // The chapter has filled up meanwhile, which the hall will say too.
      asRefusal(error);
    }
    return tree.toRecord();
  }

  /** It listens for good, as the comment box hands over its last words when the screen goes. @param {Replay} replay */
  attach(replay) {
    this.replay = replay;
    replay.editable = Boolean(this.#unsent);
    replay.tree.edited.on((operation) => this.#made(operation));
    this.redraw();
  }

  noteTyping() {
    const node = this.replay?.node;
    if (node && this.#typedOver?.path !== String(node.path))
      this.#typedOver = { path: String(node.path), comment: node.comment };
  }

  /** @param {GameRecord} record */
  replace(record) {
    this.#confirmed.reset(record);
    this.redraw();
  }

  /** @param {Message} event A `chapter_edited`. */
  receive({ key, edit, seats }) {
    /** @type {number[]} */ (seats).forEach((seat, index) => {
      const path = edit.path.slice(0, edit.path.length - seats.length + index + 1);
      this.#confirmed.apply({ op: "add", path, seat, before: index === seats.length - 1 ? edit.before : "" });
    });
    const node = this.#confirmed.at(edit.path);
    // Two tabs' texts together may be longer than `apply` allows.
    if (edit.op === "comment" && node) node.comment = edit.comment ?? "";
    else this.#confirmed.apply({ marks: [], ...edit });
    this.#unsent?.confirm(key);
    this.redraw();
  }

  redraw() {
    const { record, replay } = this;
    const content = (/** @type {GameRecord} */ { comment, moves }) => JSON.stringify([comment, moves]);
    if (replay && content(replay.tree.toRecord()) !== content(record)) replay.tree.reset(record);
  }

  /** @param {Operation} operation */
  #made(operation) {
    if (!this.#unsent) return void this.#tried.push(operation);
    const edit = operation.op === "comment" ? { ...operation, base: this.#takeBase(operation.path) } : operation;
    this.#unsent.add({ study: this.#study, chapter: this.id, edit });
  }

  /** The comment that the author had before them. @param {string[]} path */
  #takeBase(path) {
    const typedOver = this.#typedOver;
    this.#typedOver = null;
    if (typedOver?.path === String(path)) return typedOver.comment;
    return new MoveTree(this.record).at(path)?.comment ?? "";
  }
}
