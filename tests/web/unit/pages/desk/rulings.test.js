import assert from "node:assert/strict";
import { test } from "node:test";
import "../../page-globals.js";
import { keyedRulings, rulingForKey, rulingText } from "#web/pages/desk/rulings.js";

/** @param {number[]} points @param {string[]} presses Each a key and its code. */
function typed(points, presses, draws = true) {
  return presses.map((press) => {
    const [key, code] = press.split(" ");
    const ruling = rulingForKey({ key, code }, keyedRulings(points, draws));
    return ruling && rulingText(ruling, points);
  });
}

test("a key is the first player's points", () => {
  const digits = ["0", "1", "2", "3", "5"].map((digit) => `${digit} Numpad${digit}`);
  assert.deepEqual(typed([1, 0.5, 0], digits), ["0–1", "1–0", undefined, undefined, "½–½"]);
  assert.deepEqual(typed([2, 1, 0], digits), ["0–2", "1–1", "2–0", undefined, undefined]);
  assert.deepEqual(typed([3, 1, 0], digits), ["0–3", "1–1", undefined, "3–0", undefined]);
});

test("a French keyboard needs no Shift, and its hyphen is still a forfeit", () => {
  const presses = ["é Digit2", "& Digit1", "à Digit0", "- Digit6"];
  assert.deepEqual(typed([2, 1, 0], presses), ["2–0", "1–1", "0–2", "− / +"]);
});

test("a sign on a digit's key means the sign", () => {
  assert.deepEqual(typed([1, 0.5, 0], ["+ Digit1", "= Digit0", "X KeyX"]), ["+ / −", "½–½", "− / −"]);
});

test("a knockout has no key for a draw", () => {
  assert.deepEqual(typed([1, 0.5, 0], ["5 Digit5", "= Equal"], false), [undefined, undefined]);
});
