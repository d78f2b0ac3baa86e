import { h } from "../../dom/build.js";
import { lookUp, t } from "../../text/language.js";
import { nameOf, pointsText } from "../../tournaments/words.js";
import { byeName, byeScore, isGame, publishedRounds } from "./boards.js";
import { rulingAt, seatScore } from "./rulings.js";
import { sideNames } from "./sides.js";
/** @import { Board, Standing } from "../../tournaments/messages.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/**
 * @typedef {object} Columns What a table has between each entrant's name and their points.
 * @property {string[]} titles
 * @property {(line: Standing) => HTMLElement[]} cells
 * @property {boolean} [numbered] Whether the cells refer to entrants by their line, which then has a number.
 */

/** Every result: by opponent where all play all, and otherwise by round. @param {Tournament} tournament */
export function crosstable(tournament) {
  const { traits, standings } = tournament.state;
  if (!tournament.begun || !traits.rounds) return [h("p", { class: "quiet" }, t("desk.crosstable.empty"))];
  const allPlayAll = !traits.drafts && !traits.bracket;
  const [first, second] = sideNames(tournament);
  const letters = [first, second].map((name) => name[0].toLowerCase());
  const columns = allPlayAll ? byOpponent(tournament) : byRound(tournament, letters);
  const sides = `${letters[0]} = ${first}, ${letters[1]} = ${second}`;
  const key = allPlayAll ? t("desk.crosstable.grid_key") : t("desk.crosstable.key", { sides });
  const scrolling = { class: "sideways", role: "group", tabindex: 0, "aria-label": t("desk.sheet.crosstable") };
  return [h("div", scrolling, rankedTable(tournament, standings, columns)), h("p", { class: "table-key" }, key)];
}

/** Entrants with their ranks, points and tie-breaks. @param {Tournament} tournament @param {Standing[]} lines @param {Columns} columns */
export function rankedTable({ state }, lines, { titles, cells, numbered }) {
  /** @param {import("../../dom/build.js").Child} title @param {string} [kind] */
  const column = (title, kind) => h("th", { scope: "col", class: kind }, title);
  const rated = state.standings.some(({ rating }) => rating !== null);
  const sums = ["points", ...state.tie_breaks].map((key) =>
    h("abbr", { title: lookUp(`standings.${key}`) }, lookUp(`standings.${key}.short`) ?? key),
  );
  const head = h(
    "tr",
    {},
    column(t(numbered ? "desk.number" : "standings.rank")),
    column(t("standings.name"), "who"),
    rated && column(t("desk.rating")),
    ...[...titles, ...sums].map((title) => column(title)),
    numbered && column(t("standings.rank")),
  );
  const rows = lines.map((line, index) =>
    h(
      "tr",
      {},
      h("td", {}, String(numbered ? index + 1 : line.rank)),
      h("th", { scope: "row", class: "who" }, nameOf(line)),
      rated && h("td", {}, String(line.rating ?? "")),
      ...cells(line),
      h("td", { class: "points" }, pointsText(line.points)),
      ...line.tie_breaks.map((value) => h("td", {}, pointsText(value))),
      numbered && h("td", {}, String(line.rank)),
    ),
  );
  return h("table", { class: "sheet-table" }, h("thead", {}, head), h("tbody", {}, ...rows));
}

/** @param {Tournament} tournament @param {string[]} letters Each seat's. @returns {Columns} */
function byRound(tournament, letters) {
  const rounds = publishedRounds(tournament);
  const places = new Map(tournament.state.standings.map(({ entrant }, index) => [entrant, index + 1]));
  const boards = boardsByEntrant(tournament);
  /** @param {Board | undefined} board @param {number} entrant */
  const cell = (board, entrant) => {
    if (!board) return h("td", { class: "game" });
    if (!isGame(board)) return h("td", { class: "game", title: byeName(board) }, `(${byeScore(tournament, board)})`);
    const seat = board.players.indexOf(entrant);
    const opponent = board.players[1 - seat] ?? 0;
    const score = h("b", {}, scoreAt(tournament, board, entrant));
    const title = tournament.entrant(opponent)?.name;
    return h("td", { class: "game", title }, `${places.get(opponent)}${letters[seat]} `, score);
  };
  return {
    numbered: true,
    titles: rounds.map((round) => t("desk.round.short", { round })),
    cells: ({ entrant }) =>
      rounds.map((round) =>
        cell(
          boards.get(entrant)?.find((board) => board.round === round),
          entrant,
        ),
      ),
  };
}

/** @param {Tournament} tournament @returns {Columns} */
function byOpponent(tournament) {
  const { standings } = tournament.state;
  const boards = boardsByEntrant(tournament);
  return {
    numbered: true,
    titles: standings.map((_, index) => String(index + 1)),
    cells: ({ entrant }) =>
      standings.map((other) => {
        if (other.entrant === entrant) return h("td", { class: "meeting self" }, "×");
        const met = boards.get(entrant)?.filter(({ players }) => players.includes(other.entrant)) ?? [];
        return h("td", { class: "meeting" }, met.map((board) => scoreAt(tournament, board, entrant)).join(" "));
      }),
  };
}

/** @param {Tournament} tournament */
function boardsByEntrant({ boards, state }) {
  /** @type {Map<number | null, Board[]>} */
  const found = new Map(state.standings.map(({ entrant }) => [entrant, []]));
  for (const board of boards) for (const entrant of board.players) found.get(entrant)?.push(board);
  return found;
}

/** @param {Tournament} tournament @param {Board} board @param {number} entrant */
function scoreAt({ state }, board, entrant) {
  const ruling = rulingAt(board);
  return ruling ? seatScore(ruling, board.players.indexOf(entrant), state.terms.points) : "";
}
