import { Emitter } from "../../emitter.js";
import { explore, fetchFrames } from "../../hall/archive.js";
import { asRefusal } from "../../hall/protocol.js";
/** @import { Moment, ReplayPart } from "../../hall/archive.js" */
/** @import { Move, Outcome, Refusal } from "../../hall/protocol.js" */

/** @typedef {{played: Move, moment: Moment, outcome: Outcome | null}} Trial A move that the match did not have. */

/** A finished match, the reader's place in it, and the line of other moves that they are trying. */
export class Replay {
  /** The frame on show, or the one from which the line on show sets out. */
  index = 0;
  /** How many of the line's moves are on show. */
  depth = 0;
  /** @type {{from: number, trials: Trial[]}} */
  line = { from: 0, trials: [] };
  /** @type {string | null} A move that the hall has yet to judge. */
  pending = null;
  /** @type {string | null} A move to point out in the position on show. */
  suggested = null;
  /** @type {Emitter<Move | null>} With the move that was made, if it was one step forward. */
  changed = new Emitter();
  /** @type {Emitter<Refusal>} */
  refused = new Emitter();
  #session;
  #turn = 0;
  #pageLength;
  /** @type {Map<number, Promise<void>>} The pages on their way, by their first frame. */
  #fetching = new Map();

  /** @param {import("../../hall/session.js").Session} session @param {ReplayPart} replay */
  constructor(session, { record, total, frames }) {
    this.#session = session;
    this.record = record;
    /** It has gaps where a page has yet to be fetched. */
    this.frames = frames;
    this.#pageLength = frames.length;
    this.last = total - 1;
    /** Whether each frame is one move, and not a round of them. */
    this.byMove = this.last === record.moves.length;
    this.hasPositions = frames[0].position !== null;
  }

  /** @returns {Trial | undefined} */
  get trial() {
    return this.line.trials[this.depth - 1];
  }

  get moment() {
    return this.trial?.moment ?? this.frames[this.index];
  }

  /** The moves that led from the frame before to the one on show. */
  get latest() {
    if (this.trial) return [this.trial.played];
    return this.record.moves.slice(this.frames[this.index - 1]?.ply ?? 0, this.moment.ply);
  }

  get outcome() {
    return this.trial ? this.trial.outcome : this.index === this.last ? this.record.outcome : null;
  }

  get atEnd() {
    return this.trial ? this.depth === this.line.trials.length : this.index === this.last;
  }

  /** @param {number} index @param {number} depth */
  goTo(index, depth = 0) {
    if (this.#missingFor(index).length) return void this.#goOnceFetched(index);
    const before = { index: this.index, depth: this.depth };
    this.index = Math.max(0, Math.min(this.last, index));
    this.depth = depth;
    this.pending = this.suggested = null;
    this.#turn++;
    const onward = depth
      ? index === before.index && depth === before.depth + 1
      : !before.depth && this.index === before.index + 1;
    this.changed.emit(onward ? (this.latest.at(-1) ?? null) : null);
  }

  /** Fetches what `goTo` would have to wait for. @param {number} index */
  async fetchFor(index) {
    await Promise.all(this.#missingFor(index).map((each) => this.#fetchPage(each - (each % this.#pageLength))));
  }

  /** A frame is shown with the moves since the one before it. @param {number} index */
  #missingFor(index) {
    const shown = Math.min(this.last, Math.floor(index));
    return [shown - 1, shown].filter((each) => each > 0 && !this.frames[each]);
  }

  /** @param {number} start */
  #fetchPage(start) {
    const page =
      this.#fetching.get(start) ??
      fetchFrames(this.#session, this.record.match, start)
        .then(({ frames }) => frames.forEach((frame, offset) => (this.frames[start + offset] = frame)))
        .finally(() => this.#fetching.delete(start));
    this.#fetching.set(start, page);
    return page;
  }

  /** @param {number} index */
  async #goOnceFetched(index) {
    const turn = ++this.#turn;
    try {
      await this.fetchFor(index);
      if (turn === this.#turn) this.goTo(index);
    } catch (error) {
      if (turn !== this.#turn) return;
      this.goTo(this.index);
      this.refused.emit(asRefusal(error));
    }
  }

  /** @param {number} index @param {string} move */
  suggest(index, move) {
    this.goTo(index);
    this.suggested = move;
    this.changed.emit(null);
  }

  forward() {
    if (this.atEnd) return;
    if (this.trial) this.goTo(this.index, this.depth + 1);
    else this.goTo(this.index + 1);
  }

  back() {
    if (this.trial) this.goTo(this.index, this.depth - 1);
    else this.goTo(this.index - 1);
  }

  /**
   * Plays a move in the position on show. The match's own move just steps on.
   * @param {string} move
   * @param {string[]} following Moves to add to the line after it, for the reader to step through.
   */
  async play(move, following = []) {
    const { index, depth, moment } = this;
    const kept = this.line.trials.slice(0, depth);
    const moves = [...this.record.moves.slice(0, this.frames[index].ply), ...kept.map(({ played }) => played)];
    const turn = ++this.#turn;
    this.pending = move;
    this.changed.emit(null);
    if (!depth && this.record.moves[moment.ply]?.move === move) return this.forward();
    try {
      const line = [...moves.map((each) => each.move), move, ...following];
      const answers = await Promise.all(
        [move, ...following].map((_, ply) =>
          explore(this.#session, this.record, line.slice(0, moves.length + ply + 1)),
        ),
      );
      if (turn !== this.#turn) return;
      const trials = answers.map((answer, ply) => {
        const [seat] = (answers[ply - 1]?.frame ?? moment).to_move;
        return {
          played: { seat, move: answer.moves[moves.length + ply] },
          moment: answer.frame,
          outcome: answer.outcome,
        };
      });
      this.line = { from: index, trials: [...kept, ...trials] };
      this.goTo(index, depth + 1);
    } catch (error) {
      if (turn !== this.#turn) return;
      this.goTo(index, depth);
      this.refused.emit(asRefusal(error));
    }
  }

  /** After a resignation, say, the last position still has moves to try. If the hall does not answer, it has none. */
  async reopenEnd() {
    if (!this.hasPositions) return;
    const moves = this.record.moves.map(({ move }) => move);
    const answer = await explore(this.#session, this.record, moves).catch((error) => void asRefusal(error));
    if (!answer || answer.outcome) return;
    const { to_move, legal, view } = answer.frame;
    this.frames[this.last] = { ...this.frames[this.last], to_move, legal, view };
  }
}
