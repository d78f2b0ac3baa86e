/** The pages that an event prints. */
import { h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { nameOf, roundName } from "../../tournaments/words.js";
import { boardsOf, byeName, byeScore, isGame } from "./boards.js";
import { crosstable, rankedTable } from "./crosstable.js";
import { keyedRulings, rulingAt, rulingText } from "./rulings.js";
import { sideNames } from "./sides.js";
/** @import { Child } from "../../dom/build.js" */
/** @import { Standing } from "../../tournaments/messages.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/** @typedef {{draw: (tournament: Tournament, round: number) => HTMLElement[], ofRound: boolean}} Sheet */

/** @satisfies {Record<string, Sheet>} Each is named by the text `desk.sheet.NAME`. */
export const SHEETS = {
  pairings: { draw: pairingsByTable, ofRound: true },
  names: { draw: pairingsByName, ofRound: true },
  slips: { draw: resultSlips, ofRound: true },
  standings: { draw: standingsByCategory, ofRound: false },
  crosstable: { draw: crosstable, ofRound: false },
};

export const SHEET_NAMES = /** @type {(keyof typeof SHEETS)[]} */ (Object.keys(SHEETS));

/** @param {Tournament} tournament @param {number} round */
function pairingsByTable(tournament, round) {
  const [first, second] = sideNames(tournament);
  const rows = boardsOf(tournament, round).map((board) => {
    const [one, other] = board.players.map((number) => playerLabel(tournament.entrant(number)));
    const ruling = rulingAt(board);
    return isGame(board)
      ? [String(board.table), one, ruling && rulingText(ruling, tournament.state.terms.points), other]
      : ["", one, byeScore(tournament, board), byeName(board)];
  });
  return [listTable([t("desk.table"), first, t("board.rule"), second], rows)];
}

/** @param {Tournament} tournament @param {number} round */
function pairingsByName(tournament, round) {
  const sides = sideNames(tournament);
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const rows = boardsOf(tournament, round)
    .flatMap((board) => board.players.map((number, seat) => ({ board, seat, line: tournament.entrant(number) })))
    .filter(({ line }) => line)
    .sort((one, other) => compare(one.line?.name ?? "", other.line?.name ?? ""))
    .map(({ board, seat, line }) =>
      isGame(board)
        ? [String(board.table), playerLabel(line), sides[seat], nameOf(tournament.entrant(board.players[1 - seat]))]
        : ["", playerLabel(line), "", byeName(board)],
    );
  return [listTable([t("desk.table"), t("standings.name"), t("desk.plays"), t("desk.opponent")], rows)];
}

/** @param {Tournament} tournament @param {number} round */
function resultSlips(tournament, round) {
  const { name, terms, traits } = tournament.state;
  const sides = sideNames(tournament);
  const results = keyedRulings(terms.points, traits.draws).filter(({ forfeit }) => !forfeit);
  const slips = boardsOf(tournament, round)
    .filter(isGame)
    .map(({ table, players }) => {
      const [first, second] = players.map((number, seat) =>
        h(
          "div",
          { class: "signer" },
          h("small", {}, sides[seat]),
          h("b", {}, nameOf(tournament.entrant(number))),
          h("small", { class: "signature" }, t("desk.signature")),
        ),
      );
      const where = h("b", {}, `${roundName(tournament, round)} · ${t("desk.table")} ${table}`);
      const boxes = results.map((ruling) => h("span", {}, rulingText(ruling, terms.points)));
      const ring = h("div", { class: "ring" }, ...boxes, h("small", {}, t("desk.ring")));
      return h("li", { class: "slip" }, h("p", { class: "spread" }, h("bdi", {}, name), where), first, ring, second);
    });
  return [h("ol", {}, ...slips)];
}

/** The whole field, and then each category with its own ranks. @param {Tournament} tournament */
function standingsByCategory(tournament) {
  const { standings } = tournament.state;
  const categories = [...new Set(standings.flatMap(({ category }) => category || []))];
  categories.sort(new Intl.Collator(document.documentElement.lang, { numeric: true }).compare);
  const details = /** @type {const} */ (["club", "category"]).filter((key) => standings.some((line) => line[key]));
  /** @param {Standing[]} lines @param {typeof details} keys */
  const table = (lines, keys) => {
    const cells = (/** @type {Standing} */ line) => keys.map((key) => h("td", { class: "words" }, line[key]));
    const titles = keys.map((key) => t(`desk.${key}`));
    return h("div", { class: "sideways" }, rankedTable(tournament, lines, { titles, cells }));
  };
  const sections = categories.map((category) => {
    const lines = standings.filter((line) => line.category === category);
    const ranked = lines.map((line) => ({ ...line, rank: lines.findIndex(({ rank }) => rank === line.rank) + 1 }));
    const keys = details.filter((key) => key !== "category");
    return h("section", { class: "category" }, h("h3", { dir: "auto" }, category), table(ranked, keys));
  });
  return [table(standings, details), ...sections];
}

/** @param {Standing | undefined} line */
function playerLabel(line) {
  return h("span", {}, nameOf(line), " ", h("small", {}, [line?.rating, line?.club].filter(Boolean).join(" · ")));
}

/** @param {string[]} titles @param {Child[][]} rows */
function listTable(titles, rows) {
  return h(
    "table",
    { class: "sheet-table pairing-list" },
    h("thead", {}, h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)))),
    h("tbody", {}, ...rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell))))),
  );
}
