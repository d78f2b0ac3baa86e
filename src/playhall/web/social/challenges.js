import { Emitter } from "../emitter.js";
import { offerAccount } from "../sign-in/account-offer.js";
/** @import { Message } from "../hall/protocol.js" */
/** @import { Challenge } from "./messages.js" */

/** The person's open challenges, incoming and outgoing. */
export class Challenges {
  /** @type {Map<Challenge["challenge"], Challenge>} Those to a live match, which want an answer now. */
  open = new Map();
  /** @type {Map<Challenge["challenge"], Challenge>} Those to a slow match, which the hall keeps for two weeks. */
  stored = new Map();
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {Emitter<Challenge>} One to a live match has come, or gone out. */
  arrived = new Emitter();
  /** @type {Emitter<{challenge: Challenge, reason: string}>} One has come to nothing, and not by this tab's doing. */
  lapsed = new Emitter();
  /** @type {Emitter<string>} The id of the match that one has led to. */
  accepted = new Emitter();

  #session;
  /** @type {WeakSet<Challenge>} */
  #dismissed = new WeakSet();
  #matchIsDue = false;

  /** @param {import("../hall/session.js").Session} session */
  constructor(session) {
    this.#session = session;
    session.events.on((event) => this.#receive(event));
    session.matches.changed.on(() => this.#findMatch());
    session.changed.on(() => session.online || this.#forget("offline"));
    session.matches.resumed.on(() => {
      this.stored.clear();
      this.#forget(null);
    });
  }

  /** @param {number} user @param {Record<string, unknown>} settings */
  async send(user, settings) {
    const { match } = await this.#session.request({ t: "challenge", user, ...settings });
    if (match) this.accepted.emit(match);
  }

  /** @param {Challenge} challenge */
  async accept({ challenge, days }) {
    if (days && !(await offerAccount(this.#session))) return;
    const { match } = await this.#session.request({ t: "answer", challenge, accept: true });
    if (days && match) this.accepted.emit(match);
  }

  /**
   * Withdraws one's own, or declines another's.
   * @param {Challenge} challenge
   */
  dismiss(challenge) {
    this.#dismissed.add(challenge);
    const command = challenge.outgoing ? { t: "withdraw" } : { t: "answer", accept: false };
    return this.#session.request({ ...command, challenge: challenge.challenge });
  }

  /** @param {Message} event */
  #receive(event) {
    if (event.t === "challenge_closed") return this.#close(event.challenge, event.busy ? "busy" : event.reason);
    if (event.t !== "challenged" && event.t !== "challenge_sent") return;
    const challenge = /** @type {Message & Challenge} */ ({ ...event, outgoing: event.t === "challenge_sent" });
    (challenge.days ? this.stored : this.open).set(challenge.challenge, challenge);
    this.changed.emit();
    if (!challenge.days) this.arrived.emit(challenge);
  }

  /** @param {Challenge["challenge"]} id @param {string} reason */
  #close(id, reason) {
    if (this.stored.delete(id)) this.changed.emit();
    const challenge = this.open.get(id);
    if (!challenge) return;
    this.open.delete(id);
    if (reason === "accepted") this.#matchIsDue = true;
    else if (!this.#dismissed.has(challenge)) this.lapsed.emit({ challenge, reason });
    this.changed.emit();
    this.#findMatch();
  }

  /** The match's snapshot may come before or after the word that the challenge was accepted. */
  #findMatch() {
    const match = this.#session.matches.current;
    if (!this.#matchIsDue || match?.state.status !== "playing") return;
    this.#matchIsDue = false;
    this.accepted.emit(match.id);
  }

  /** @param {string | null} reason Null if there is nothing to explain. */
  #forget(reason) {
    if (reason && this.#session.identity) for (const id of [...this.open.keys()]) this.#close(id, reason);
    if (!this.#session.identity) this.stored.clear();
    this.open.clear();
    this.#matchIsDue = false;
    this.changed.emit();
  }
}
