import assert from "node:assert/strict";
import { test } from "node:test";
import { clockText, countdownText } from "#web/text/duration.js";

test("a player's clock rounds down, and a wait rounds up", () => {
  const times = [0, 9_999, 10_000, 59_999, 3_605_500];
  assert.deepEqual(times.map(clockText), ["0:00.0", "0:09.9", "0:10", "0:59", "1:00:05"]);
  assert.deepEqual([-2_000, ...times].map(countdownText), ["0:00", "0:00", "0:10", "0:10", "1:00", "1:00:06"]);
});
