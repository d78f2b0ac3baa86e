/**
 * A tree of moves and the reader's place in it. `node` is on show, `path` leads to it and `moment` is its position.
 * `show`, `goTo` and `play` move about, `edit` changes the tree as the reader, and `tree.apply` or `tree.reset` does so
 * for someone else. `analysis/open.js` makes one, from a match or from any record.
 */
import { MoveTree } from "./tree.js";
import { Emitter } from "../emitter.js";
import { explore, fetchFrames } from "../hall/archive.js";
import { asRefusal } from "../hall/protocol.js";
/** @import { GameRecord, MoveNode, Operation } from "./tree.js" */
/** @import { Moment, ReplayPart } from "../hall/archive.js" */
/** @import { Move, Outcome, Refusal } from "../hall/protocol.js" */

export class Replay {
  /** @type {string | null} A move that the hall has yet to judge. */
  pending = null;
  /** @type {string | null} A move to point out in the position on show. */
  suggested = null;
  /** Whether comments, marks and the order of lines may be changed. Moves can be tried either way. */
  editable = true;
  /** @type {import("./draft.js").Draft | null} If the tab is what keeps the analysis. */
  draft = null;
  /** @type {Emitter<Move | null>} What is on show. With the move that was made, if it was one step forward. */
  changed = new Emitter();
  /** @type {Emitter<void>} The tree has changed: once for a run of edits. */
  revised = new Emitter();
  /** @type {Emitter<Refusal>} */
  refused = new Emitter();
  #session;
  #turn = 0;
  #pageLength;
  /** @type {Map<number | MoveNode, Promise<void>>} On their way: pages by their first frame, and positions by node. */
  #fetching = new Map();
  /** The start and the match's own moves. A match in rounds has a node for each round. */
  #played;
  /** @type {WeakMap<MoveNode, {frame: Moment, outcome: Outcome | null}>} The positions that the match did not have. */
  #explored = new WeakMap();
  /** @type {MoveNode | null} Where the reader is going, while its position is fetched. */
  #wanted = null;
  #revising = false;

  /**
   * @param {import("../hall/session.js").Session} session @param {ReplayPart} replay
   * @param {GameRecord | null} source The tree, if there is more to it than the match's moves.
   */
  constructor(session, { record, total, frames }, source = null) {
    this.#session = session;
    this.record = record;
    /** It has gaps where a page has yet to be fetched. */
    this.frames = frames;
    this.#pageLength = frames.length;
    /** If not, `record` has no id and no moves, and stands only for the start and the players. */
    this.isMatch = Boolean(record.match);
    /** Whether each frame is one move, and not a round of them. */
    this.byMove = total - 1 === record.moves.length;
    this.hasPositions = this.byMove && frames[0].position !== null;
    this.tree = new MoveTree(source ?? this.#plainRecord(total));
    this.node = this.tree.root;
    // The start counts as the move of the seat that does not begin.
    this.node.seat = frames[0].to_move?.[0] ? 0 : 1;
    this.#played = this.node.onward.slice(0, total);
    this.tree.edited.on(() => this.#revise());
    this.tree.replaced.on(() => this.#revise());
  }

  /** @param {number} total @returns {GameRecord} */
  #plainRecord(total) {
    const { record, frames, byMove } = this;
    const moves = Array.from({ length: total - 1 }, (_, index) => ({
      seat: byMove ? record.moves[index].seat : 0,
      move: (byMove && record.moves[index].move) || "",
      comment: frames[index + 1]?.comment ?? "",
    }));
    const { game, position, options, outcome } = record;
    const players = record.players?.map((player) => player && { name: player.name });
    return { game, position, options, players, outcome, moves, comment: frames[0].comment ?? "" };
  }

  get path() {
    return this.node.path;
  }

  /** What the slider runs along, from the start: a match's own moves, or else the main line. */
  get line() {
    return this.isMatch ? this.#played : this.tree.root.onward;
  }

  get last() {
    return this.line.length - 1;
  }

  /** The place on `line` that is on show, or from which the variation on show sets out. */
  get index() {
    const { line } = this;
    let { node } = this;
    while (node.parent && line[node.ply] !== node) node = node.parent;
    return node.ply;
  }

  /** How many moves away from `line` the reader is. */
  get depth() {
    return this.node.ply - this.index;
  }

  /** Whether the match itself had this move. @param {MoveNode} node */
  wasPlayed(node) {
    return this.#played[node.ply] === node;
  }

  get moment() {
    return this.#explored.get(this.node)?.frame ?? this.frames[this.node.ply];
  }

  /** @returns {Move[]} The moves that led from the frame before to the one on show. */
  get latest() {
    const { seat, move, ply } = this.node;
    if (!this.wasPlayed(this.node)) return [{ seat, move }];
    return this.record.moves.slice(this.frames[ply - 1]?.ply ?? 0, this.moment.ply);
  }

  get outcome() {
    return this.node === this.#played.at(-1) ? this.record.outcome : (this.#explored.get(this.node)?.outcome ?? null);
  }

  /** Stepping on from a move of the match follows the match, even if a variation has been made the main line. */
  #after(/** @type {MoveNode} */ node) {
    return (this.wasPlayed(node) && this.#played[node.ply + 1]) || node.children.at(0);
  }

  get atEnd() {
    return !this.#after(this.node);
  }

  /** The tree as a record. It keeps its result only while its main line is the match. */
  toRecord() {
    const record = this.tree.toRecord();
    const strayed = this.isMatch && this.tree.root.onward.at(-1) !== this.#played.at(-1);
    return strayed ? { ...record, outcome: null } : record;
  }

  /** @param {number} index A place on `line`. */
  goTo(index) {
    void this.show(this.#at(index));
  }

  /** @param {number} index */
  #at(index) {
    return this.line[Math.max(0, Math.min(this.last, Math.floor(index)))];
  }

  /** Goes there: at once if its position is known. A failure is told through `refused`. @param {MoveNode} node */
  async show(node) {
    const turn = ++this.#turn;
    if (this.#missingFor(node).length) {
      this.#wanted = node;
      try {
        // A key that is held down asks only for the position at which it is let go.
        if (this.hasPositions && this.#fetching.size) await Promise.allSettled(this.#fetching.values());
        if (turn === this.#turn) await this.#fetch(node);
      } catch (error) {
        if (turn !== this.#turn) return;
        this.#arrive(this.node);
        return this.refused.emit(asRefusal(error));
      }
      if (turn !== this.#turn) return;
    }
    this.#arrive(node);
  }

  /** @param {MoveNode} node */
  #arrive(node) {
    const onward = node.parent === this.node;
    this.node = node;
    this.pending = this.suggested = this.#wanted = null;
    this.changed.emit(onward ? (this.latest.at(-1) ?? null) : null);
    // If this fails, so does the step itself, which says why.
    if (this.hasPositions) this.fetchNext().catch(asRefusal);
  }

  /** Fetches what `goTo` would have to wait for. @param {number} index */
  fetchFor(index) {
    return this.#fetch(this.#at(index));
  }

  /** Fetches what `forward` would have to wait for. */
  fetchNext() {
    return this.#fetch(this.#after(this.node) ?? this.node);
  }

  /** A frame is shown with the moves since the one before it. @param {MoveNode} node @returns {(number | MoveNode)[]} */
  #missingFor(node) {
    if (!this.wasPlayed(node)) return this.#explored.has(node) ? [] : [node];
    const missing = [node.ply - 1, node.ply].filter((each) => each > 0 && !this.frames[each]);
    return missing.map((each) => each - (each % this.#pageLength));
  }

  /** @param {MoveNode} node */
  async #fetch(node) {
    const fetches = this.#missingFor(node).map((what) => {
      const fetching = this.#fetching.get(what) ?? this.#ask(what).finally(() => this.#fetching.delete(what));
      this.#fetching.set(what, fetching);
      return fetching;
    });
    await Promise.all(fetches);
  }

  /** @param {number | MoveNode} what */
  async #ask(what) {
    if (typeof what !== "number") return void this.#explored.set(what, await this.#explore(what.path));
    const { frames } = await fetchFrames(this.#session, this.record.match, what);
    frames.forEach((frame, offset) => (this.frames[what + offset] = frame));
  }

  /** @param {string[]} moves */
  #explore(moves) {
    return explore(this.#session, this.record, moves);
  }

  /** @param {number} index @param {string} move */
  suggest(index, move) {
    this.goTo(index);
    this.suggested = move;
    this.changed.emit(null);
  }

  forward() {
    const next = this.#after(this.#wanted ?? this.node);
    if (next) void this.show(next);
  }

  back() {
    void this.show((this.#wanted ?? this.node).parent ?? this.tree.root);
  }

  /** Goes to the line above or below: at this move's fork, or else the one just ahead, or else the last. @param {-1 | 1} step */
  switchLine(step) {
    const node = this.#wanted ?? this.node;
    const nearby = [node, this.#after(node), ...node.ancestry.reverse()];
    const branch = nearby.find((each) => Number(each?.parent?.children.length) > 1);
    const lines = branch?.parent?.children ?? [];
    if (branch) void this.show(lines[(lines.indexOf(branch) + step + lines.length) % lines.length]);
  }

  /** Tells whether all were within the tree's limits. If not, `refused` says why. @param {Operation[]} operations */
  edit(...operations) {
    try {
      for (const operation of operations) this.tree.apply(operation);
      return true;
    } catch (error) {
      this.refused.emit(asRefusal(error));
      return false;
    }
  }

  #revise() {
    if (this.#revising) return;
    this.#revising = true;
    queueMicrotask(() => {
      this.#revising = false;
      const heading = this.#wanted ?? this.node;
      const kept = this.tree.nearest(heading.path);
      if (kept !== heading) void this.show(kept);
      this.revised.emit();
    });
  }

  /**
   * Plays a move in the position on show. One that the tree has already just steps on.
   * @param {string} move
   * @param {string[]} following Moves to add to the line after it, for the reader to step through.
   */
  async play(move, following = []) {
    const { node, path, moment } = this;
    const line = [move, ...following];
    const turn = ++this.#turn;
    this.pending = move;
    this.changed.emit(null);
    const known = this.tree.at([...path, ...line])?.ancestry[node.ply];
    if (known) return this.show(known);
    try {
      const answers = await Promise.all(line.map((_, ply) => this.#explore([...path, ...line.slice(0, ply + 1)])));
      if (turn !== this.#turn) return;
      answers.forEach((answer, ply) => {
        const [seat] = (answers[ply - 1]?.frame ?? moment).to_move;
        this.tree.apply({ op: "add", path: answer.moves, seat });
        const added = this.tree.at(answer.moves);
        if (added && !this.wasPlayed(added))
          this.#explored.set(added, { frame: answer.frame, outcome: answer.outcome });
      });
      await this.show(this.tree.nearest(answers[0].moves));
    } catch (error) {
      if (turn !== this.#turn) return;
      this.#arrive(node);
      this.refused.emit(asRefusal(error));
    }
  }

  /** After a resignation, say, the last position still has moves to try. If the hall does not answer, it has none. */
  async reopenEnd() {
    if (!this.hasPositions) return;
    const answer = await this.#explore(this.line[this.last].path).catch((error) => void asRefusal(error));
    if (!answer || answer.outcome) return;
    const { to_move, legal, view } = answer.frame;
    this.frames[this.last] = { ...this.frames[this.last], to_move, legal, view };
  }
}
