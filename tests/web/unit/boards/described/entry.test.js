import assert from "node:assert/strict";
import { test } from "node:test";
import { Entry } from "#web/boards/described/entry.js";

const MOVES = ["a1-a2", "a1-a2-a3", "b1-b2", "d1-d2", "d1-d2=K"];
const CLICKS = [...MOVES, "c1-c2"].map((move) => ({ move, cells: move.replace("=K", "").split("-") }));
const fresh = () => new Entry([...MOVES, "pass"], CLICKS);

test("only legal moves can be begun, and one with no cells is a button", () => {
  assert.deepEqual([[...fresh().targets], fresh().buttons], [["a1", "b1", "d1"], ["pass"]]);
});

test("a click elsewhere starts afresh, and a second click lets go", () => {
  const entry = fresh();
  assert.deepEqual([entry.choose("a1"), entry.choose("a1"), entry.path], [null, null, []]);
  assert.deepEqual([entry.choose("a1"), entry.choose("b1"), entry.choose("b2")], [null, null, "b1-b2"]);
});

test("clicks that fit several moves leave the choice to buttons", () => {
  const entry = fresh();
  assert.deepEqual([entry.choose("d1"), entry.choose("d2"), entry.buttons], [null, null, ["d1-d2", "d1-d2=K"]]);
  assert.deepEqual([entry.choose("a1"), entry.choose("a2"), entry.buttons], [null, null, ["a1-a2"]]);
  assert.equal(entry.choose("a3"), "a1-a2-a3");
});
