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

/** The latest to be saved first. @param {import("./followed.js").FollowedClass} followed @returns {Promise<ListSummary[]>} */
export async function fetchWordLists(followed) {
  return (await followed.request({ t: "word_lists" })).lists;
}

/** @param {ListSummary} list */
export function listFacts({ count, accents, hidden }) {
  const facts = [t("word_list.count", { count }), accents && t("word_list.accents"), hidden && t("word_list.is_hidden")];
  return h("p", { class: "quiet" }, facts.filter(Boolean).join(" · "));
}
