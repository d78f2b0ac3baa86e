import { Emitter } from "../emitter.js";
import { fetchJson } from "../hall/http.js";
import { perSession } from "../hall/per-session.js";
import { asRefusal } from "../hall/protocol.js";
import { Tournament } from "./tournament.js";
/** @import { Refusal } from "../hall/protocol.js" */
/** @import { Session } from "../hall/session.js" */
/** @import { Draft, TournamentEvent } from "./messages.js" */

const POLL_MS = 3000;

export const tournamentsOf = perSession((session) => new Tournaments(session));

/** The tournaments that a tab knows of: the person's own, and those that it has shown. */
class Tournaments {
  /** @type {Map<string, Tournament>} */
  known = new Map();
  /** @type {Emitter<Tournament>} */
  changed = new Emitter();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.events.on((event) => event.t === "tournament" && this.#receive(/** @type {any} */ (event)));
    session.events.on((event) => event.t === "draft" && this.#receiveDraft(/** @type {any} */ (event)));
  }

  /**
   * Follows one until the signal, across reconnections. For someone who has given no name, it asks over HTTP.
   * @param {string} id
   * @param {AbortSignal} until
   * @param {(refusal: Refusal) => void} missing
   */
  follow(id, until, missing) {
    const session = this.#session;
    const explain = (/** @type {unknown} */ error) => {
      const refusal = asRefusal(error);
      if (refusal.reason === "unknown_tournament" && !until.aborted) missing(refusal);
      return refusal;
    };
    const subscribe = () =>
      session.request({ t: "follow_tournament", tournament: id }).catch((error) => {
        const { reason, params } = explain(error);
        if (reason === "too_much_work") setTimeout(() => until.aborted || subscribe(), 1000 * Number(params.seconds));
      });
    const poll = () => session.identity || this.#fetch(id).catch(explain);
    const poller = setInterval(poll, POLL_MS);
    session.matches.resumed.on(subscribe, until);
    until.addEventListener("abort", () => {
      clearInterval(poller);
      if (session.online) session.request({ t: "unfollow_tournament" }).catch(asRefusal);
    });
    if (session.online) subscribe();
    poll();
  }

  /** @param {string} id */
  async #fetch(id) {
    const state = await fetchJson(this.#session, `/api/tournaments/${id}`);
    if (!this.#session.identity) this.#receive(state);
  }

  /** @param {Draft} draft */
  #receiveDraft(draft) {
    const tournament = this.known.get(draft.tournament);
    if (!tournament) return;
    tournament.draft = draft;
    this.changed.emit(tournament);
  }

  /** @param {TournamentEvent} state */
  #receive(state) {
    const tournament = this.known.get(state.tournament) ?? new Tournament(this.#session, state);
    this.known.set(tournament.id, tournament);
    tournament.update(state);
    this.changed.emit(tournament);
  }
}
