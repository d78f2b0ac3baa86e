import assert from "node:assert/strict";
import { test } from "node:test";
import { writtenMove, writtenPosition } from "#web/text/notation.js";

const labels = ["b8", "d8", "f8"];

test("a move is written with the game's labels and its mark for a capture", () => {
  assert.equal(writtenMove({ labels, capture_mark: ":" }, "1x3x2"), "b8:f8:d8");
  assert.equal(writtenMove({ labels, capture_mark: ":" }, "1-2"), "b8-d8");
  assert.equal(writtenMove({ labels }, "1x2"), "b8xd8");
  assert.equal(writtenMove({}, "1x2"), "1x2");
});

test("a position is written with labels, and one that has them is left alone", () => {
  for (const position of ["W:WK1:B2,3", "W:WKb8:Bd8,f8"])
    assert.equal(writtenPosition({ labels }, position), "W:WKb8:Bd8,f8");
});
