/** What an arbiter can say of a board, and the key and the words for each. */
import { pointsText } from "../../tournaments/words.js";
/** @import { Board } from "../../tournaments/messages.js" */

/** @typedef {{result: NonNullable<Board["result"]>, forfeit: boolean}} Ruling */

const FORFEITS = ["forfeit", "no_show", "withdrawn", "void"];

/**
 * A played game's key is the first player's points, with 5 for a half.
 * @param {number[]} points For a win, a draw and a loss.
 * @param {boolean} draws
 * @returns {(Ruling & {keys: string[]})[]}
 */
export function keyedRulings([win, draw, loss], draws) {
  /** @type {(Ruling & {keys: string[]})[]} */
  const all = [
    { result: "first", forfeit: false, keys: [String(win)] },
    { result: "draw", forfeit: false, keys: [draw === 0.5 ? "5" : String(draw), "="] },
    { result: "second", forfeit: false, keys: [String(loss)] },
    { result: "first", forfeit: true, keys: ["+"] },
    { result: "second", forfeit: true, keys: ["-"] },
    { result: "neither", forfeit: true, keys: ["x"] },
  ];
  return all.filter(({ result }) => draws || result !== "draw");
}

/**
 * A French keyboard's top row gives digits only with Shift, so a key that means nothing as typed counts as its digit.
 * @param {{key: string, code: string}} pressed
 * @param {(Ruling & {keys: string[]})[]} rulings
 * @returns {Ruling | undefined}
 */
export function rulingForKey({ key, code }, rulings) {
  const under = (/** @type {string} */ typed) => rulings.find(({ keys }) => keys.includes(typed));
  const found = under(key.toLowerCase()) ?? under(code.replace("Digit", ""));
  return found && { result: found.result, forfeit: found.forfeit };
}

/** @param {Pick<Board, "result" | "reason"> | undefined} board @returns {Ruling | null} */
export function rulingAt(board) {
  if (!board?.result || board.reason === "unplayed") return null;
  return { result: board.result, forfeit: FORFEITS.includes(board.reason ?? "") };
}

/** @param {Ruling | null} one @param {Ruling | null} other */
export function sameRuling(one, other) {
  return one?.result === other?.result && one?.forfeit === other?.forfeit;
}

/** What a seat scored, or a sign for a forfeit. @param {Ruling} ruling @param {number} seat @param {number[]} points */
export function seatScore({ result, forfeit }, seat, [win, draw, loss]) {
  const won = result === (seat ? "second" : "first");
  if (forfeit) return won ? "+" : "−";
  return pointsText(result === "draw" ? draw : won ? win : loss);
}

/** @param {Ruling} ruling @param {number[]} points */
export function rulingText(ruling, points) {
  return [0, 1].map((seat) => seatScore(ruling, seat, points)).join(ruling.forfeit ? " / " : "–");
}
