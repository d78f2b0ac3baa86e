import assert from "node:assert/strict";
import { test } from "node:test";
import { movesTypedAs } from "../../../../src/playhall/web/text/typed-move.js";

test("hurried typing finds the legal moves that it may mean", () => {
  const legal = ["6-11", "32-28", "26x17x8", "2x13x24", "2x11x24"];
  const found = (typed) => movesTypedAs(typed, legal, {});
  for (const typed of ["611", "0611", "06-11", "6/11"]) assert.deepEqual(found(typed), ["6-11"]);
  for (const typed of ["268", "26X8", "26-17-8", "261708"]) assert.deepEqual(found(typed), ["26x17x8"]);
  assert.deepEqual(found("2x24"), ["2x13x24", "2x11x24"]);
  for (const typed of ["3-228", "32", "-", "3229"]) assert.deepEqual(found(typed), []);
  assert.deepEqual(movesTypedAs("C3d4", ["2-1"], { labels: ["d4", "c3"] }), ["2-1"]);
  assert.deepEqual(movesTypedAs("e", ["A", "E"], {}), ["E"]);
});
