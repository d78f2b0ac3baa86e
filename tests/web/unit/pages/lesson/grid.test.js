import assert from "node:assert/strict";
import { test } from "node:test";
import { bestGrid } from "#web/pages/lesson/grid.js";

const WIDE = { width: 1260, height: 670 };

test("fourteen boards on a wide screen stand in three rows of five", () => {
  assert.equal(bestGrid(14, WIDE).columns, 5);
});

test("an upright screen has more rows than columns", () => {
  assert.equal(bestGrid(14, { width: 670, height: 1260 }).columns, 3);
});

test("any number of boards fits, and one more never makes them larger", () => {
  for (let count = 1; count <= 100; count++) {
    const { columns, side } = bestGrid(count, WIDE);
    assert.ok(side > 0 && columns * side < WIDE.width && Math.ceil(count / columns) * side < WIDE.height);
    assert.ok(bestGrid(count + 1, WIDE).side <= side);
  }
});
