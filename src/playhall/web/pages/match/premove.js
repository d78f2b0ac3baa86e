import { announce } from "../../dom/announcer.js";
import { Emitter } from "../../emitter.js";
import { t } from "../../text/language.js";
/** @import { Board } from "../../boards/board.js" */
/** @import { Match } from "../../hall/match.js" */
/** @import { Preferences } from "../../hall/preferences.js" */

/** A move that is queued during the opponent's turn. It is played when the turn comes, or dropped if it is not legal. */
export class Premove {
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {{spots: number[], n: number, ply: number} | null} `n` is the move's own, and `ply` when it was queued. */
  #queued = null;
  #match;
  #rules;
  #preferences;

  /** @param {Match} match @param {Board["premoves"]} rules @param {Preferences} preferences */
  constructor(match, rules, preferences) {
    this.#match = match;
    this.#rules = rules;
    this.#preferences = preferences;
  }

  /** Whether one may be queued now. */
  get allowed() {
    const { info, state, canMove } = this.#match;
    const playing = info.seat !== null && state.status === "playing";
    const confirms = info.days || this.#preferences.values.confirm_moves;
    return playing && !canMove && this.#rules !== null && !confirms;
  }

  get spots() {
    return this.#queued?.spots ?? null;
  }

  /** What the status says while one is queued. */
  get text() {
    const move = this.spots && this.#rules?.name(this.spots, this.#match.state.view);
    return move ? t("premove.queued", { move }) : null;
  }

  /** @param {number[]} spots */
  queue(spots) {
    const { info, state, pending } = this.#match;
    if (!this.allowed || info.seat === null) return;
    this.#set({ spots, n: state.played[info.seat] + (pending ? 1 : 0), ply: state.ply });
    announce(this.text ?? "");
  }

  cancel() {
    if (!this.#queued) return;
    this.#set(null);
    announce(t("premove.cancelled"));
  }

  /** Plays it or drops it, if the match has come to that. */
  follow() {
    if (!this.#queued) return;
    const { spots, n, ply } = this.#queued;
    const { info, state, turn, canMove } = this.#match;
    const overtaken = state.ply < ply || state.played[info.seat ?? 0] > n;
    if (this.allowed && !overtaken) return;
    this.#set(null);
    // After a refusal or a take-back the turn is the player's again, but not the turn that this was meant for.
    const due = canMove && turn?.n === n && !turn.byTakeBack;
    const move = due && this.#rules?.find(spots, state.view, state.legal ?? []);
    if (move) this.#match.play(move);
  }

  /** @param {{spots: number[], n: number, ply: number} | null} queued */
  #set(queued) {
    this.#queued = queued;
    this.changed.emit();
  }
}
