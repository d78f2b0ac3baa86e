import assert from "node:assert/strict";
import { test } from "node:test";
import "../../page-globals.js";

const { arrived, underWay } = await import("#web/boards/draughts/crowning.js");

/** A man of the first seat on square 9. @param {boolean} crowns_in_capture @returns {any} */
const view = (crowns_in_capture) => ({
  size: 8,
  top: 1,
  squares: "........a".padEnd(32, "."),
  play: { crowns_in_capture },
});

test("where the rules say so, a man is a king from the far row on", () => {
  assert.equal(underWay(view(true), [9])[8], "a");
  assert.equal(underWay(view(true), [9, 2])[1], "A");
  assert.equal(arrived(view(true), [9, 2, 11])[10], "A");
});

test("elsewhere a man is crowned only if it stops there", () => {
  assert.equal(underWay(view(false), [9, 2])[1], "a");
  assert.equal(arrived(view(false), [9, 2, 11])[10], "a");
  assert.equal(arrived(view(false), [9, 2])[1], "A");
});
