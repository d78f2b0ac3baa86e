import assert from "node:assert/strict";
import { test } from "node:test";
import { totals, wordTotals } from "#web/pages/report/sums.js";

test("a match with no result counts as not finished, and its time counts", () => {
  const rows = [
    { result: "won", seconds: 60 },
    { result: "drawn", seconds: 30 },
    { result: "aborted", seconds: 5 },
    { result: "playing", seconds: null },
  ];
  assert.deepEqual(totals(rows), { matches: 4, won: 1, drawn: 1, lost: 0, unfinished: 2, seconds: 95 });
});

test("the most missed word comes first, and so does its commonest misspelling", () => {
  const wrote = (word, text) => ({ word, correct: text === word, misspellings: text === word ? [] : [text] });
  const rows = ["becuase", "becos", "becos", "because"].map((text) => ({
    words: [wrote("of", "of"), wrote("because", text)],
  }));
  const misspellings = [
    { text: "becos", times: 2 },
    { text: "becuase", times: 1 },
  ];
  assert.deepEqual(wordTotals(rows), [
    { word: "because", asked: 4, right: 1, misspellings },
    { word: "of", asked: 4, right: 4, misspellings: [] },
  ]);
});
