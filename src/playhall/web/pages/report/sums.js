/** A report's rows, added up. */
/** @import { Player } from "../../hall/protocol.js" */

/** @typedef {{word: string, correct: boolean, misspellings: string[]}} WordAttempt */
/**
 * @typedef {object} Row One pupil's part in one match.
 * @property {number} pupil
 * @property {string} match
 * @property {string} game
 * @property {string | null} lesson
 * @property {string | null} began_at
 * @property {Player[]} opponents
 * @property {"won" | "drawn" | "lost" | "aborted" | "unfinished" | "playing"} result
 * @property {number | null} seconds
 * @property {WordAttempt[]} words
 */
/**
 * @typedef {object} Report
 * @property {{user: Player, name: string}[]} pupils
 * @property {{lesson: string, began_at: string}[]} lessons
 * @property {Row[]} rows
 */

/** @param {Row[]} rows */
export function totals(rows) {
  const [won, drawn, lost] = ["won", "drawn", "lost"].map(
    (name) => rows.filter(({ result }) => result === name).length,
  );
  const seconds = rows.reduce((sum, row) => sum + (row.seconds ?? 0), 0);
  return { matches: rows.length, won, drawn, lost, unfinished: rows.length - won - drawn - lost, seconds };
}

/** Each word, with how often it was right and how else it was written. The most missed come first. @param {Row[]} rows */
export function wordTotals(rows) {
  const byWord = grouped(
    rows.flatMap(({ words }) => words),
    ({ word }) => word,
  );
  const words = [...byWord].map(([word, attempts]) => {
    const written = grouped(
      attempts.flatMap(({ misspellings }) => misspellings),
      String,
    );
    const misspellings = [...written].map(([text, { length }]) => ({ text, times: length }));
    misspellings.sort((a, b) => b.times - a.times);
    return { word, asked: attempts.length, right: attempts.filter(({ correct }) => correct).length, misspellings };
  });
  return words.sort((a, b) => b.asked - b.right - (a.asked - a.right));
}

/** @template Item, Key @param {Item[]} items @param {(item: Item) => Key} keyOf */
export function grouped(items, keyOf) {
  /** @type {Map<Key, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return groups;
}
