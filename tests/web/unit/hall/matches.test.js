import assert from "node:assert/strict";
import { test } from "node:test";
import { Matches } from "#web/hall/matches.js";

const INFO = { t: "match", seat: 0, moves: [], players: [{}, {}], rematch_of: null, days: 3 };
const STATE = { t: "state", status: "playing", ply: 0, played: [0, 0], to_move: [0], running: [], out: [], offers: [] };

function following() {
  const matches = new Matches(async () => ({}));
  const began = [];
  matches.began.on(({ id }) => began.push(id));
  function tell(match, state, info) {
    matches.receive({ ...INFO, match, ...info });
    matches.receive({ ...STATE, match, ...state });
  }
  return { matches, began, tell, ids: () => matches.mine().map(({ id }) => id) };
}

test("one's turn comes first, a live match before slow ones, and those by their dates", () => {
  const { matches, tell, ids } = following();
  tell("table", { status: "waiting" });
  tell("theirs", { to_move: [1], due: "2030-01-01T00:00:00Z" });
  tell("later", { due: "2030-01-03T00:00:00Z" });
  tell("sooner", { due: "2030-01-02T00:00:00Z" });
  tell("live", {}, { days: null });
  assert.deepEqual(ids(), ["live", "sooner", "later", "theirs", "table"]);
  assert.equal(matches.current.id, "live");
  assert.equal(matches.nextAfter(matches.current).id, "sooner");
});

test("a slow match begins and ends without calling for the person", () => {
  const { matches, began, tell, ids } = following();
  tell("slow", { status: "waiting" });
  tell("slow");
  tell("league", {}, { tournament: "t" });
  assert.deepEqual([began, matches.current, matches.elsewhere], [[], null, []]);
  tell("slow", { status: "over" });
  assert.deepEqual([ids(), matches.endedUnseen], [["league"], []]);
});

test("a slow rematch is offered on any page, and carries along only a tab that knows the match before it", () => {
  const { matches, began, tell } = following();
  tell("ended", { status: "over", offers: [{ kind: "rematch", seats: [1] }] });
  assert.equal(matches.elsewhere[0].id, "ended");
  tell("first", {}, { rematch_of: "other" });
  tell("second", {}, { rematch_of: "ended" });
  assert.deepEqual(began, ["second"]);
});

test("a slow match that ended while the tab was offline is no longer listed", () => {
  const { matches, tell, ids } = following();
  tell("ended");
  tell("kept");
  matches.resume(["kept"]);
  assert.deepEqual(ids(), ["kept"]);
});
