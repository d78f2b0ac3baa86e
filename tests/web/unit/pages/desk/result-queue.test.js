import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import "../../page-globals.js";
import { Refusal } from "#web/hall/protocol.js";
import { ResultQueue } from "#web/pages/desk/result-queue.js";

const WIN = /** @type {const} */ ({ result: "first", forfeit: false });
const DRAW = /** @type {const} */ ({ result: "draw", forfeit: false });

/** A tournament of two boards, whose hall answers only while it is online. @param {string} id @returns {any} */
function tournamentAt(id) {
  /** @type {Record<number, {result?: string}>} */
  const boards = { 1: {}, 2: {} };
  const session = { online: true, me: { user: { id: 1 } } };
  /** @param {string} _ @param {{board: number, result?: string}} fields */
  async function organise(_, { board, result }) {
    if (!session.online) throw new Refusal({ reason: "offline" });
    if (!boards[board]) throw new Refusal({ reason: "unknown_board" });
    boards[board] = { result };
  }
  return { id, session, boards, organise, board: (/** @type {number} */ number) => boards[number] };
}

test("results typed faster than the hall answers arrive in order, past one that is refused", async () => {
  const tournament = tournamentAt("fast");
  const queue = new ResultQueue(tournament);
  queue.enter(1, WIN);
  queue.enter(1, null);
  queue.enter(9, WIN);
  queue.enter(1, DRAW);
  queue.enter(2, WIN);
  assert.deepEqual(queue.shownAt(1), DRAW);
  await settled();
  assert.deepEqual(tournament.boards, { 1: { result: "draw" }, 2: { result: "first" } });
  assert.deepEqual([...queue.refused.keys()], [9]);
});

test("results typed offline outlast the page, and overwrite none entered meanwhile", async () => {
  const tournament = tournamentAt("offline");
  tournament.session.online = false;
  const queue = new ResultQueue(tournament);
  queue.enter(1, WIN);
  queue.enter(2, WIN);
  await settled();
  tournament.boards[1] = { result: "second" };
  tournament.session.online = true;
  const reloaded = new ResultQueue(tournament);
  await reloaded.resume();
  assert.deepEqual(tournament.boards, { 1: { result: "second" }, 2: { result: "first" } });
  assert.equal(reloaded.refused.get(1)?.reason, "result_changed");
  assert.deepEqual(new ResultQueue(tournament).waiting, []);
});

test("nothing is sent in the name of the next person at the device", async () => {
  const tournament = tournamentAt("shared");
  tournament.session.online = false;
  const queue = new ResultQueue(tournament);
  queue.enter(1, WIN);
  await settled();
  Object.assign(tournament.session, { online: true, me: { user: { id: 2 } } });
  await queue.resume();
  await new ResultQueue(tournament).resume();
  assert.deepEqual(tournament.boards[1], {});
});
