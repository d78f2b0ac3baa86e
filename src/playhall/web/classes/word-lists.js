import { h } from "../dom/build.js";
import { t } from "../text/language.js";

/**
 * @typedef {object} ListSummary
 * @property {string} list
 * @property {string} name
 * @property {number} count
 * @property {boolean} accents
 * @property {boolean} hidden
 * @property {string} language
 */

/**
 * The latest to be saved first. A pupil gets only those that are not hidden.
 * @param {{session: import("../hall/session.js").Session, id: string}} schoolClass
 * @returns {Promise<ListSummary[]>}
 */
export async function fetchWordLists({ session, id }) {
  return (await session.request({ t: "word_lists", class: id })).lists;
}

/** @param {ListSummary} list */
export function listFacts({ count, accents, hidden }) {
  const facts = [
    t("word_list.count", { count }),
    accents && t("word_list.accents"),
    hidden && t("word_list.is_hidden"),
  ];
  return h("p", { class: "quiet" }, facts.filter(Boolean).join(" · "));
}
