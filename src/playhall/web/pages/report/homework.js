import { dueText, homeworkTitle, itemPath } from "../../classes/homework.js";
import { h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { momentText } from "../../text/moment.js";
import { table } from "./tables.js";
/** @import { Pupil } from "../../classes/followed.js" */
/** @import { Reported, Result, Work } from "../../classes/homework.js" */

/** @param {Reported[]} homework @param {Pupil[]} pupils @param {string} address The view's. */
export function allHomework(homework, pupils, address) {
  const shown = homework.filter(({ items }) => items.length);
  const pieces = shown.map((each) => [
    h(
      "div",
      {},
      h("a", { href: `${address}/${each.homework}`, dir: "auto" }, homeworkTitle(each)),
      h("p", {}, dueText(each)),
    ),
    ...totals(each.work),
  ]);
  const allWork = shown.flatMap(({ work }) => work);
  const people = byName(pupils).map(({ user, name }) => [
    h("bdi", {}, name),
    ...totals(allWork.filter(({ pupil }) => pupil === user.id)),
  ]);
  const columns = /** @type {const} */ (["homework.column.finished", "homework.late", "homework.column.right"]);
  const title = h("h2", {}, t("homework.title"));
  if (!shown.length) return [title, h("p", { class: "card" }, t("homework.none"))];
  return [
    title,
    table("report.results", ["homework.title", ...columns], pieces),
    table("report.by_pupil", ["report.column.pupil", ...columns], people),
  ];
}

/** @param {Reported | undefined} assignment @param {Pupil[]} pupils */
export function oneHomework(assignment, pupils) {
  if (!assignment) return [h("p", { class: "card" }, t("error.unknown_homework"))];
  const { game, items, work } = assignment;
  const lines = byName(pupils).flatMap(({ user, name }) =>
    work.filter(({ pupil }) => pupil === user.id).map((own) => pupilLine(assignment, own, name)),
  );
  /** @type {Parameters<typeof table>[1]} */
  const columns = ["report.column.pupil", "homework.column.done", "homework.column.finished"];
  if (game) columns.push("homework.column.right", "homework.column.wrong");
  return [
    h("div", {}, h("h2", {}, h("bdi", {}, homeworkTitle(assignment))), h("p", {}, dueText(assignment))),
    items.length > 0 && table("report.by_pupil", columns, lines),
    game ? hardestTable(assignment) : h("p", { class: "quiet" }, t("homework.note.study")),
  ];
}

/** @param {Reported} assignment @param {Work} work @param {string} name */
function pupilLine(assignment, { results, finished_at, late }, name) {
  const wrong = results.flatMap((result, index) => {
    const label = t("homework.puzzle", { number: index + 1 });
    const link = { href: `#${itemPath(assignment, assignment.items[index])}`, "aria-label": label };
    return isMiss(result)
      ? [h("a", link, String(index + 1)), result === "corrected" && ` (${t("homework.corrected")})`, " "]
      : [];
  });
  const day = finished_at ? momentText(finished_at, { day: "numeric", month: "short" }) : t("homework.not_yet");
  return [
    h("bdi", {}, name),
    `${results.filter(Boolean).length}/${results.length}`,
    h("span", {}, day, " ", late && h("b", { class: "late" }, t("homework.late"))),
    rightText(results),
    h("span", { class: "wrong-puzzles" }, ...wrong),
  ];
}

/** Every puzzle, with the one that most got wrong first. @param {Reported} assignment */
function hardestTable(assignment) {
  const puzzles = assignment.items.map((item, index) => {
    const results = assignment.work.map((work) => work.results[index]).filter(Boolean);
    return { item, number: index + 1, tried: results.length, wrong: results.filter(isMiss).length };
  });
  const lines = puzzles
    .sort((a, b) => b.wrong - a.wrong)
    .map(({ item, number, tried, wrong }) => [
      h("a", { href: `#${itemPath(assignment, item)}` }, t("homework.puzzle", { number })),
      String(wrong),
      String(tried),
    ]);
  return table("homework.hardest", ["homework.column.puzzle", "homework.column.wrong", "homework.column.tried"], lines);
}

/** @param {Work[]} work */
function totals(work) {
  return [
    `${work.filter(({ finished_at }) => finished_at).length}/${work.length}`,
    String(work.filter(({ late }) => late).length),
    rightText(work.flatMap(({ results }) => results)),
  ];
}

/** Out of the puzzles that were tried. @param {(Result | null)[]} results */
function rightText(results) {
  const right = results.filter((result) => result === "right").length;
  const tried = right + results.filter(isMiss).length;
  return tried ? `${right}/${tried}` : "–";
}

/** @param {Result | null} result */
function isMiss(result) {
  return result === "wrong" || result === "corrected";
}

/** @param {Pupil[]} pupils */
function byName(pupils) {
  return [...pupils].sort((a, b) => a.name.localeCompare(b.name));
}
