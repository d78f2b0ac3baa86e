import { announce } from "../dom/announcer.js";
import { t } from "../text/language.js";
import { restoring } from "./tree.js";
/** @import { MoveNode, Operation } from "./tree.js" */

const UNDOS = 50;

/** Promoting and deleting the line on show, and bringing back what was deleted. */
export class Lines {
  #replay;
  /** @type {{path: string[], operations: Operation[]}[]} The latest last. */
  #deleted = [];
  /** @type {{move: string, count: number, from: MoveNode} | null} What has gone, until the reader moves on. */
  notice = null;

  /** @param {import("./replay.js").Replay} replay */
  constructor(replay) {
    this.#replay = replay;
    replay.changed.on(() => replay.node !== this.notice?.from && (this.notice = null));
  }

  get canPromote() {
    return this.#replay.node.branches.length > 0;
  }

  /** What a match had is not the reader's to delete. */
  get canDelete() {
    return !this.#replay.wasPlayed(this.#replay.node);
  }

  get canUndo() {
    return this.#deleted.length > 0;
  }

  promote() {
    if (!this.canPromote) return;
    this.#replay.edit({ op: "promote", path: this.#replay.path });
    announce(t(this.canPromote ? "analysis.promoted" : "analysis.made_main"));
  }

  makeMain() {
    const { node, path } = this.#replay;
    this.#replay.edit(...node.branches.map(() => /** @type {Operation} */ ({ op: "promote", path })));
    announce(t("analysis.made_main"));
  }

  remove() {
    const { node, path } = this.#replay;
    if (!this.canDelete || !node.parent || this.#replay.tree.at(path) !== node) return;
    this.#deleted = [...this.#deleted, { path, operations: restoring(node) }].slice(-UNDOS);
    this.notice = { move: node.move, count: node.subtree.length, from: node.parent };
    this.#replay.edit({ op: "delete", path });
  }

  /** If there is no room for all of it, the rest can be asked for again. */
  undo() {
    const latest = this.#deleted.at(-1);
    if (!latest || !this.#replay.edit(...latest.operations)) return;
    this.#deleted.pop();
    this.notice = null;
    void this.#replay.show(this.#replay.tree.nearest(latest.path));
  }
}
