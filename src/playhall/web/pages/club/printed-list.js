/** What the rating list and the season's table share: loading, printing, the CSV file and the first columns. */
import { fill, h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { fetchFile, fetchJson } from "../../hall/http.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { momentText } from "../../text/moment.js";
import { refusalText } from "../../text/wording.js";
/** @import { Child } from "../../dom/build.js" */

/** @typedef {{rank: number, member: string, name: string, club: string, category: string}} ListedMember */

/** @template Answer */
export class PrintedList {
  #session;
  #route;
  #draw;
  #query = "";
  #title = h("h2");
  #dateline = h("p", { class: "quiet" });
  #content = h("div", { class: "stack" }, h("p", { role: "status" }, t("lobby.loading")));
  #problem = problemLine();
  /** @type {HTMLElement} */
  #tools = buttonGroup(
    button(t("report.print"), () => print()),
    button(t("report.csv"), () => attempt(this.#tools, this.#problem, () => this.#save())),
  );
  choices = h("div", { class: "club-choices no-print" });
  element = h(
    "div",
    { class: "report club-list stack" },
    this.choices,
    h("div", { class: "title-row" }, h("div", {}, this.#title, this.#dateline), this.#tools),
    this.#problem,
    this.#content,
  );

  /**
   * @param {import("../../hall/session.js").Session} session
   * @param {string} route
   * @param {(answer: Answer) => {title: string, content: Child[]}} draw
   */
  constructor(session, route, draw) {
    this.#session = session;
    this.#route = route;
    this.#draw = draw;
    this.#tools.classList.add("no-print");
    this.#tools.hidden = true;
  }

  /** Only the answer to the latest choice is shown. @param {Record<string, string>} chosen */
  async load(chosen) {
    const query = (this.#query = String(new URLSearchParams(chosen)));
    try {
      const answer = await fetchJson(this.#session, `${this.#route}?${query}`);
      if (query === this.#query) this.#show(answer);
    } catch (error) {
      if (query !== this.#query) return;
      const refusal = asRefusal(error);
      const again = refusal.reason !== "keepers_only" && button(t("report.reload"), () => this.load(chosen));
      fill(this.#content, h("p", { class: "card", role: "alert" }, refusalText(refusal)), buttonGroup(again));
      this.#tools.hidden = true;
    }
  }

  /** @param {Answer} answer */
  #show(answer) {
    const { title, content } = this.#draw(answer);
    const today = momentText(new Date().toISOString(), { dateStyle: "long" });
    this.#title.textContent = title;
    this.#dateline.textContent = [this.#session.hall.name, today].filter(Boolean).join(" · ");
    fill(this.#content, ...content);
    this.#tools.hidden = !this.#content.querySelector("table");
  }

  async #save() {
    await fetchFile(this.#session, `${this.#route}.csv?${this.#query}`, `${this.#title.textContent}.csv`);
  }
}

/**
 * A column that nobody has anything in is left out.
 * @template {ListedMember} Row
 * @param {string} label @param {Row[]} rows @param {Child[]} headings @param {(row: Row) => Child[]} figures
 */
export function membersTable(label, rows, headings, figures) {
  const details = /** @type {const} */ (["club", "category"]).filter((key) => rows.some((row) => row[key]));
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, t("leaderboard.rank")),
    h("th", { scope: "col" }, t("club.column.name")),
    ...details.map((key) => h("th", { scope: "col", class: "detail" }, t(`club.column.${key}`))),
    ...headings.map((heading) => h("th", { scope: "col", class: "figure" }, heading)),
  );
  const lines = rows.map((row) =>
    h(
      "tr",
      {},
      h("td", {}, String(row.rank)),
      h("th", { scope: "row" }, h("bdi", {}, row.name)),
      ...details.map((key) => h("td", { class: "detail" }, h("bdi", {}, row[key]))),
      ...figures(row).map((figure) => h("td", { class: "figure" }, figure)),
    ),
  );
  const table = h("table", { class: "figures" }, h("thead", {}, head), h("tbody", {}, ...lines));
  return h("section", { class: "card report-table", tabindex: 0, "aria-label": label }, table);
}
