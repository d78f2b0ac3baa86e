/** The routes of docs/programmer/records.md. */
import { download } from "../device/download.js";
import { fetchBlob, fetchJson, fetchJsonLines, request } from "./http.js";
import { Refusal } from "./protocol.js";
/** @import { GameRecord } from "../analysis/tree.js" */
/** @import { KeyedText } from "./protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Verdict What became of one game of a file.
 * @property {number} index
 * @property {"imported" | "duplicate" | "refused"} status
 * @property {string} [match]
 * @property {string} [game]
 * @property {string[]} [players]
 * @property {string} [event]
 * @property {string[]} [warnings]
 * @property {string} [error]
 * @property {string} [reason]
 * @property {import("./protocol.js").KeyedText[]} [texts] The error, or else the warnings.
 */
/** @typedef {{name: string, joined: boolean, words: string[]}} Encoding How a file that is not Unicode was read. */
/** @typedef {{imported: number, duplicate: number, refused: number, games: Verdict[], encoding?: Encoding}} Report */

/** @type {Record<string, string[]>} The games that each format holds, besides JSON, which holds them all. */
const NOTATIONS = {
  pdn: ["checkers", "checkers-casual", "draughts", "russian", "brazilian", "italian"],
  ogn: ["oware", "oware-simple"],
};

/**
 * @typedef {object} ReadGame One game of a file that is not stored. It has a `record`, or else an `error`.
 * @property {number} index
 * @property {GameRecord} [record]
 * @property {string} [error]
 * @property {KeyedText[]} texts The error, or else the warnings.
 * @property {{record: GameRecord, move: string, cause: KeyedText, rest: string}} [slip]
 */

/** @param {string} game */
export function hasNotation(game) {
  return formatsOf(game).length > 1;
}

/** @param {string} [game] Left out, any game. */
export function formatsOf(game) {
  return [...Object.keys(NOTATIONS).filter((format) => !game || NOTATIONS[format].includes(game)), "json"];
}

/**
 * Saves what a route gives as a file, unless it holds no match.
 * @param {Session} session @param {string} path @param {string} name
 */
export async function save(session, path, name) {
  const content = await fetchBlob(session, path);
  if (content.size <= "[]\n".length) throw new Refusal({ reason: "nothing_to_export" });
  download(content, name);
}

/**
 * @param {Session} session @param {File} file @param {{game: string, encoding: string}} choices
 * @param {(games: number) => void} progress Hears how many games have been read, while the import is slow.
 * @returns {Promise<Report>}
 */
export async function upload(session, file, choices, progress) {
  const path = `/api/import?${new URLSearchParams({ ...choices, progress: "1" })}`;
  for await (const line of fetchJsonLines(session, path, { method: "POST", body: file })) {
    if ("games" in line) return line;
    progress(line.read);
  }
  throw new Refusal({ reason: "offline" });
}

/**
 * Stores nothing. The report has the file's `encoding`, unless it is Unicode or cannot be read.
 * @param {Session} session @param {File} file @param {string} encoding @returns {Promise<Report>}
 */
export function preview(session, file, encoding) {
  const path = `/api/import?${new URLSearchParams({ encoding, preview: "1" })}`;
  return fetchJson(session, path, { method: "POST", body: file });
}

/**
 * Stores nothing.
 * @param {Session} session @param {Blob | string} body @param {Record<string, string>} query
 * @returns {Promise<{games: ReadGame[], more: boolean, encoding?: Encoding}>}
 */
export function readRecords(session, body, query) {
  return fetchJson(session, `/api/records/read?${new URLSearchParams(query)}`, { method: "POST", body });
}

/** @param {Session} session @param {string} match */
export function remove(session, match) {
  return request(session, `/api/matches/${match}`, { method: "DELETE" });
}
