import assert from "node:assert/strict";
import { test } from "node:test";
import { Layout } from "#web/boards/described/layout.js";
import { arrivals } from "#web/boards/described/view.js";

/** @param {string} shapes */
const row = (shapes) => ({
  cells: [...shapes].map((shape, x) => ({
    name: "abcd"[x],
    x,
    y: 0,
    ...(shape !== "." && { piece: { shape, colour: "red" } }),
  })),
});

test("placed cells fall into rows, which a flipped board reverses", () => {
  const cells = [
    [1, 0],
    [0.5, 0.9],
    [1.5, 0.8],
  ].map(([x, y], index) => ({ name: String(index), x, y }));
  const rows = [0, 1].map((seat) => new Layout({ cells, flipped_for: [1] }, seat).spots());
  assert.deepEqual(
    rows.map((seen) => seen.map((spots) => spots.map(({ id }) => id))),
    [
      [[0], [1, 2]],
      [[2, 1], [0]],
    ],
  );
});

test("a piece slides from where its like has left, or else appears", () => {
  assert.deepEqual(
    [...arrivals(row("x..."), row(".ox."), null)],
    [
      ["b", null],
      ["c", "a"],
    ],
  );
});

test("a piece that changes on its way is followed by the move's clicks", () => {
  const before = { ...row("x.o."), clicks: [{ move: "take", cells: ["a", "c"] }] };
  assert.deepEqual([...arrivals(before, row("..K."), "take")], [["c", "a"]]);
});
