/**
 * A record's moves and variations as a tree. A node's *path* is the list of moves from the start, and its first child
 * is its main line. Every change is an `Operation`, which is plain JSON and can be sent.
 */
import { Emitter } from "../emitter.js";
import { Refusal } from "../hall/protocol.js";

/**
 * @typedef {object} RecordedMove A move of a record's JSON.
 * @property {number} seat
 * @property {string} move
 * @property {string[]} [marks]
 * @property {string} [before]
 * @property {string} [comment]
 * @property {RecordedMove[][]} [variations]
 */
/**
 * @typedef {object} GameRecord A record's JSON, as docs/programmer/records.md describes it. Its other fields are passed on.
 * @property {string} game
 * @property {RecordedMove[]} moves
 * @property {string | null} [position]
 * @property {string} [comment]
 * @property {Record<string, string>} [tags]
 * @property {Record<string, import("../hall/protocol.js").OptionValue>} [options]
 * @property {({name: string} | null)[]} [players]
 * @property {import("../hall/protocol.js").Outcome | null} [outcome]
 * @property {number | null} [seed]
 */
/**
 * A change to the move at the end of `path`. `add` takes two seats to alternate unless it is given `seat`. `promote`
 * puts the innermost variation that the move lies in first at its fork; repeated, it makes it the main line.
 * @typedef {{op: "add", path: string[], seat?: number, before?: string}
 *   | {op: "delete" | "promote", path: string[]}
 *   | {op: "comment", path: string[], comment: string}
 *   | {op: "marks", path: string[], marks: string[]}} Operation
 */

/** What an edit may not go beyond. A record that is already larger is still read whole. */
export const LIMITS = { moves: 3000, plies: 1000, nesting: 30, comment: 4000 };

export class MoveNode {
  ply = 0;
  /** The move's number on a scoresheet. */
  round = 0;
  seat = 0;
  /** @type {MoveNode[]} */
  children = [];
  /** @type {string[]} */
  marks = [];
  before = "";
  /** With its arrows and circles, which `shapes.js` takes apart. */
  comment = "";

  /** @param {MoveNode | null} parent Null for the start, which has no move. @param {number} seat @param {string} move */
  constructor(parent, seat, move) {
    this.parent = parent;
    this.seat = seat;
    this.move = move;
    if (!parent) return;
    this.ply = parent.ply + 1;
    this.round = parent.round + Number(!parent.parent || seat <= parent.seat);
  }

  /** The nodes from the first move to this one. */
  get ancestry() {
    const nodes = [];
    for (let node = /** @type {MoveNode} */ (this); node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  get path() {
    return this.ancestry.map(({ move }) => move);
  }

  /** This node and the main line after it. */
  get onward() {
    const nodes = [];
    for (let node = /** @type {MoveNode} */ (this); node; node = node.children[0]) nodes.push(node);
    return nodes;
  }

  /** This node and all that follow it, each before its children. */
  get subtree() {
    const nodes = [/** @type {MoveNode} */ (this)];
    for (const node of nodes) nodes.push(...node.children);
    return nodes;
  }

  /** The first move of each variation that this node lies in, the innermost last. None on the main line. */
  get branches() {
    return this.ancestry.filter((node) => node.parent?.children[0] !== node);
  }

  /** @param {string} move */
  child(move) {
    return this.children.find((node) => node.move === move);
  }
}

export class MoveTree {
  root = new MoveNode(null, 1, "");
  /** How many moves it holds. */
  size = 0;
  /** Goes up with every change. */
  version = 0;
  /** @type {Emitter<Operation>} With the very object that `apply` was given, if it changed anything. */
  edited = new Emitter();
  /** @type {Emitter<void>} After `reset`. */
  replaced = new Emitter();

  /** @param {GameRecord} record */
  constructor(record) {
    /** The record's other fields, such as `tags`, which may be changed in place. */
    this.header = record;
    this.reset(record);
  }

  /**
   * Takes another version of the record. A node whose path is in both stays the same object. Lines that begin with the
   * same move become one, with the comments of both.
   * @param {GameRecord} record
   */
  reset(record) {
    const former = new Map(this.root.subtree.map((node) => [node, node.children]));
    for (const node of former.keys()) Object.assign(node, { children: [], marks: [], before: "", comment: "" });
    /** @param {MoveNode} parent @param {RecordedMove[]} line */
    const graft = (parent, line) => {
      for (const { seat, move, marks = [], before = "", comment = "", variations = [] } of line) {
        let node = parent.child(move);
        if (!node) {
          node = former.get(parent)?.find((each) => each.move === move) ?? new MoveNode(parent, seat, move);
          parent.children.push(node);
        }
        node.marks = [...new Set([...node.marks, ...marks])];
        node.before = joined(node.before, before);
        node.comment = joined(node.comment, comment);
        // A variation that repeats this move must not come before the line's own next move.
        for (const variation of variations) waiting.push([parent, variation]);
        parent = node;
      }
    };
    /** @type {[MoveNode, RecordedMove[]][]} */
    const waiting = [[this.root, record.moves]];
    for (const [parent, line] of waiting) graft(parent, line);
    this.header = { ...record, moves: [], comment: "" };
    this.root.comment = record.comment ?? "";
    this.size = this.root.subtree.length - 1;
    this.version++;
    this.replaced.emit();
  }

  /** @returns {GameRecord} */
  toRecord() {
    const [first] = this.root.children;
    return { ...this.header, comment: this.root.comment, moves: first ? written(first) : [] };
  }

  /** @param {string[]} path */
  at(path) {
    const node = this.nearest(path);
    return node.ply === path.length ? node : undefined;
  }

  /** The last node that the tree has along a path. @param {string[]} path */
  nearest(path) {
    let node = this.root;
    for (const move of path) {
      const next = node.child(move);
      if (!next) break;
      node = next;
    }
    return node;
  }

  /**
   * Tells whether anything changed, which it does not if the path has gone. Throws a `Refusal` beyond the `LIMITS`.
   * @param {Operation} operation
   */
  apply(operation) {
    const node = this.at(operation.op === "add" ? operation.path.slice(0, -1) : operation.path);
    if (!node || !this.#change(node, operation)) return false;
    this.version++;
    this.edited.emit(operation);
    return true;
  }

  /** @param {MoveNode} node For `add`, the one before the new move. @param {Operation} operation */
  #change(node, operation) {
    switch (operation.op) {
      case "add": {
        const move = operation.path.at(-1);
        if (move === undefined || node.child(move)) return false;
        within("moves", this.size + 1);
        within("plies", node.ply + 1);
        within("nesting", node.children.length && node.branches.length + 1);
        const added = new MoveNode(node, operation.seat ?? node.children.at(0)?.seat ?? 1 - node.seat, move);
        added.before = operation.before ?? "";
        node.children.push(added);
        this.size++;
        return true;
      }
      case "delete":
        if (!node.parent) return false;
        node.parent.children = node.parent.children.filter((each) => each !== node);
        this.size -= node.subtree.length;
        return true;
      case "promote": {
        const branch = node.branches.at(-1);
        if (!branch?.parent) return false;
        branch.parent.children = [...new Set([branch, ...branch.parent.children])];
        return true;
      }
      case "comment":
        if (node.comment === operation.comment) return false;
        if (operation.comment.length > node.comment.length) within("comment", operation.comment.length);
        node.comment = operation.comment;
        return true;
      case "marks":
        if (!node.parent || String(node.marks) === String(operation.marks)) return false;
        node.marks = [...operation.marks];
        return true;
    }
  }
}

/**
 * The operations that would bring a node back, with all that follows it and in its place. Ask before deleting it.
 * @param {MoveNode} top
 */
export function restoring(top) {
  /** @type {Operation[]} */
  const operations = [];
  for (const { path, seat, marks, before, comment } of top.subtree) {
    operations.push({ op: "add", path, seat, ...(before && { before }) });
    if (marks.length) operations.push({ op: "marks", path, marks });
    if (comment) operations.push({ op: "comment", path, comment });
  }
  const siblings = top.parent?.children ?? [];
  if (siblings.at(-1) !== top)
    for (const { path } of siblings.slice(0, siblings.indexOf(top) + 1).reverse())
      operations.push({ op: "promote", path });
  return operations;
}

/** @param {keyof typeof LIMITS} limit @param {number} amount */
function within(limit, amount) {
  if (amount > LIMITS[limit]) throw new Refusal({ reason: `analysis_${limit}`, params: { limit: LIMITS[limit] } });
}

/** @param {string} one @param {string} other */
function joined(one, other) {
  return [...new Set([one, other])].filter(Boolean).join(" ");
}

/** @param {MoveNode} first @returns {RecordedMove[]} */
function written(first) {
  return first.onward.map((node) => {
    const { seat, move, marks, before, comment } = node;
    const [main, ...others] = node.parent?.children ?? [];
    return {
      seat,
      move,
      ...(marks.length > 0 && { marks }),
      ...(before && { before }),
      ...(comment && { comment }),
      ...(node === main && others.length > 0 && { variations: others.map(written) }),
    };
  });
}
