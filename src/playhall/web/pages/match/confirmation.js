import { Emitter } from "../../emitter.js";
/** @import { Match } from "../../hall/match.js" */
/** @import { Preferences } from "../../hall/preferences.js" */
/** @import { Turn } from "../../hall/turn.js" */

/** Holds back a move until it is confirmed: in a slow match, or if the player wishes. It lasts only for its turn. */
export class Confirmation {
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {{move: string, turn: Turn | null} | null} */
  #held = null;
  #match;
  #preferences;

  /** @param {Match} match @param {Preferences} preferences */
  constructor(match, preferences) {
    this.#match = match;
    this.#preferences = preferences;
  }

  /** The move that awaits the player's answer. */
  get move() {
    const { turn, canMove } = this.#match;
    return canMove && this.#held?.turn === turn ? this.#held.move : null;
  }

  /**
   * Plays the move, or holds it. One that is known not to be legal goes to the hall for its reason. In a live match
   * a typed move has been submitted already, and a round in real time would not wait.
   * @param {string} move
   */
  submit(move) {
    const { info, state, turn } = this.#match;
    const wished = this.#preferences.values.confirm_moves && !info.real_time;
    const holds = info.days ? (state.legal?.includes(move) ?? true) : wished && state.legal?.includes(move);
    if (!holds) return this.#match.play(move);
    this.#held = { move, turn };
    this.changed.emit();
  }

  confirm() {
    const { move } = this;
    this.#held = null;
    if (move !== null) this.#match.play(move);
  }

  cancel() {
    if (!this.#held) return;
    this.#held = null;
    this.changed.emit();
  }
}
