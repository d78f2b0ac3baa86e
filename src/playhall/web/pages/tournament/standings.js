import { h } from "../../dom/build.js";
import { patch } from "../../dom/patch.js";
import { lookUp, t } from "../../text/language.js";
import { stays } from "../../tournaments/tournament.js";
import { nameOf, pointsText } from "../../tournaments/words.js";
import { askAboutEntrant } from "./entrant-dialogs.js";
/** @import { Standing } from "../../tournaments/messages.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/** @param {Tournament} tournament */
export function standingsTitle({ fieldSize, begun }) {
  return begun ? t("standings.title") : t("standings.entrants", { count: fieldSize });
}

/** @param {Tournament} tournament */
export function standingsCard(tournament) {
  const element = h("section", { class: "card standings" });
  const render = () => patch(element, h("h2", {}, standingsTitle(tournament)), standings(tournament, true));
  return { element, render };
}

/**
 * @param {Tournament} tournament
 * @param {boolean} detailed Whether it has tie-breaks, links and buttons.
 * @param {number} [places] How many lines it has, if not all.
 */
export function standings(tournament, detailed, places) {
  const { state, begun } = tournament;
  if (!state.standings.length) return h("p", { class: "quiet" }, t("standings.empty"));
  const scored = begun && !state.traits.bracket;
  const tieBreaks = detailed && begun ? state.tie_breaks : [];
  const managing = detailed && tournament.organising;
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, begun ? columnName("rank") : h("span", { class: "unseen" }, t("standings.rank"))),
    h("th", { scope: "col", class: "who" }, t("standings.name")),
    scored && h("th", { scope: "col" }, columnName("points")),
    begun && detailed && h("th", { scope: "col", class: "minor" }, columnName("record")),
    ...tieBreaks.map((name) => h("th", { scope: "col", class: "minor" }, columnName(name))),
    managing && h("th", { scope: "col", class: "manage" }, h("span", { class: "unseen" }, t("organise.label"))),
  );
  const rows = state.standings
    .slice(0, places)
    .map((line, index) =>
      h(
        "tr",
        { class: [detailed && line === tournament.me && "own", !stays(line) && "gone"].filter(Boolean).join(" ") },
        h("td", { class: "rank" }, String(begun ? line.rank : index + 1)),
        h(
          "th",
          { scope: "row", class: tournament.over ? "who" : "who with-presence" },
          ...who(tournament, line, detailed),
        ),
        scored && h("td", { class: "points" }, pointsText(line.points)),
        begun && detailed && h("td", { class: "minor" }, `${line.won}·${line.drawn}·${line.lost}`),
        ...tieBreaks.map((_, column) => h("td", { class: "minor" }, pointsText(line.tie_breaks[column]))),
        managing && h("td", { class: "manage" }, manageButton(tournament, line)),
      ),
    );
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
  return detailed
    ? h("div", { class: "sideways", role: "group", tabindex: 0, "aria-label": standingsTitle(tournament) }, table)
    : table;
}

/** @param {string} key */
export function columnName(key) {
  return h("abbr", { title: lookUp(`standings.${key}`) ?? key }, lookUp(`standings.${key}.short`) ?? key);
}

/** @param {Tournament} tournament @param {Standing} line @param {boolean} linked */
export function who({ over, state, organising }, line, linked) {
  const { user, online, status, rating, disqualified } = line;
  const presence = online ? "online" : "offline";
  const onBreak = state.traits.timed && status === "absent";
  const tags = [
    linked && rating !== null && String(rating),
    linked && line.club,
    line.category,
    !user && linked && !state.terms.real_boards && t("board.real"),
    onBreak
      ? !over && t("standings.on_break")
      : status !== "in" && t(`standings.${disqualified ? "disqualified" : status}`),
    linked && organising && user && state.muted.includes(user.id) && t("standings.muted"),
  ].filter(Boolean);
  return [
    !over &&
      h("span", {
        class: user ? "presence" : "presence none",
        "data-presence": presence,
        ...(user && { role: "img", "aria-label": t(`presence.${presence}`) }),
      }),
    user && linked ? h("a", { class: "person", href: `#/user/${user.id}` }, nameOf(line)) : nameOf(line),
    " ",
    tags.length > 0 && h("small", {}, tags.join(" · ")),
  ];
}

/** @param {Tournament} tournament @param {Standing} line */
export function manageButton(tournament, { entrant, name }) {
  const onclick = () => askAboutEntrant(tournament, entrant);
  return h(
    "button",
    { class: "tool", "data-key": entrant, "aria-label": t("organise.entrant", { name }), onclick },
    "⋯",
  );
}
