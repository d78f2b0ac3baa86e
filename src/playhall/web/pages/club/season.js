import { fill, h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { t } from "../../text/language.js";
import { momentText } from "../../text/moment.js";
import { membersTable, PrintedList } from "./printed-list.js";

/**
 * @typedef {import("./printed-list.js").ListedMember & {total: number, scores: (number | null)[]}} SeasonRow
 * @typedef {{tournament: string, name: string, at: string}} SeasonEvent
 * @typedef {{seasons: string[], season: string | null, events: SeasonEvent[], rows: SeasonRow[]}} SeasonTable
 */

const SCORINGS = /** @type {const} */ (["places", "games"]);
/** A longer season shows how many events each member played, in place of a column for each. */
const MOST_COLUMNS = 16;

/** @type {import("./tabs.js").Tab} */
export function seasonTab(session) {
  const list = new PrintedList(session, "/api/club/seasons", draw);
  const named = h("select");
  const by = h("select", {}, ...SCORINGS.map((value) => h("option", { value }, t(`club.season.by_${value}`))));
  const best = h("input", { type: "number", min: 1, inputmode: "numeric", placeholder: t("club.season.all") });
  const counted = () => Math.max(0, Math.floor(Number(best.value)));
  list.choices.onchange = () => list.load({ season: named.value, by: by.value, best: String(counted() || "") });

  /** @param {SeasonTable} answer */
  function draw({ seasons, season, events, rows }) {
    if (season && !list.choices.firstChild) {
      fill(named, ...seasons.map((value) => h("option", { value, selected: value === season }, value)));
      const fields = [field(t("club.tab.season"), named), field(t("club.season.by"), by)];
      fill(list.choices, ...fields, field(t("club.season.best"), best));
    }
    const title = season ? t("club.season.title", { season }) : t("club.tab.season");
    if (!rows.length) return { title, content: [h("p", { class: "card" }, t("club.season.empty"))] };
    const key = [
      t(`club.season.key_${SCORINGS[by.selectedIndex]}`),
      counted() ? t("club.season.key_best", { count: counted() }) : "",
    ];
    return { title, content: [table(title, events, rows), h("p", { class: "quiet" }, key.join(" ")), legend(events)] };
  }

  list.load({});
  return list.element;
}

/** @param {string} title @param {SeasonEvent[]} events @param {SeasonRow[]} rows */
function table(title, events, rows) {
  const fits = events.length <= MOST_COLUMNS;
  const numbers = events.map(({ name }, index) => h("abbr", { title: name }, String(index + 1)));
  const headings = [t("club.column.total"), ...(fits ? numbers : [t("club.column.events")])];
  return membersTable(title, rows, headings, ({ total, scores }) => [
    h("strong", {}, scoreText(total)),
    ...(fits ? scores.map(scoreText) : [String(scores.filter((score) => score !== null).length)]),
  ]);
}

/** @param {number | null} score */
function scoreText(score) {
  return score?.toLocaleString(document.documentElement.lang) ?? "–";
}

/** @param {SeasonEvent[]} events */
function legend(events) {
  const lines = events.map(({ tournament, name, at }) =>
    h(
      "li",
      {},
      h("a", { href: `#/tournament/${tournament}` }, h("bdi", {}, name)),
      h("span", { class: "quiet" }, ` · ${momentText(at, { dateStyle: "medium" })}`),
    ),
  );
  return h("ol", { class: "season-events", "aria-label": t("club.column.events") }, ...lines);
}
