import { t } from "../text/language.js";

/** What a review's marks look like. */
export const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
/** The marks of a move, in the order of their numbers in a record: `$1` is "!". */
export const MOVE_MARKS = /** @type {const} */ ([
  ["!", "good"],
  ["?", "mistake"],
  ["!!", "brilliant"],
  ["??", "blunder"],
  ["!?", "interesting"],
  ["?!", "dubious"],
]);
/** @type {Record<string, string>} The usual signs for a forced move, and for who stands better. */
const OTHERS = { $7: "□", $10: "=", $13: "∞", $14: "+=", $15: "=+", $16: "±", $17: "∓", $18: "+−", $19: "−+" };

/** @param {string} mark As a record has it. */
export function signOf(mark) {
  return (mark.startsWith("$") && (MOVE_MARKS[Number(mark.slice(1)) - 1]?.[0] ?? OTHERS[mark])) || mark;
}

/** @param {string[]} marks */
export function signsOf(marks) {
  return marks.map(signOf).map((sign) => {
    const word = MOVE_MARKS.find(([each]) => each === sign)?.[1];
    return { sign, name: word ? t(`analysis.mark.${word}`) : sign };
  });
}

/** A move has one of the six at most, and choosing it again takes it off. @param {string[]} marks @param {string} sign */
export function withSign(marks, sign) {
  const others = marks.filter((mark) => !/^[!?]/.test(signOf(mark)));
  return marks.map(signOf).includes(sign) ? others : [sign, ...others];
}
