/** The messages of docs/programmer/protocol-meeting.md that only the social screens read. */
/** @import { OptionValue, Person, Player, Rating, Spectators, TimeControl, User } from "../hall/protocol.js" */

/**
 * @typedef {Person & {
 *   bio: string | null, played: number, won: number, friend: boolean, blocked: boolean,
 *   ratings: Record<string, Rating>, maker: User | null, holiday_until?: string | null
 * }} Profile
 */

/** @typedef {{line: number, user: User, text: string, room: string, at: string}} ChatLine */

/**
 * @typedef {object} Terms What would be played.
 * @property {string} game
 * @property {TimeControl | null} clock
 * @property {number | null} [days]
 * @property {string | null} [position]
 * @property {Record<string, OptionValue>} [options]
 * @property {boolean} [rated]
 * @property {boolean} [same_owner]
 */

/** @typedef {Terms & {challenge: string | number, user: User, seat: number | null, outgoing: boolean}} Challenge */

/**
 * @typedef {Terms & {
 *   match: string, status: string, players: (Player | null)[], score: number[] | null, spectators: Spectators,
 *   rated: boolean, ratings: (Rating | null)[]
 * }} Listing
 */

/**
 * @typedef {object} LobbyPage
 * @property {(User & Pick<Person, "playing" | "plays">)[]} users
 * @property {Listing[]} matches
 * @property {number} user_count
 * @property {number} match_count
 * @property {number} page
 * @property {number} page_size
 */

/** @type {Spectators[]} From the most open to the strictest. */
export const SPECTATOR_RULES = ["anyone", "ask", "friends", "nobody"];
