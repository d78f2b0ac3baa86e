/** Records that are open on the board and stored nowhere else. Each is a draft of this tab, with an address. */
import { go } from "../../device/address.js";
import { recall, remember } from "../../forms/drafts.js";
/** @import { GameRecord } from "../../analysis/tree.js" */
/** @import { KeyedText } from "../../hall/protocol.js" */
/** @import { ReadGame } from "../../hall/records.js" */

/** How many pasted or chosen games are kept. Those that were changed, and scoresheets, do not count. */
const MOST_UNTOUCHED = 5;

/**
 * @typedef {object} Slip
 * @property {string[]} path The moves before it.
 * @property {string} move As it was written.
 * @property {KeyedText} cause
 * @property {string} unread The move and all that follows it.
 */
/**
 * @typedef {object} Pairing A tournament's board that a record is meant for.
 * @property {string} route Where its record is put.
 * @property {string} back The page to return to.
 * @property {string} event
 * @property {number} round
 * @property {number} table
 * @property {string[]} names
 * @property {number[]} winners As the desk has them.
 */
/**
 * @typedef {object} Opened
 * @property {GameRecord} record
 * @property {Slip | null} slip
 * @property {GameRecord["players"]} players As the record named them, without those that the pairing fills in.
 * @property {{record: GameRecord, slip: Slip | null}[]} history As it was before each correction.
 * @property {Pairing} [pairing]
 * @property {KeyedText[]} [warnings]
 * @property {string[]} [path] The place on show.
 * @property {boolean} [changed]
 */

/** @param {string} key @returns {Opened | undefined} */
export function opened(key) {
  return recall(`record ${key}`);
}

/** @param {string} key @param {Opened | undefined} draft */
export function keepOpened(key, draft) {
  remember(`record ${key}`, draft);
}

/** @param {ReadGame["slip"]} slip @returns {Slip | null} */
export function slipOf(slip) {
  if (!slip) return null;
  const { record, move, cause, rest } = slip;
  return { path: record.moves.map((each) => each.move), move, cause, unread: `${move} ${rest}`.trim() };
}

/** @param {Partial<ReadGame>} game One with a record or a slip. @param {Pairing} [pairing] */
export function openOnBoard(game, pairing, key = nextKey()) {
  const read = /** @type {GameRecord} */ (game.record ?? game.slip?.record);
  const players = pairing?.names.map((name, seat) => read.players?.[seat] ?? { name }) ?? read.players;
  const [slip, warnings] = [slipOf(game.slip), game.record && game.texts];
  const draft = { record: { ...read, players }, slip, players: read.players, history: [], pairing, warnings };
  keepOpened(key, { ...draft, path: slip?.path });
  go(`/record/${key}`);
}

function nextKey() {
  const number = (recall("records opened") ?? 0) + 1;
  remember("records opened", number);
  const oldest = String(number - MOST_UNTOUCHED);
  if (!opened(oldest)?.changed) keepOpened(oldest, undefined);
  return String(number);
}
