import { fetchJson } from "../hall/http.js";
import { Refusal } from "../hall/protocol.js";
/** @import { Session } from "../hall/session.js" */

const MOST_MEGABYTES = 2;

/**
 * @typedef {object} Entry
 * @property {number} line
 * @property {string} name
 * @property {"title" | "total" | "not_a_name" | "known" | null} left_out
 * @property {boolean} same_name
 */

/**
 * @typedef {object} Reading What the hall understood of a register.
 * @property {Entry[]} entries
 * @property {{column: number, heading: string | null, samples: string[]}[]} columns
 * @property {number | null} first
 * @property {number | null} last
 * @property {"order" | "several_columns" | "no_names" | null} doubt
 * @property {string[]} groups
 * @property {string[]} sheets
 * @property {number} sheet
 * @property {string | null} encoding
 */

/** @typedef {{first?: string, last?: string, group?: string, sheet?: string, encoding?: string}} Choices */

/**
 * @param {Session} session
 * @param {string | null} classId Null for a class that is not made yet.
 * @param {Blob} source
 * @param {Choices} choices Those that are empty are left to the hall.
 * @returns {Promise<Reading>}
 */
export async function readRegister(session, classId, source, choices) {
  if (source.size > MOST_MEGABYTES * 1e6)
    throw new Refusal({ reason: "sheet_too_large", params: { limit: MOST_MEGABYTES } });
  const query = new URLSearchParams(Object.entries(choices).filter(([, value]) => value));
  const path = classId ? `/api/classes/${classId}/register` : "/api/classes/register";
  return fetchJson(session, `${path}?${query}`, { method: "POST", body: source });
}
