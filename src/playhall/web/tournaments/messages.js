/** The shapes of what the hall says about tournaments. See docs/programmer/protocol-tournaments.md. */
/** @import { OptionValue, TimeControl, User } from "../hall/protocol.js" */

/** @typedef {"open" | "running" | "paused" | "finished" | "cancelled"} Status */
/** @typedef {{settings: string[], tie_breaks: string[]} & Record<"rounds" | "drafts" | "draws" | "bracket" | "deadlines" | "rejoin" | "timed" | "byes", boolean>} Traits */

/**
 * @typedef {object} Terms
 * @property {TimeControl | null} clock
 * @property {Record<string, OptionValue>} options
 * @property {string | null} [position]
 * @property {boolean} rated
 * @property {boolean} double
 * @property {string} spectators
 * @property {number} rest
 * @property {number} round_time
 * @property {boolean} late_entry
 * @property {boolean} listed
 * @property {string} [season]
 * @property {boolean} automatic
 * @property {boolean} guests
 * @property {boolean} bots
 * @property {number} first_move
 * @property {boolean} [real_boards]
 * @property {number[]} points For a win, a draw and a loss.
 * @property {string} [missed_rounds]
 * @property {number} [minutes] How long a timed tournament lasts.
 * @property {boolean} [for_class]
 * @property {string} [starts_at]
 * @property {boolean} [weekly]
 * @property {number} [days] For each move, in a league of slow matches.
 */

/**
 * @typedef {object} Standing
 * @property {number} entrant
 * @property {string} name
 * @property {User | null} user
 * @property {"in" | "absent" | "withdrawn" | "removed"} status
 * @property {boolean} online
 * @property {number | null} seed
 * @property {number | null} rating
 * @property {number} rank
 * @property {number} points
 * @property {number} won
 * @property {number} drawn
 * @property {number} lost
 * @property {number[]} tie_breaks
 * @property {boolean} disqualified
 * @property {string} [club]
 * @property {string} [category]
 * @property {number[]} run The points of their latest matches, oldest first.
 * @property {boolean} streak
 * @property {number | null} performance
 * @property {string} [federation_id]
 * @property {string} [member]
 * @property {boolean} [checked_in]
 * @property {string} [entered_name] Their name alone, where `name` has more to tell them from a namesake.
 * @property {{round: number, worth: "half" | "zero"}[]} byes Those asked for in rounds to come.
 */

/**
 * @typedef {object} Board
 * @property {number} board
 * @property {number} round
 * @property {number} table
 * @property {[number, number | null]} players
 * @property {"first" | "second" | "draw" | "neither"} [result]
 * @property {string} [reason]
 * @property {string} [match]
 * @property {string[]} [drawn]
 * @property {string} [due]
 * @property {number} [wait]
 * @property {number[]} [ready]
 * @property {number[]} [claims]
 * @property {boolean} [same_owner]
 * @property {boolean} [short]
 * @property {boolean} [late]
 * @property {string} [record]
 * @property {number} [claim_in]
 * @property {number} [claimAt] When `claim_in` runs out, by this page's clock.
 * @property {number} [until] When `wait` runs out, by this page's clock.
 */

/**
 * @typedef {object} Summary
 * @property {string} tournament
 * @property {string} name
 * @property {string} game
 * @property {string} format
 * @property {Status} status
 * @property {User} organiser
 */
/** @typedef {Summary & {at: string, starts_at: string | null, weekly: boolean}} Listing */
/** @typedef {Summary & Details} TournamentEvent */

/**
 * @typedef {object} Details
 * @property {string | null} code
 * @property {Terms} terms
 * @property {Traits} traits
 * @property {number} round
 * @property {number | null} rounds
 * @property {boolean} pairing
 * @property {number | null} next_round_in
 * @property {boolean} takes_entries
 * @property {number[]} muted
 * @property {string[]} tie_breaks
 * @property {Standing[]} standings
 * @property {Standing[]} left_out Those whom the desk took out before they had a seed.
 * @property {Board[]} boards
 * @property {boolean} whole Whether `boards` has them all.
 * @property {Post[]} notices
 * @property {boolean} podium
 * @property {boolean} finishing
 * @property {boolean} rates
 * @property {string[]} overruled_by
 * @property {number | null} ends_in
 * @property {boolean} counting_down
 * @property {number | null} pairing_closes_in
 * @property {string | null} top_match
 * @property {number} field_size
 * @property {User[]} arbiters
 * @property {number} revision
 * @property {boolean} may_pair_again
 */

/**
 * @typedef {object} Draft
 * @property {string} tournament
 * @property {number} round
 * @property {[number, number | null][] | null} pairs
 * @property {number} revision
 * @property {boolean} pairing
 * @property {boolean} redrawn
 */

/** @typedef {{id: number, user: User, text: string, at: string}} Post */

export {};
