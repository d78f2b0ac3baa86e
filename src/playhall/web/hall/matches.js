import { Emitter } from "../emitter.js";
import { Match } from "./match.js";
/** @import { MatchEvent, Message, Refusal, StateEvent } from "./protocol.js" */

/** The matches that this tab follows: the one on show, and the person's own for as long as they hold any news. */
export class Matches {
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {Emitter<Match>} A match that the person sat waiting for has begun: their table, a rematch or a pairing. */
  began = new Emitter();
  /** @type {Emitter<Refusal>} A command about one of the matches `elsewhere` was refused. */
  refusedElsewhere = new Emitter();
  /** @type {Emitter<void>} The hall has answered `hello`, and its snapshots are about to come. */
  resumed = new Emitter();

  /** @type {Map<string, Match>} */
  #known = new Map();
  /** @type {Set<string>} */
  #unfinished = new Set();
  /** @type {Set<string>} The person's matches that ended while another page was on show. */
  #endedUnseen = new Set();
  /** @type {Match | null} */
  #shown = null;
  /** @type {Match | null} The one on show, while it is still as the person who was here before was told it. */
  #leftBehind = null;
  #request;

  /** @param {(command: Message) => Promise<Message>} request */
  constructor(request) {
    this.#request = request;
  }

  /** The person's unfinished live match, once its snapshot has come. */
  get current() {
    return this.#underWay().find((match) => !match.days) ?? null;
  }

  /** The person's own matches that want their attention now, and whose page is not on show. */
  get elsewhere() {
    return [...this.#known.values()].filter((match) => match !== this.#shown && isLive(match));
  }

  /** The person's unfinished matches and tables, live and slow: their turn first, and then the soonest due. */
  mine() {
    return this.#underWay().sort((a, b) => urgency(a) - urgency(b) || dueTime(a) - dueTime(b));
  }

  /** The most pressing other match in which it is the person's turn. @param {Match} match */
  nextAfter(match) {
    return this.mine().find((other) => other !== match && other.canMove) ?? null;
  }

  /** Whether it is one of the person's unfinished matches or tables. @param {string} id */
  isMine(id) {
    return this.#unfinished.has(id);
  }

  /** The match, if the person is known to sit at it. @param {string} id */
  seatedAt(id) {
    const match = this.#known.get(id);
    return match?.ready && match.info.seat !== null && match !== this.#leftBehind ? match : null;
  }

  /** The person's matches whose end they have yet to see. */
  get endedUnseen() {
    return this.elsewhere.filter(({ id }) => this.#endedUnseen.has(id));
  }

  /** @param {Match} match */
  acknowledgeEnd(match) {
    this.#endedUnseen.delete(match.id);
    this.changed.emit();
  }

  /**
   * Follows a match until the signal, across reconnections.
   * @param {string} id
   * @param {AbortSignal} until
   * @param {boolean} online
   */
  show(id, until, online) {
    const match = (this.#shown = this.#get(id));
    if (online && !this.#unfinished.has(id)) match.watch();
    until.addEventListener("abort", () => {
      if (this.#shown === match) this.#shown = null;
      match.unwatch();
      if (this.#leftBehind === match) this.#known.delete(id);
      this.#prune();
      this.changed.emit();
    });
    this.acknowledgeEnd(match);
    return match;
  }

  /** @param {Message} event */
  receive(event) {
    if (event.t === "match") this.#get(event.match).describe(/** @type {Message & MatchEvent} */ (event));
    const match = this.#known.get(event.match);
    if (event.t === "state" && match?.described) this.#update(match, /** @type {Message & StateEvent} */ (event));
    // A rematch may be offered after a reload has made this tab forget the match.
    if (event.t === "state" && !match && event.status === "over" && event.offers.length) this.#get(event.match).watch();
    if (event.t === "declined") match?.declined.emit({ kind: event.kind, seat: event.seat });
  }

  /** @param {string[]} unfinished The ids that `hello` gave. */
  resume(unfinished) {
    this.#prune();
    const missed = this.elsewhere.filter(({ id }) => !unfinished.includes(id));
    this.#unfinished = new Set(unfinished);
    this.resumed.emit();
    for (const match of missed) match.watch();
    if (this.#shown && !this.#unfinished.has(this.#shown.id)) this.#shown.watch();
    for (const match of this.#known.values()) match.resume();
    this.changed.emit();
  }

  freeze() {
    for (const match of this.#known.values()) match.age.stop();
  }

  thaw() {
    for (const match of this.#known.values()) match.age.start();
  }

  /** Forgets what belonged to the person who was here before. */
  clear() {
    this.#unfinished.clear();
    this.#endedUnseen.clear();
    for (const match of this.#known.values()) if (match !== this.#shown) this.#known.delete(match.id);
    if (this.#shown) this.#shown.pending = null;
    this.#leftBehind = this.#shown;
  }

  /** @param {Match} match @param {StateEvent} state */
  #update(match, state) {
    const { rematch_of, quick, tournament, lesson, seat } = match.info;
    const called = Boolean(tournament) && seat !== null && !state.played[seat];
    const paired =
      (quick || rematch_of !== null || Boolean(lesson)) && !this.#unfinished.has(match.id) && state.ply === 0;
    const awaitedLive = match.ready ? match.state.status === "waiting" : called || paired;
    const awaited = match.days ? paired && this.#known.has(rematch_of ?? "") : awaitedLive;
    const ends = match.ready && match.state.status !== "over" && state.status === "over";
    if (ends && match !== this.#shown && !match.days) this.#endedUnseen.add(match.id);
    const released = match.days ? [] : [...state.out, ...(state.finished ?? [])];
    if (seat !== null && state.status !== "over" && !released.includes(seat)) {
      if (!this.#unfinished.has(match.id) && !match.days) this.#endedUnseen.clear();
      this.#unfinished.add(match.id);
    } else {
      this.#unfinished.delete(match.id);
    }
    if (match.ready) state.quality ??= match.state.quality;
    if (match === this.#leftBehind) this.#leftBehind = null;
    match.update(state);
    this.changed.emit();
    if (awaited && state.status === "playing" && match.info.seat !== null) this.began.emit(match);
  }

  #underWay() {
    return [...this.#unfinished].flatMap((id) => this.#known.get(id) ?? []).filter((match) => match.ready);
  }

  /** @param {string} id */
  #get(id) {
    const known = this.#known.get(id);
    if (known) return known;
    const match = new Match(id, this.#request);
    match.refused.on((refusal) => this.elsewhere.includes(match) && this.refusedElsewhere.emit(refusal));
    // A move that is refused gives the turn back, and no state says so.
    match.refused.on(() => this.changed.emit());
    this.#known.set(id, match);
    return match;
  }

  #prune() {
    for (const [id, match] of this.#known) {
      const goesOn = isLive(match) && (match.state.status !== "over" || match.state.offers.length > 0);
      const wanted = match === this.#shown || goesOn || this.#unfinished.has(id) || this.#endedUnseen.has(id);
      if (!wanted) this.#known.delete(id);
    }
  }
}

/** @param {Match} match */
function urgency({ canMove, state }) {
  if (canMove) return 0;
  return state.status === "playing" ? 1 : 2;
}

/** A live match has no date, and comes before those that have. @param {Match} match */
function dueTime({ due }) {
  return due ? Date.parse(due) : 0;
}

/** Whether it is the person's live match, or a slow one whose rematch is on offer. @param {Match} match */
function isLive(match) {
  if (!match.ready || match.info.seat === null) return false;
  return !match.days || (match.state.status === "over" && match.state.offers.length > 0);
}
