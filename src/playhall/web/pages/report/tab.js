import { fill, h } from "../../dom/build.js";
import { button, buttonGroup, tabLink } from "../../dom/buttons.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { fetchFile, fetchJson } from "../../hall/http.js";
import { t } from "../../text/language.js";
import { allHomework, oneHomework } from "./homework.js";
import { grouped } from "./sums.js";
import { beganText, matchesTable, totalsTable, wordsTable } from "./tables.js";
/** @import { Report } from "./sums.js" */

const VIEWS = /** @type {const} */ ({ "": "report.by_pupil", lessons: "report.by_lesson", homework: "homework.title" });

/**
 * A class's report. `rest` is empty for all pupils, `lessons` for all lessons, `homework` for all homework,
 * or else `user/ID`, `lesson/ID` or `homework/ID`.
 * @type {import("../classes/tabs.js").Tab}
 */
export function reportTab({ id, session, state }, _, rest) {
  const [kind, chosen] = rest.split("/");
  const route = `/api/classes/${id}/${kind === "homework" ? kind : "report"}`;
  const address = `#/class/${id}/report`;
  const query = chosen ? `?${new URLSearchParams({ [kind]: chosen })}` : "";
  const problem = problemLine();
  const content = h("div", { class: "stack" }, h("p", { role: "status" }, t("report.loading")));

  const save = () => fetchFile(session, `${route}.csv${query}`, `${state.name}.csv`);
  const tools = buttonGroup(
    button(t("report.print"), () => print()),
    button(t("report.csv"), () => attempt(tools, problem, save)),
  );
  const links = Object.entries(VIEWS).map(([path, name]) => tabLink(t(name), `${address}/${path}`, rest === path));
  const views = h("nav", { class: "chips", "aria-label": t("class.tab.report") }, ...links);

  async function load() {
    const refusal = await attempt(content, problem, async () => {
      const report = await fetchJson(session, route + query);
      if (kind === "homework") {
        const { homework } = report;
        if (chosen) return fill(content, ...oneHomework(homework[0], state.pupils));
        return fill(content, ...allHomework(homework, state.pupils, `${address}/homework`));
      }
      const sections = new Sections(report, address);
      if (kind === "user") fill(content, ...sections.ofPupil(Number(chosen)));
      else if (kind === "lesson") fill(content, ...sections.ofLesson(chosen));
      else fill(content, ...(kind === "lessons" ? sections.allLessons() : sections.allPupils()));
    });
    if (refusal) fill(content, buttonGroup(button(t("report.reload"), load)));
  }

  load();
  return h("div", { class: "report stack" }, h("div", { class: "title-row no-print" }, views, tools), problem, content);
}

/** The headings and tables of each view of a report. */
class Sections {
  #report;
  #address;
  #names;

  /** @param {Report} report @param {string} address The tab's. */
  constructor(report, address) {
    this.#report = report;
    this.#address = address;
    const pupils = [...report.pupils].sort((a, b) => a.name.localeCompare(b.name));
    this.#names = new Map(pupils.map(({ user, name }) => [user.id, name]));
  }

  allPupils() {
    return this.#under(t("report.by_pupil"), this.#pupilTotals());
  }

  allLessons() {
    return this.#under(t("report.by_lesson"), this.#lessonTotals());
  }

  /** @param {number} user */
  ofPupil(user) {
    const matches = matchesTable("report.column.date", this.#report.rows, beganText);
    return [...this.#under(this.#names.get(user) ?? t("error.unknown_pupil"), this.#lessonTotals()), matches];
  }

  /** @param {string} id */
  ofLesson(id) {
    const { lessons, rows } = this.#report;
    const date = beganText(lessons.find(({ lesson }) => lesson === id) ?? { began_at: null });
    const byPupil = grouped(rows, ({ pupil }) => pupil);
    const byName = [...this.#names.keys()].flatMap((user) => byPupil.get(user) ?? []);
    const matches = matchesTable("report.column.pupil", byName, ({ pupil }) => h("bdi", {}, this.#names.get(pupil)));
    return [...this.#under(t("report.lesson_of", { date }), this.#pupilTotals()), matches];
  }

  /** @param {string} title @param {HTMLElement | null} totals */
  #under(title, totals) {
    const { rows } = this.#report;
    return [h("h2", {}, title), rows.length ? totals : h("p", { class: "card" }, t("report.empty")), wordsTable(rows)];
  }

  #pupilTotals() {
    const rows = grouped(this.#report.rows, ({ pupil }) => pupil);
    const groups = [...this.#names].map(([user, name]) => ({
      label: h("a", { href: `${this.#address}/user/${user}` }, h("bdi", {}, name)),
      rows: rows.get(user) ?? [],
    }));
    return totalsTable("report.column.pupil", groups);
  }

  #lessonTotals() {
    const rows = grouped(this.#report.rows, ({ lesson }) => lesson);
    const lessons = this.#report.lessons.map((each) => ({
      label: h("a", { href: `${this.#address}/lesson/${each.lesson}` }, beganText(each)),
      rows: rows.get(each.lesson) ?? [],
    }));
    const groups = [...lessons, { label: t("report.outside_lessons"), rows: rows.get(null) ?? [] }];
    return totalsTable(
      "report.column.lesson",
      groups.filter((group) => group.rows.length),
    );
  }
}
