import assert from "node:assert/strict";
import { test } from "node:test";
import "../page-globals.js";
import { fetchReplay } from "../../../../src/playhall/web/hall/archive.js";
import { Replay } from "../../../../src/playhall/web/analysis/replay.js";

const TOTAL = 11;
const PAGE = 3;

/** A battle of ten rounds, and the first frame of each page that is asked for. */
async function battle(context) {
  const asked = [];
  const record = { match: "m", moves: Array.from({ length: 2 * (TOTAL - 1) }, (_, ply) => ({ move: `${ply}` })) };
  const all = Array.from({ length: TOTAL }, (_, round) => ({ ply: 2 * round, position: null }));
  const fetch = context.mock.method(globalThis, "fetch", async (path) => {
    const start = Number(path.split("=")[1] ?? 0);
    asked.push(start);
    return Response.json({ record, total: TOTAL, frames: all.slice(start, start + PAGE) });
  });
  return { asked, fetch, replay: new Replay(null, await fetchReplay(null, "m")) };
}

test("a battle's pages are fetched when they are looked at", async (context) => {
  const { asked, replay } = await battle(context);
  assert.deepEqual([asked, replay.last], [[0], 10]);
  replay.goTo(10);
  replay.goTo(9);
  await new Promise((resolve) => replay.changed.on(resolve));
  assert.deepEqual([asked, replay.index], [[0, 9, 6], 9]);
  assert.deepEqual(replay.latest, [{ move: "16" }, { move: "17" }]);
});

test("a page that cannot be fetched is reported, and the reader stays in place", async (context) => {
  const { fetch, replay } = await battle(context);
  fetch.mock.mockImplementation(() => Promise.reject(new TypeError()));
  replay.goTo(7);
  const refusal = await new Promise((resolve) => replay.refused.on(resolve));
  assert.deepEqual([refusal.reason, replay.index], ["offline", 0]);
});
