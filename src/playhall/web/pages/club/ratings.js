import { fill, h } from "../../dom/build.js";
import { picker } from "../../forms/picker.js";
import { changeMark, ratingMark } from "../../ratings/marks.js";
import { t } from "../../text/language.js";
import { gameName } from "../../text/wording.js";
import { membersTable, PrintedList } from "./printed-list.js";

/**
 * @typedef {import("./printed-list.js").ListedMember &
 *   {rating: number, provisional: boolean, played: number, change: number}} RatedMember
 * @typedef {{games: string[], game: string | null, rows: RatedMember[]}} RatingList
 */

/** @type {import("./tabs.js").Tab} */
export function ratingsTab(session) {
  const list = new PrintedList(session, "/api/club/ratings", draw);

  /** @param {RatingList} answer */
  function draw({ games, game, rows }) {
    if (game && games.length > 1 && !list.choices.firstChild) fill(list.choices, gamePicker(games, game));
    const title = game ? t("club.ratings.title_of", { game: gameName(game) }) : t("club.ratings.title");
    if (!rows.length) return { title, content: [h("p", { class: "card" }, t("club.ratings.empty"))] };
    const headings = [t("club.column.rating"), t("club.column.change"), t("club.column.played")];
    const table = membersTable(title, rows, headings, (row) => [
      ratingMark(row),
      changeMark(row.change),
      String(row.played),
    ]);
    return { title, content: [table, h("p", { class: "quiet" }, t("club.ratings.key"))] };
  }

  /** @param {string[]} values @param {string} chosen */
  function gamePicker(values, chosen) {
    const label = (/** @type {string} */ game) => [gameName(game)];
    const choose = (/** @type {string} */ game) => void list.load({ game });
    return picker({ name: "game", legend: t("home.game"), values, chosen, label, choose });
  }

  list.load({});
  return list.element;
}
