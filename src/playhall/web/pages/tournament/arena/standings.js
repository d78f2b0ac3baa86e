import { h } from "../../../dom/build.js";
import { icon } from "../../../dom/icons.js";
import { patch } from "../../../dom/patch.js";
import { t } from "../../../text/language.js";
import { stays } from "../../../tournaments/tournament.js";
import { pointsText } from "../../../tournaments/words.js";
import { columnName, manageButton, standingsTitle, who } from "../standings.js";
/** @import { Standing } from "../../../tournaments/messages.js" */
/** @import { Tournament } from "../../../tournaments/tournament.js" */

const LEADERS = 10;
const RESULTS_SHOWN = 12;

/** The leaders and the viewer's own line, with the rest one click away. @param {Tournament} tournament */
export function arenaStandings(tournament) {
  const element = h("section", { class: "card standings" });
  let unfolded = false;

  function render() {
    const { state, me } = tournament;
    const lines = state.standings.filter((line, index) => unfolded || index < LEADERS || line === me);
    const toggle = h(
      "button",
      { class: "button small", "aria-expanded": String(unfolded), onclick: fold },
      t(unfolded ? "arena.show_leaders" : "arena.show_more"),
    );
    const title = h("h2", {}, standingsTitle(tournament));
    patch(element, title, arenaTable(tournament, lines, true), state.standings.length > LEADERS && toggle);
  }

  function fold() {
    unfolded = !unfolded;
    render();
  }
  return { element, render };
}

/**
 * @param {Tournament} tournament
 * @param {Standing[]} lines
 * @param {boolean} detailed Whether it has performances, links and buttons.
 */
export function arenaTable(tournament, lines, detailed) {
  if (!lines.length) return h("p", { class: "quiet" }, t("standings.empty"));
  const { begun, over, me, state } = tournament;
  const managing = detailed && tournament.organising;
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, columnName("rank")),
    h("th", { scope: "col", class: "who" }, t("standings.name")),
    begun && h("th", { scope: "col" }, t("arena.run")),
    begun && h("th", { scope: "col" }, columnName("points")),
    begun && detailed && h("th", { scope: "col", class: "performance" }, columnName("performance")),
    managing && h("th", { scope: "col", class: "manage" }, h("span", { class: "unseen" }, t("organise.label"))),
  );
  const rows = lines.map((line) =>
    h(
      "tr",
      { class: [detailed && line === me && "own", !stays(line) && "gone"].filter(Boolean).join(" ") },
      h("td", { class: "rank" }, String(begun ? line.rank : state.standings.indexOf(line) + 1)),
      h("th", { scope: "row", class: over ? "who" : "who with-presence" }, ...who(tournament, line, detailed)),
      begun && h("td", {}, run(line)),
      begun && h("td", { class: "points" }, line.streak && !over && streakMark(), pointsText(line.points)),
      begun && detailed && h("td", { class: "minor performance" }, String(line.performance ?? "")),
      managing && h("td", { class: "manage" }, manageButton(tournament, line)),
    ),
  );
  return h("table", { class: "arena" }, h("thead", {}, head), h("tbody", {}, ...rows));
}

/** @param {Standing} line */
function run(line) {
  const results = line.run.slice(-RESULTS_SHOWN).map((points) => h("span", { "data-points": points }, `${points} `));
  return h("span", { class: "run" }, ...results);
}

function streakMark() {
  return h(
    "span",
    { class: "streak", role: "img", "aria-label": t("arena.streak"), title: t("arena.streak") },
    icon("flame"),
  );
}
