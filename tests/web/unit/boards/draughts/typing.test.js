import assert from "node:assert/strict";
import { test } from "node:test";
import { TypedSquares } from "#web/boards/draughts/typing.js";

const LETTERED = new Map(Object.entries({ c3: 22, d4: 18, e5: 15 }));
const NUMBERED = new Map(Array.from({ length: 32 }, (_, index) => [String(index + 1), index + 1]));

/** @param {Map<string, number>} names @param {Iterable<string>} keys */
function squaresOf(names, keys) {
  const typed = new TypedSquares(names);
  return [...keys].flatMap((key) => typed.press(key).square ?? []);
}

test("a move is read with any mark between its squares, or none", () => {
  for (const text of ["c3-d4", "c3d4", "C3:D4", "c3 x d4"]) assert.deepEqual(squaresOf(LETTERED, text), [22, 18]);
});

test("a number that could go on waits for a mark or for Enter", () => {
  assert.deepEqual(squaresOf(NUMBERED, "1x10x19"), [1, 10, 19]);
  assert.deepEqual(squaresOf(NUMBERED, "6-1"), [6]);
  assert.deepEqual(squaresOf(NUMBERED, [..."6-1", "Enter"]), [6, 1]);
});

test("a slip is forgotten", () => {
  assert.deepEqual(squaresOf(LETTERED, ["c", "4", "e", "Backspace", "5", "c", "d", "4"]), [18]);
});

test("Enter is left to the board, unless it ends what was typed", () => {
  const typed = new TypedSquares(LETTERED);
  const used = ["Enter", "c", "3", "Enter", "Enter", "ArrowUp"].map((key) => typed.press(key).used);
  assert.deepEqual(used, [false, true, true, true, false, false]);
});
