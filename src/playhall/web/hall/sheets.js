import { fetchJson } from "./http.js";
import { Refusal } from "./protocol.js";

const MOST_MEGABYTES = 2;

/** @typedef {"order" | "several_columns" | "no_names"} NameDoubt */

/**
 * @typedef {object} SheetReading What the hall understood of any spreadsheet of people.
 * @property {{column: number, heading: string | null, samples: string[]}[]} columns
 * @property {number | null} first
 * @property {number | null} last
 * @property {NameDoubt | "no_headings" | null} doubt
 * @property {string[]} sheets
 * @property {number} sheet
 * @property {string | null} encoding
 */

/** @typedef {Record<string, string>} Choices How to read it. Those that are empty are left to the hall. */

/** @param {import("./session.js").Session} session @param {string} path @param {Blob} source @param {Choices} choices */
export async function readSheet(session, path, source, choices) {
  if (source.size > MOST_MEGABYTES * 1e6)
    throw new Refusal({ reason: "sheet_too_large", params: { limit: MOST_MEGABYTES } });
  const query = new URLSearchParams(Object.entries(choices).filter(([, value]) => value));
  return fetchJson(session, `${path}?${query}`, { method: "POST", body: source });
}
