import assert from "node:assert/strict";
import { test } from "node:test";
import "./page-globals.js";
import { BestLines } from "../../../src/playhall/web/analysis/best-lines.js";
import { Refusal } from "../../../src/playhall/web/hall/protocol.js";

/** Lines whose requests the test answers, and a way to let time pass. */
function asking(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const asked = [];
  const best = new BestLines(
    (moves, step) => new Promise((resolve, reject) => asked.push({ question: [...moves, step], resolve, reject })),
  );
  async function pass(ms) {
    await new Promise(setImmediate);
    context.mock.timers.tick(ms);
    await new Promise(setImmediate);
  }
  return { best, asked, pass };
}

test("a position that is passed is not asked about, and a late answer is dropped", async (context) => {
  const { best, asked, pass } = asking(context);
  best.follow(["A"]);
  best.follow(["B"]);
  await pass(200);
  best.follow(["C"]);
  await pass(200);
  asked[1].resolve({ lines: ["for C"], step: 1, steps: 3 });
  asked[0].resolve({ lines: ["for B"], step: 0, steps: 3 });
  await pass(200);
  assert.deepEqual(best.lines, ["for C"]);
  assert.deepEqual(
    asked.map(({ question }) => question.join("")),
    ["B0", "C0", "C2"],
  );
});

test("a spent allowance is waited out, and fair play takes the lines away", async (context) => {
  const { best, asked, pass } = asking(context);
  best.follow([]);
  await pass(200);
  asked[0].resolve({ lines: ["shallow"], step: 0, steps: 3 });
  await pass(1);
  asked[1].reject(new Refusal({ reason: "engine_resting", params: { seconds: 2 } }));
  await pass(1900);
  assert.deepEqual([asked.length, best.lines], [2, ["shallow"]]);
  await pass(100);
  asked[2].reject(new Refusal({ reason: "playing_a_person" }));
  await pass(5000);
  assert.deepEqual([asked.length, best.lines, best.refusal.reason], [3, [], "playing_a_person"]);
});
