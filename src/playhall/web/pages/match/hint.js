import { announce } from "../../dom/announcer.js";
import { Emitter } from "../../emitter.js";
import { games } from "../../hall/directory.js";
import { fetchJson } from "../../hall/http.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { moveText } from "../../text/wording.js";

/** The computer's advice to someone who plays against it alone. It lasts for the turn that it was asked on. */
export class Hint {
  /** @type {Emitter<void>} */
  changed = new Emitter();
  #session;
  #match;
  #asking = false;
  /** @type {{n: number, move: string, line: string[]} | null} */
  #given = null;

  /** @param {import("../../hall/session.js").Session} session @param {import("../../hall/match.js").Match} match */
  constructor(session, match) {
    this.#session = session;
    this.#match = match;
  }

  get move() {
    const { info, state, canMove } = this.#match;
    return canMove && info.seat !== null && state.played[info.seat] === this.#given?.n ? this.#given.move : null;
  }

  /** The move and the play that the computer expects after it, or none. */
  get line() {
    return (this.move && this.#given?.line) || [];
  }

  /** What the status says in place of its usual advice. */
  get text() {
    if (this.move) return t("hint.move", { move: moveText(this.#match.info.game, this.move) });
    return this.#asking && this.#match.canMove ? t("hint.thinking") : null;
  }

  /** @param {boolean} reachable @returns {import("../../dom/button-row.js").Choice[]} Its button, if it has one. */
  choices(reachable) {
    const { info, state, canMove } = this.#match;
    const alone = info.players.every((player, seat) => (seat === info.seat ? !player?.level : player?.level));
    if (!alone || info.seat === null || state.status !== "playing") return [];
    const game = games.find(({ id }) => id === info.game);
    // A round would be over before the advice came, and in a test it would be the answer.
    if (game?.real_time || game?.needs_word_list) return [];
    const disabled = !reachable || !canMove || this.#asking || this.move !== null;
    return [{ label: t("hint.ask"), icon: "bulb", disabled, act: () => this.#ask() }];
  }

  async #ask() {
    this.#asking = true;
    this.changed.emit();
    try {
      this.#given = await fetchJson(this.#session, `/api/matches/${this.#match.id}/hint`);
      if (this.move) announce(this.text ?? "");
    } catch (error) {
      if (this.#match.canMove) this.#match.refused.emit(asRefusal(error));
    }
    this.#asking = false;
    this.changed.emit();
  }
}
