import { h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { momentText } from "../../text/moment.js";
import { gameName, playerName } from "../../text/wording.js";
import { totals, wordTotals } from "./sums.js";
/** @import { Child } from "../../dom/build.js" */
/** @import { Row } from "./sums.js" */

/** @typedef {Parameters<typeof t>[0]} Key */

const COUNTS = /** @type {const} */ (["matches", "won", "drawn", "lost", "unfinished"]);

/** A line for each pupil or lesson. @param {Key} kind @param {{label: Child, rows: Row[]}[]} groups */
export function totalsTable(kind, groups) {
  const lines = groups.map(({ label, rows }) => {
    const sums = totals(rows);
    return [label, ...COUNTS.map((count) => String(sums[count])), timeText(sums.seconds)];
  });
  const counts = COUNTS.map((count) => /** @type {Key} */ (`report.column.${count}`));
  return table("report.results", [kind, ...counts, "report.column.time"], lines);
}

/** @param {Row[]} rows */
export function wordsTable(rows) {
  const lines = wordTotals(rows).map(({ word, asked, right, misspellings }) => [
    h("bdi", {}, word),
    `${right}/${asked}`,
    misspellings.map(({ text, times }) => (times > 1 ? `${text} ×${times}` : text)).join(", "),
  ]);
  return table("report.words", ["report.column.word", "report.column.right", "report.column.misspellings"], lines);
}

/** @param {Key} kind What the first column holds. @param {Row[]} rows @param {(row: Row) => Child} label */
export function matchesTable(kind, rows, label) {
  const lines = rows.map((row) => [
    label(row),
    h("a", { href: `#/${row.result === "playing" ? "match" : "replay"}/${row.match}` }, gameName(row.game)),
    h("bdi", {}, row.opponents.map(playerName).join(", ")),
    t(`report.result.${row.result}`),
    row.seconds !== null && timeText(row.seconds),
    row.words.length > 0 && h("div", {}, ...row.words.filter((each) => !isFaultless(each)).map(mistake)),
  ]);
  /** @type {Key[]} */
  const columns = [
    kind,
    "report.column.replay",
    "report.column.opponent",
    "report.column.result",
    "report.column.time",
  ];
  if (rows.some(({ words }) => !words.every(isFaultless))) columns.push("report.column.misspellings");
  return table("report.column.matches", columns, lines);
}

/** @param {{began_at: string | null}} lessonOrRow */
export function beganText({ began_at }) {
  return began_at ? momentText(began_at) : "–";
}

/** @param {import("./sums.js").WordAttempt} attempt */
function isFaultless({ correct, misspellings }) {
  return correct && !misspellings.length;
}

/** @param {import("./sums.js").WordAttempt} attempt */
function mistake({ word, misspellings }) {
  return h("p", {}, h("b", {}, word), " ", misspellings.join(", ") || t("report.no_answer"));
}

/** @param {number} seconds */
function timeText(seconds) {
  return seconds && seconds < 60
    ? t("report.seconds", { seconds })
    : t("report.minutes", { minutes: Math.round(seconds / 60) });
}

/** Nothing, if it has no lines. @param {Key} title @param {Key[]} columns @param {Child[][]} lines */
export function table(title, columns, lines) {
  if (!lines.length) return null;
  const head = h("tr", {}, ...columns.map((column) => h("th", { scope: "col" }, t(column))));
  const body = lines.map(([label, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      ...cells.slice(0, columns.length - 1).map((cell) => h("td", {}, cell)),
    ),
  );
  const figures = h("table", { class: "figures" }, h("thead", {}, head), h("tbody", {}, ...body));
  const scroller = h("div", { class: "report-table", tabindex: 0, role: "group", "aria-label": t(title) }, figures);
  return h("section", { class: "card" }, h("h3", {}, t(title)), scroller);
}
