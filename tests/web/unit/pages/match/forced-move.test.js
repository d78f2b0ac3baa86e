import assert from "node:assert/strict";
import { test } from "node:test";
import { table, THEIRS } from "../../table.js";
import { playForcedMove } from "#web/pages/match/forced-move.js";

function forcing(t) {
  const rig = table(t);
  rig.match.changed.on(() => playForcedMove(rig.match));
  return rig;
}

test("a choice is left to the player", (t) => {
  const { sent, giveTurn } = forcing(t);
  giveTurn();
  assert.deepEqual(sent, []);
});

test("the only move is played once, even if it is refused", async (t) => {
  const { sent, giveTurn, refuse } = forcing(t);
  giveTurn({ legal: ["B"] });
  await refuse("rate_limited");
  assert.deepEqual(sent, [{ n: 1, move: "B", think_ms: 0 }]);
});

test("it waits for the answer to an offer", (t) => {
  const { sent, tell, giveTurn } = forcing(t);
  giveTurn({ legal: ["B"], offers: [{ kind: "draw", seats: [1] }] });
  assert.equal(sent.length, 0);
  tell({ offers: [] });
  assert.equal(sent.length, 1);
});

test("it is not played again after a take-back, but the next forced move is", (t) => {
  const { match, sent, tell, giveTurn } = forcing(t);
  giveTurn({ legal: ["B"] });
  tell(THEIRS, { ply: 3, played: [2, 1] });
  giveTurn({ legal: ["B"], played: [3, 2] });
  tell({ offers: [] });
  assert.equal(sent.length, 1);
  match.play("B");
  tell(THEIRS, { ply: 3, played: [4, 2] });
  giveTurn({ legal: ["A"], ply: 4, played: [4, 3] });
  assert.equal(sent[2].move, "A");
});

test("in a slow match the only move is left to the player", (t) => {
  const { match, sent, giveTurn } = table(t, { days: 3, clock: null });
  giveTurn({ legal: ["A"] });
  playForcedMove(match);
  assert.deepEqual(sent, []);
});
