/** The folded lists under a puzzle: those that one failed, and those that a teacher made. */
import { fill, h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { askToConfirm } from "../../dom/dialog.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { t } from "../../text/language.js";
import { momentText } from "../../text/moment.js";
import { gameName } from "../../text/wording.js";
import { puzzleFacts } from "./words.js";
/** @import { Session } from "../../hall/session.js" */

/** @typedef {{puzzle: string, game: string, rating: number, themes: string[], at: string, solved_later: boolean}} Listed */

/** @param {Session} session @param {string} game */
export function failedList(session, game) {
  return foldedList(
    { title: t("puzzle.failed"), empty: t("puzzle.failed.none") },
    (page) => session.request({ t: "failed_puzzles", game, page }),
    (listed) => h("li", {}, link(listed, listed.solved_later ? `✓ ${t("puzzle.solved_later")}` : "")),
  );
}

/** @param {Session} session */
export function madeList(session) {
  return foldedList(
    { title: t("puzzle.made"), empty: t("puzzle.made.none") },
    () => session.request({ t: "own_puzzles" }),
    (listed, change) => {
      const words = { title: t("puzzle.delete.title"), text: t("puzzle.delete.text"), yes: t("puzzle.delete") };
      const remove = () => change(() => session.request({ t: "delete_puzzle", puzzle: listed.puzzle }));
      const removal = button(t("puzzle.delete"), () => askToConfirm(words, remove), "small");
      return h("li", {}, link(listed, gameName(listed.game)), removal);
    },
  );
}

/** @param {Listed} listed @param {string} note */
function link(listed, note) {
  const below = [momentText(listed.at), note].filter(Boolean).join(" · ");
  return h("a", { href: `#/puzzle/${listed.puzzle}` }, puzzleFacts(listed), " ", h("small", { class: "quiet" }, below));
}

/**
 * It is fetched whenever it is unfolded, and after a row's `change`.
 * @param {{title: string, empty: string}} words
 * @param {(page: number) => Promise<any>} fetchPage
 * @param {(listed: Listed, change: (request: () => Promise<unknown>) => unknown) => HTMLElement} row
 */
function foldedList({ title, empty }, fetchPage, row) {
  const [summary, rows, foot] = [h("summary", {}, title), h("ul", { class: "rows" }), h("p", { class: "quiet" })];
  const problem = problemLine();
  const list = h("details", { class: "puzzle-list" }, summary, rows, foot, problem);
  /** @param {() => Promise<unknown>} request */
  const change = (request) => attempt(list, problem, () => request().then(() => load(0).then(() => summary.focus())));
  /** @param {number} page */
  const load = async (page) => {
    const { puzzles, more } = await fetchPage(page);
    const added = puzzles.map((/** @type {Listed} */ listed) => row(listed, change));
    fill(rows, ...(page ? rows.children : []), ...added);
    const showMore = () => attempt(list, problem, () => load(page + 1));
    fill(foot, more ? button(t("puzzle.more"), showMore, "small") : !rows.childElementCount && empty);
    if (page) added[0]?.querySelector("a").focus();
  };
  list.ontoggle = () => list.open && attempt(list, problem, () => load(0));
  return list;
}
