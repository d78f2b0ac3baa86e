/** The messages of docs/programmer/protocol.md and docs/programmer/protocol-meeting.md, as far as this client reads them. */

export const PROTOCOL = 1;

/** @typedef {{t: string, [field: string]: any}} Message */
/** @typedef {{id: number, name: string, level?: number, bot?: boolean, pupil?: boolean}} Player */
/** @typedef {{seat: number, move: string | null}} Move */
/** @typedef {{base: number, increment: number}} TimeControl */
/** @typedef {"draw" | "takeback" | "rematch"} OfferKind */
/** @typedef {{winners: number[], reason: string, ratings?: [number, number][] | null}} Outcome */
/** @typedef {{rating: number, deviation: number, provisional: boolean, played: number}} Rating */
/** @typedef {boolean | number | string} OptionValue */
/** @typedef {{id: number, name: string, bot?: boolean, pupil?: boolean}} User */
/** @typedef {"member" | "moderator" | "owner"} Role */
/** @typedef {"anyone" | "ask" | "friends" | "nobody"} Spectators */
/** @typedef {{until: string | null, days_left: number}} Holiday */
/** @typedef {{name?: string, token?: string, password?: string, register?: boolean, entry_code?: string, card?: string}} Credentials */

/**
 * @typedef {object} Me
 * @property {User} user
 * @property {boolean} account
 * @property {Role} role
 * @property {boolean} muted
 * @property {Spectators} spectators
 * @property {number[]} blocked
 * @property {boolean} [teacher] Whether they may have classes.
 * @property {string | null} [pupil_of] A pupil's class.
 */

/**
 * @typedef {object} HallInfo
 * @property {string | null} name
 * @property {boolean} guests
 * @property {boolean} closed
 * @property {boolean} shared_devices
 * @property {boolean} children
 * @property {boolean} [classes] Whether the hall has a class.
 * @property {string} [push_key] Only while the hall offers Web Push.
 */

/**
 * @typedef {object} Playable A game that someone's client can play, and on what terms.
 * @property {string} game
 * @property {boolean} clock
 * @property {boolean} challenges
 * @property {Record<string, OptionValue>} options
 */

/**
 * @typedef {object} Person
 * @property {Playable[] | null} [plays] Null or missing if they can play anything.
 * @property {User} user
 * @property {boolean} account
 * @property {Role} role
 * @property {boolean} online
 * @property {boolean} playing
 * @property {string | null} match
 * @property {boolean | null} muted
 * @property {boolean | null} kicked
 * @property {boolean | null} banned
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} name
 * @property {string} family
 * @property {boolean} needs_word_list Whether it is offered only with one of a class's lists.
 * @property {boolean} slow Whether it can be played at days a move.
 * @property {number[]} seats
 * @property {Record<string, {default: OptionValue, choices: OptionValue[]}>} options
 * @property {boolean} computer
 * @property {number[]} levels The computer's, from the gentlest.
 * @property {boolean} [level_not_installed] Whether the hall could add level 6.
 * @property {boolean} review
 * @property {boolean} real_time
 * @property {string[]} [labels] What people call the squares that its moves give by number.
 * @property {string} [capture_mark]
 */

/** @typedef {{key: string, params: {[name: string]: string | number | KeyedText}}} KeyedText To be worded here. */

/**
 * @typedef {object} MatchEvent
 * @property {string} game
 * @property {number | null} seat
 * @property {(Player | null)[]} players
 * @property {Move[]} moves
 * @property {TimeControl | null} clock
 * @property {number | null} [days] The time for each move of a slow match.
 * @property {Record<string, OptionValue>} options
 * @property {boolean} takebacks
 * @property {boolean} real_time
 * @property {string[]} [labels] What people call the squares that its moves give by number.
 * @property {string} [capture_mark]
 * @property {boolean} open
 * @property {boolean} quick
 * @property {boolean} rated
 * @property {boolean} same_owner
 * @property {object | null} [reference] In place of the game's own, if the match has a class's word list.
 * @property {(Rating | null)[]} ratings
 * @property {string | null} code
 * @property {string | null} invite
 * @property {string | null} rematch_of
 * @property {number[]} friends_of The seats whose own friends alone may watch.
 * @property {string | null} tournament
 * @property {string | null} [lesson]
 */

/**
 * @typedef {object} StateEvent
 * @property {"waiting" | "playing" | "over"} status
 * @property {number[]} to_move
 * @property {number[]} played
 * @property {number} ply
 * @property {Move | null} last
 * @property {string[] | null} legal
 * @property {any} view
 * @property {number[] | null} clocks
 * @property {number[]} running
 * @property {number[]} away
 * @property {number[]} out
 * @property {(number | null)[] | null} grace
 * @property {(number | null)[]} [idle]
 * @property {number[]} [finished]
 * @property {string | null} [due] when the seat to move in a slow match loses on time, in RFC 3339
 * @property {(string | null)[] | null} [holidays] when each seat's holiday ends
 * @property {{reason: "expired" | "aborted" | "abandoned", left: number}} [deadline]
 * @property {(number | null)[]} [quality] each seat's connection, from 1 to 4. If it is left out, the last one stands
 * @property {boolean} [paused] whether a teacher has stopped the board and its clocks
 * @property {boolean} abortable
 * @property {{kind: OfferKind, seats: number[]}[]} offers
 * @property {Outcome | null} outcome
 * @property {Spectators} spectators
 */

/**
 * @typedef {object} MoveCommand
 * @property {string} match
 * @property {number} n
 * @property {string} move
 * @property {number} [think_ms] how long this client had the turn
 */

/** A command that was not carried out. The reason `offline` is the client's own: no answer came. */
export class Refusal extends Error {
  /** @param {{reason?: string, message?: string, params?: Record<string, string | number>}} error */
  constructor({ reason = "", message = "", params = {} }) {
    super(message);
    this.reason = reason;
    this.params = params;
  }
}

/**
 * Narrows what was caught to a refusal. Anything else is a bug, and is thrown on.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}
