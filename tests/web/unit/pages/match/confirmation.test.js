import assert from "node:assert/strict";
import { test } from "node:test";
import { table } from "../../table.js";
import { Confirmation } from "#web/pages/match/confirmation.js";

function confirming(t, info) {
  const rig = table(t, info);
  rig.giveTurn();
  return { ...rig, confirmation: new Confirmation(rig.match, { values: { confirm_moves: true } }) };
}

test("a move is sent only when it is confirmed, and the wait counts as thought", (t) => {
  const { confirmation, sent, wait } = confirming(t);
  confirmation.submit("A");
  confirmation.cancel();
  confirmation.submit("B");
  wait(700);
  confirmation.confirm();
  assert.deepEqual(sent, [{ n: 1, move: "B", think_ms: 700 }]);
});

test("a held move does not outlast its turn", (t) => {
  const { confirmation, sent, giveTurn } = confirming(t);
  confirmation.submit("A");
  giveTurn({ ply: 0, played: [2, 2] });
  confirmation.confirm();
  assert.deepEqual(sent, []);
});

test("a move that is not legal, or is made in real time, is not held", (t) => {
  for (const [move, info] of Object.entries({ C: {}, A: { real_time: true } })) {
    const { confirmation, sent } = confirming(t, info);
    confirmation.submit(move);
    assert.equal(sent[0].move, move);
  }
});

test("in a slow match a move is held whatever the preference, even a typed one", (t) => {
  for (const legal of [["A"], null]) {
    const { match, sent, giveTurn } = table(t, { days: 3, clock: null });
    giveTurn({ legal });
    const confirmation = new Confirmation(match, { values: { confirm_moves: false } });
    confirmation.submit("A");
    assert.deepEqual([confirmation.move, sent], ["A", []]);
  }
});
