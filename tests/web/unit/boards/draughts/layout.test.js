import assert from "node:assert/strict";
import { test } from "node:test";
import { darkCells, Layout } from "#web/boards/draughts/layout.js";

test("square 1 is in the top row, or the bottom row of a flipped board", () => {
  assert.deepEqual(new Layout({ size: 8 }, false).cell(1), { row: 0, column: 1 });
  assert.deepEqual(new Layout({ size: 10 }, true).cell(1), { row: 9, column: 8 });
});

test("each square is found at its centre, and none on a light square", () => {
  for (const layout of [new Layout({ size: 8 }, false), new Layout({ size: 10 }, true)]) {
    for (const square of layout.squares) assert.equal(layout.squareAt(layout.centre(square)), square);
    assert.equal(layout.squareAt({ x: 70, y: 70 }), undefined);
  }
});

test("squares lie where the view's cells put them", () => {
  const geometry = { size: 8, cells: darkCells(8, "right") };
  assert.deepEqual(new Layout(geometry, false).cell(32), { row: 7, column: 7 });
  assert.deepEqual(new Layout(geometry, true).cell(32), { row: 0, column: 0 });
  assert.equal(new Layout(geometry, true).squares[0], 32);
});
