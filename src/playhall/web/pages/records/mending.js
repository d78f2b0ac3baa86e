import { MoveTree } from "../../analysis/tree.js";
import { Emitter } from "../../emitter.js";
import { Refusal } from "../../hall/protocol.js";
import { readRecords } from "../../hall/records.js";
import { writtenMove } from "../../text/notation.js";
import { messageText } from "../../text/wording.js";
import { slipOf } from "./opened.js";
/** @import { GameRecord, MoveNode } from "../../analysis/tree.js" */
/** @import { ReadGame } from "../../hall/records.js" */

const MOST_UNDONE = 10;

/**
 * Corrects a game on the board. Whatever follows the correction is given to the hall as text, to be read again: the
 * moves that fit return to the tree, and from the first that does not they stay unread.
 */
export class Mending {
  /** @type {Emitter<void>} */
  changed = new Emitter();
  #session;
  #replay;
  #draft;
  #turn = 0;

  /**
   * @param {import("../../hall/session.js").Session} session @param {import("../../analysis/replay.js").Replay} replay
   * @param {import("./opened.js").Opened} draft
   */
  constructor(session, replay, draft) {
    this.#session = session;
    this.#replay = replay;
    this.#draft = draft;
  }

  /** The last move that has been read. */
  get end() {
    const [{ tree }, { slip }] = [this.#replay, this.#draft];
    return slip ? tree.nearest(slip.path) : /** @type {MoveNode} */ (tree.root.onward.at(-1));
  }

  /** Whether this move leaves the game as it was written. @param {MoveNode} node */
  departs(node) {
    const line = [this.#replay.tree.root, ...this.end.ancestry];
    return line[node.ply - 1] === node.parent && line[node.ply] !== node;
  }

  /** The move stands for the one that was written, unless more of the game fits with it as one left out. @param {MoveNode} node */
  async correctWith(node) {
    const { slip } = this.#draft;
    const [wrong, ...later] = this.end.ancestry.slice(node.ply - 1);
    const unread = slip?.unread.trim() ?? "";
    const written = wrong
      ? this.#written(wrong)
      : slip && unread.startsWith(slip.move)
        ? slip.move
        : unread.split(/\s/)[0];
    const rest = wrong
      ? [...notesOf(wrong), ...later.map((each) => this.#withVariations(each)), unread].join(" ")
      : unread.slice(written.length);
    await this.#readOn(node.path, [rest, `${written} ${rest}`], node, wrong);
  }

  /** After the unread text has been edited. */
  readOn() {
    return this.#readOn(this.end.path, [this.#draft.slip?.unread ?? ""]);
  }

  /** Ends the game at the slip, with the unread text as a comment. */
  stopHere() {
    const { end } = this;
    const comment = `${end.comment} ${this.#draft.slip?.unread}`.trim();
    this.#remember();
    end.comment = comment;
    this.#take(this.#replay.tree.toRecord(), null);
  }

  undo() {
    const before = this.#draft.history.pop();
    if (before) this.#take({ ...before.record, outcome: this.#replay.tree.header.outcome }, before.slip);
  }

  /** @param {string[]} path @param {string[]} readings @param {MoveNode} [right] @param {MoveNode} [wrong] */
  async #readOn(path, readings, right, wrong) {
    const { tree } = this.#replay;
    const turn = ++this.#turn;
    const games = await Promise.all(readings.map((text) => this.#read(path, text)));
    if (turn !== this.#turn) return;
    const reach = games.map((game, added) => (recordOf(game)?.moves.length ?? -1) - added);
    const game = games[reach.indexOf(Math.max(...reach))];
    const read = recordOf(game);
    if (!read || read.moves.length < path.length)
      throw new Refusal({ reason: "not_converted", params: { cause: game.texts.map(messageText).join(" ") } });
    this.#remember(right);
    if (wrong) tree.apply({ op: "delete", path: wrong.path });
    // Lines that begin alike become one in the tree, so the moves that it had keep their comments and variations.
    const { moves, comment, ...header } = tree.toRecord();
    const [first, ...later] = read.moves;
    const merged = first ? [{ ...first, variations: [...(first.variations ?? []), moves] }, ...later] : moves;
    this.#take({ ...header, comment: `${comment} ${read.comment ?? ""}`.trim(), moves: merged }, slipOf(game.slip));
  }

  /** @param {string[]} path @param {string} rest */
  async #read(path, rest) {
    const { game, position } = this.#replay.record;
    const text = `[FEN "${position ?? ""}"]\n1. ${path.join(" ")} ${rest}`;
    const { games } = await readRecords(this.#session, text, { game, limit: "2" });
    if (games.length > 1) throw new Refusal({ reason: "record_several" });
    return games[0];
  }

  /** @param {MoveNode} [without] The correction itself. */
  #remember(without) {
    const [{ tree }, { history, slip }] = [this.#replay, this.#draft];
    const before = new MoveTree(tree.toRecord());
    if (without) before.apply({ op: "delete", path: without.path });
    history.push({ record: before.toRecord(), slip: slip && { ...slip } });
    history.splice(0, history.length - MOST_UNDONE);
  }

  /** @param {GameRecord} record @param {import("./opened.js").Slip | null} slip */
  #take(record, slip) {
    this.#turn++;
    this.#draft.slip = slip;
    this.#replay.tree.reset(record);
    void this.#replay.show(this.end);
    this.changed.emit();
  }

  /** @param {MoveNode} node */
  #written({ move }) {
    return writtenMove(this.#replay.moment.view, move);
  }

  /** @param {MoveNode} node @returns {string} */
  #withVariations(node) {
    const others = node.parent?.children.filter((each) => each !== node) ?? [];
    const lines = others.map((first) => {
      const later = first.onward.slice(1).map((each) => this.#withVariations(each));
      return `(${[this.#written(first), ...notesOf(first), ...later].join(" ")})`;
    });
    return [this.#written(node), ...notesOf(node), ...lines].join(" ");
  }
}

/** @param {ReadGame} game */
function recordOf({ record, slip }) {
  return record ?? slip?.record;
}

/** @param {MoveNode} node */
function notesOf({ marks, before, comment }) {
  const text = `${before} ${comment}`.trim().replaceAll("{", "(").replaceAll("}", ")");
  return text ? [...marks, `{${text}}`] : marks;
}
