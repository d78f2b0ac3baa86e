import { shownName } from "../hall/real-names.js";
/** @import { Session } from "../hall/session.js" */
/** @import { Board, Draft, Standing, TournamentEvent } from "./messages.js" */

/** One tournament, as the hall last described it. */
export class Tournament {
  /** @type {Map<number, Board>} */
  #boards = new Map();
  /** @type {Map<number, Standing>} */
  #entrants = new Map();
  /** @type {number | null} When the next round starts, by this page's clock. */
  nextRoundAt = null;
  /** When the latest event came, by this page's clock. */
  #toldAt = 0;
  /** Whether every board has been received. A large tournament that is not followed may have only the viewer's. */
  whole = false;
  /** @type {Draft | null} The next round before it is published, which only arbiters are sent. */
  draft = null;

  /** @param {Session} session @param {TournamentEvent} state */
  constructor(session, state) {
    this.session = session;
    this.id = state.tournament;
    this.state = state;
  }

  /** @param {TournamentEvent} state */
  update(state) {
    const now = performance.now();
    this.state = state;
    this.#toldAt = now;
    if (state.whole) this.#boards.clear();
    this.whole ||= state.whole;
    this.nextRoundAt = state.next_round_in === null ? null : now + state.next_round_in;
    this.#entrants = new Map(state.standings.map((line) => [line.entrant, line]));
    const moment = (/** @type {number | undefined} */ left) => (left === undefined ? undefined : now + left);
    for (const board of state.boards) {
      if (board.reason === "annulled") this.#boards.delete(board.board);
      else this.#boards.set(board.board, { ...board, until: moment(board.wait), claimAt: moment(board.claim_in) });
    }
  }

  get over() {
    return this.state.status === "finished" || this.state.status === "cancelled";
  }

  /** A countdown that stands still, as in a class's pause, has as long to go now as it had then. */
  get #countedFrom() {
    return this.state.counting_down ? this.#toldAt : performance.now();
  }

  /** When a timed tournament that is running ends, by this page's clock. */
  get endsAt() {
    const { status, ends_in } = this.state;
    return status === "running" && ends_in !== null ? this.#countedFrom + ends_in : null;
  }

  /** Whether a timed tournament is too near its end for another match to begin. */
  get pairingClosed() {
    const { status, pairing_closes_in } = this.state;
    return (
      status === "running" && pairing_closes_in !== null && this.#countedFrom + pairing_closes_in <= performance.now()
    );
  }

  /** How many have entered. The standings of a large arena do not hold them all. */
  get fieldSize() {
    return Math.max(this.state.field_size, this.state.standings.length);
  }

  get begun() {
    if (this.state.traits.timed) return !["open", "cancelled"].includes(this.state.status);
    return this.state.traits.rounds ? this.state.round > 0 : this.#boards.size > 0;
  }

  get boards() {
    const boards = [...this.#boards.values()];
    // A board that an arbiter has swapped comes last, under a new number.
    return this.state.revision
      ? boards.sort((one, other) => one.round - other.round || one.table - other.table)
      : boards;
  }

  /** The viewer's line in the standings. */
  get me() {
    return this.state.standings.find(({ user }) => user && user.id === this.session.me?.user.id);
  }

  get entered() {
    return this.me !== undefined && stays(this.me);
  }

  get ownBoards() {
    const own = this.me?.entrant;
    return own ? this.boards.filter(({ players }) => players.includes(own)) : [];
  }

  get organising() {
    const { me } = this.session;
    const { organiser, arbiters, overruled_by } = this.state;
    return (
      me !== null && ([organiser, ...arbiters].some(({ id }) => id === me.user.id) || overruled_by.includes(me.role))
    );
  }

  get undecided() {
    return this.boards.filter(({ result }) => !result);
  }

  /** Whether the boards of every round can be played at once, as in a league. */
  get allBoardsOpen() {
    return this.state.traits.deadlines || Boolean(this.state.terms.days);
  }

  /** Whether a round is over, and the next has yet to be started. */
  get betweenRounds() {
    if (!this.state.traits.rounds || this.allBoardsOpen) return false;
    return this.boards.every(({ round, result }) => result || round > this.state.round);
  }

  /** @param {number} number */
  board(number) {
    return this.#boards.get(number);
  }

  /** @param {number | null | undefined} number */
  entrant(number) {
    const line = this.#entrants.get(number ?? 0);
    if (line?.user?.pupil) line.name = shownName(line.user);
    return line;
  }

  /** @param {Board} board One of the viewer's. */
  opponentAt({ players }) {
    return this.entrant(players.find((number) => number !== this.me?.entrant));
  }

  /** @param {Board} board @returns {boolean} Whether both its players play in the hall. */
  isOnline({ players }) {
    return !this.state.terms.real_boards && players.every((number) => this.entrant(number)?.user);
  }

  /** @param {Board} board Whoever wins it if its deadline passes now. */
  claimantAt({ claims, match }) {
    return this.state.terms.automatic && !match && claims?.length === 1 ? this.entrant(claims[0]) : undefined;
  }

  /** @param {string} t @param {Record<string, unknown>} fields */
  send(t, fields = {}) {
    return this.session.request({ t, tournament: this.id, ...fields });
  }

  /** @param {string} action @param {Record<string, unknown>} fields */
  organise(action, fields = {}) {
    return this.send("organise", { action, ...fields });
  }
}

/** @param {Standing} line */
export function stays({ status }) {
  return status === "in" || status === "absent";
}

/** @param {Board} board */
export function winnerAt({ players, result }) {
  return result === "first" || result === "second" ? players[result === "first" ? 0 : 1] : null;
}

/** Whether its two players met, and neither forfeited. `Board.played` in the hall agrees. @param {Board} board */
export function wasPlayed({ result, reason }) {
  return ["played", "entered", "seed"].includes(reason ?? "") && result !== "neither";
}
