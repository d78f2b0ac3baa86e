/** The routes of docs/programmer/protocol-archive.md. */
import { fetchJson } from "./http.js";
/** @import { Move, OptionValue, Outcome, Player, TimeControl } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Archived
 * @property {string} match
 * @property {string} game
 * @property {Player[]} players
 * @property {Outcome} outcome
 * @property {number} plies
 * @property {TimeControl | null} clock
 * @property {number | null} [days]
 * @property {boolean} rated
 * @property {string} ended_at
 * @property {boolean} imported
 * @property {string | null} played_on
 * @property {string | null} [event]
 */

/**
 * @typedef {object} RecordDetails
 * @property {Move[]} moves
 * @property {Outcome | null} outcome Null only for a position that is analysed with no match.
 * @property {string | null} [tournament]
 * @property {string | null} position
 * @property {Record<string, OptionValue>} options
 */
/** @typedef {Omit<Archived, "plies" | "outcome"> & RecordDetails} MatchRecord */

/**
 * A frame of a replay.
 * @typedef {Pick<import("./protocol.js").StateEvent, "ply" | "to_move" | "view" | "clocks" | "out"> & {
 *   legal: string[], position: string | null, comment: string | null
 * }} Moment
 */

/**
 * A page of a search. The hall cuts one short among matches that the reader may not see, so it is asked up to `tries`
 * times for one that is not empty.
 * @param {Session} session @param {Record<string, string>} filters @param {number} tries
 * @returns {Promise<{matches: Archived[], next: string | null}>}
 */
export async function search(session, filters, tries) {
  const query = new URLSearchParams(filters);
  for (;;) {
    const page = await fetchJson(session, `/api/matches?${query}`);
    if (page.matches.length || page.next === null || --tries === 0) return page;
    query.set("after", page.next);
  }
}

/** @typedef {{record: MatchRecord, total: number, frames: Moment[]}} ReplayPart Some of a match's `total` frames. */

/** @param {Session} session @param {string} match @returns {Promise<ReplayPart>} */
export function fetchFrames(session, match, start = 0) {
  return fetchJson(session, `/api/matches/${match}/replay${start ? `?start=${start}` : ""}`);
}

/**
 * Every frame of a match that has one for each move. Of a match in rounds, which may be very long, only the first page.
 * @param {Session} session @param {string} match @returns {Promise<ReplayPart>}
 */
export async function fetchReplay(session, match) {
  const { record, total, frames } = await fetchFrames(session, match);
  const wanted = total > record.moves.length || frames[0].position !== null ? total : 0;
  while (frames.length < wanted) frames.push(...(await fetchFrames(session, match, frames.length)).frames);
  return { record, total, frames };
}

/**
 * Where these moves lead from the start of a match.
 * @param {Session} session
 * @param {Pick<MatchRecord, "game" | "position" | "options"> & {players: unknown[], seed?: number}} record
 * @param {(string | null)[]} moves
 * @returns {Promise<{moves: string[], frame: Moment, outcome: Outcome | null}>}
 */
export function explore(session, { game, position, options, players, seed }, moves) {
  const line = { position, options, seats: players.length, seed, moves };
  return fetchJson(session, `/api/games/${encodeURIComponent(game)}/explore`, {
    method: "POST",
    body: JSON.stringify(line),
  });
}

/**
 * @typedef {object} PlayedFrom
 * @property {{move: string, matches: number, wins: [number, number], draws: number}[]} moves
 * @property {{ply: number, move: string, match: Archived}[]} recent
 * @property {number} depth
 * @property {boolean} indexing
 */

/**
 * What the archive's matches played from a position.
 * @param {Session} session @param {Pick<MatchRecord, "game" | "options">} record @param {string | null} position
 * @returns {Promise<PlayedFrom>}
 */
export function fetchPlayed(session, { game, options }, position) {
  const body = JSON.stringify({ position, options });
  return fetchJson(session, `/api/games/${encodeURIComponent(game)}/played`, { method: "POST", body });
}
