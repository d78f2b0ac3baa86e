import assert from "node:assert/strict";
import { test } from "node:test";
import "../page-globals.js";
import { catalogues } from "../json.js";
import { findings } from "#web/pages/admin/findings.js";
import { startLanguages } from "#web/text/language.js";

startLanguages({ en: catalogues.en });
const backups = { schedule: "daily", newest_at: 1e12, newest_bytes: 2e6, problem: null };
const space = { data_bytes: 1e9, free_bytes: 3e9 };
const WELL = { version: "1", backups, space, way_in: "https", address: "10.0.0.2", level_6: "ready" };

function troubles(changes, url = "https://hall.example") {
  const all = findings({ status: { ...WELL, ...changes }, settings: {}, address: { url, shared: true }, origin: url });
  const bad = all.filter(({ tone }) => tone === "bad");
  assert.deepEqual(all.slice(0, bad.length), bad);
  return bad.map(({ text, command }) => `${text} ${command ?? ""}`).join("\n");
}

test("nothing needs attention in a hall that is well, on PostgreSQL or on a room's network", () => {
  assert.equal(troubles({}), "");
  assert.equal(troubles({ space: { ...space, free_bytes: null }, backups: { schedule: "postgresql" } }), "");
  assert.equal(troubles({ way_in: "http" }, "http://192.168.1.20:8000"), "");
});

for (const [changes, words, url] of [
  [{ space: { ...space, free_bytes: 2.4e9 } }, /Only 2.4 GB is free/],
  [{ stalled: true }, /play is paused/],
  [{ space: null }, /put back the data folder/],
  [{ backups: { ...backups, problem: "no_room" } }, /2001.*\(2 MB\).*no room/],
  [{ backups: { ...backups, newest_at: null, problem: "failed" } }, /no backup yet.*could not/],
  [{ way_in: "http" }, /does not use https/, "http://hall.example"],
  [{ way_in: "http" }, /does not say who they are/],
  [{ way_in: "untrusted_proxy", edges: true }, /every edge.*--trusted-proxies 10.0.0.2/],
  [{ level_6: "failed" }, /Restart Playhall/],
]) {
  test(`the owner is warned first of ${words.source}`, () => assert.match(troubles(changes, url), words));
}
