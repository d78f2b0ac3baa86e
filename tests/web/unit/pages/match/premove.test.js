import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogues } from "../../json.js";
import "../../page-globals.js";
import { MINE, table, THEIRS } from "../../table.js";
import { Premove } from "#web/pages/match/premove.js";
import { startLanguages } from "#web/text/language.js";

startLanguages(catalogues);
const RULES = { name: ([pit]) => "ABC"[pit], find: ([pit], _, legal) => legal.find((move) => move === "ABC"[pit]) };

function premoving(t, { info, values = {} } = {}) {
  const rig = table(t, info);
  const premove = new Premove(rig.match, RULES, { values });
  rig.match.changed.on(() => premove.follow());
  return { ...rig, premove };
}

test("a premove outlasts an offer, and is played with no thought when the turn comes", (t) => {
  const { premove, sent, tell, giveTurn, wait } = premoving(t);
  premove.queue([1]);
  tell({ offers: [] });
  wait(900);
  giveTurn();
  assert.deepEqual([sent, premove.spots], [[{ n: 1, move: "B", think_ms: 0 }], null]);
});

test("one that is not legal is dropped", (t) => {
  const { premove, sent, giveTurn } = premoving(t);
  premove.queue([2]);
  giveTurn();
  assert.deepEqual([sent, premove.spots], [[], null]);
});

test("one may be queued while the move before it is on its way", (t) => {
  const { match, premove, sent, tell, giveTurn } = premoving(t);
  giveTurn();
  match.play("A");
  premove.queue([1]);
  tell(THEIRS, { ply: 3, played: [2, 1] });
  giveTurn({ ply: 4, played: [2, 2] });
  assert.deepEqual(sent[1], { n: 2, move: "B", think_ms: 0 });
});

const UNDOINGS = {
  "is refused": ({ refuse }) => refuse("stale"),
  "loses a race with a take-back": ({ tell }) => tell(MINE, { ply: 0, played: [2, 2] }),
  "is overtaken by the end": ({ tell }) => tell({ status: "over", to_move: [] }),
};
for (const [name, undo] of Object.entries(UNDOINGS))
  test(`but it is dropped if that move ${name}`, async (t) => {
    const rig = premoving(t);
    rig.giveTurn();
    rig.match.play("A");
    rig.premove.queue([1]);
    await undo(rig);
    assert.deepEqual([rig.sent.length, rig.premove.spots], [1, null]);
  });

test("a take-back clears it, whoever is then to move", (t) => {
  for (const turn of [MINE, THEIRS]) {
    const { premove, sent, tell } = premoving(t);
    premove.queue([1]);
    tell(turn, { ply: 0, played: [2, 1] });
    assert.deepEqual([sent, premove.spots], [[], null]);
  }
});

test("neither a spectator nor a player who confirms moves can queue one", (t) => {
  for (const who of [{ info: { seat: null } }, { values: { confirm_moves: true } }]) {
    const { premove } = premoving(t, who);
    premove.queue([1]);
    assert.equal(premove.spots, null);
  }
});

test("a slow match allows none", (t) => {
  const allowed = (info) => new Premove(table(t, info).match, {}, { values: {} }).allowed;
  assert.deepEqual([allowed({}), allowed({ days: 3 })], [true, false]);
});
