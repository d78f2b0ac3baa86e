import assert from "node:assert/strict";
import { test } from "node:test";
import "../page-globals.js";
import { annotated } from "../../../../src/playhall/web/analysis/export.js";

const [A, B, a] = [..."ABa"].map((move) => ({ seat: Number(move === "a"), move }));
const MATCH = { moves: [A], outcome: { winners: [0] }, tags: { Event: "Cup", Result: "1-0" } };

test("play that goes on from a resignation leaves the match and its result as they were", () => {
  const { moves, outcome } = annotated(MATCH, { moves: [A, a] });
  assert.deepEqual([moves, outcome], [[{ ...A, variations: [[A, a]] }], MATCH.outcome]);
});

test("another main line has no result", () => {
  const { outcome, tags } = annotated(MATCH, { moves: [{ ...B, variations: [[A]] }] });
  assert.deepEqual([outcome, tags], [null, { Event: "Cup" }]);
});
