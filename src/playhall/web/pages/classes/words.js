import { fetchWordLists, listFacts } from "../../classes/word-lists.js";
import { fill, h } from "../../dom/build.js";
import { problemLine } from "../../dom/lines.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { attempt } from "../../forms/attempt.js";
import { t } from "../../text/language.js";
import { wordListEditor } from "./word-list-editor.js";
/** @import { ListSummary } from "../../classes/word-lists.js" */

/** A class's word lists. One that has none yet opens at the editor. @type {import("./tabs.js").Tab} */
export function wordsTab(followed) {
  const problem = problemLine();
  const content = h("div");
  const element = h("section", { class: "card" }, content, problem);

  /** @param {boolean} takesFocus */
  function showLists(takesFocus = true) {
    attempt(element, problem, async () => {
      const lists = await fetchWordLists(followed);
      if (!lists.length) return fill(content, wordListEditor(followed, null, showLists));
      const add = h("button", { class: "button primary", onclick: () => edit(null) }, t("word_list.new"));
      const head = h("div", { class: "title-row" }, h("h2", {}, t("word_list.title")), add);
      const advice = h("p", { class: "quiet" }, t("word_list.advice"));
      fill(content, h("div", { class: "word-lists" }, head, advice, h("ul", {}, ...lists.map(row))));
      if (takesFocus) add.focus();
    });
  }

  /** @param {ListSummary} list */
  function row(list) {
    const { name } = list;
    /** @param {"edit" | "delete"} action @param {() => void} onclick */
    const button = (action, onclick) => {
      const label = t(`word_list.${action}`);
      return h("button", { class: "button small", "aria-label": `${label}, ${name}`, onclick }, label);
    };
    return h(
      "li",
      {},
      h("div", {}, h("strong", { dir: "auto" }, name), listFacts(list)),
      h(
        "div",
        { class: "buttons" },
        button("edit", () => edit(list)),
        button("delete", () => askToDelete(list)),
      ),
    );
  }

  /** @param {ListSummary | null} list */
  function edit(list) {
    attempt(element, problem, async () => {
      const saved = list && { ...list, text: (await followed.request({ t: "word_lists", list: list.list })).text };
      fill(content, wordListEditor(followed, saved, showLists, showLists));
      content.querySelector("textarea")?.focus();
    });
  }

  /** @param {ListSummary} summary */
  function askToDelete({ list, name }) {
    const submit = () => followed.request({ t: "delete_words", list }).then(() => showLists());
    actionDialog(
      { title: t("word_list.delete.title", { name }), action: t("word_list.delete"), tone: "danger", submit },
      h("p", {}, t("word_list.delete.text")),
    );
  }

  showLists(false);
  return element;
}
