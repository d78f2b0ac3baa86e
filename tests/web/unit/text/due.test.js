import assert from "node:assert/strict";
import { test } from "node:test";
import "../page-globals.js";
import { catalogues } from "../json.js";
import { slowClockWords, timeLeftWords } from "#web/text/due.js";
import { startLanguages } from "#web/text/language.js";

test("the time left is never rounded up, nor below nothing", () => {
  startLanguages({ en: catalogues.en });
  const due = "2030-01-10T00:00:00Z";
  const words = (minutes) =>
    [timeLeftWords, slowClockWords].map((word) => word(due, Date.parse(due) - minutes * 60_000));
  assert.deepEqual(words(72 * 60 - 1), ["2 days left", "2 d 23 h"]);
  assert.deepEqual(words(48 * 60 - 1), ["47 hours left", "1 d 23 h"]);
  assert.deepEqual(words(119), ["1 hour left", "1 h 59 min"]);
  assert.deepEqual(words(-5), ["0 minutes left", "0 h 0 min"]);
});
