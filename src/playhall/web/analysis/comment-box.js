import { h, setAttributes } from "../dom/build.js";
import { t } from "../text/language.js";
import { readComment, writeComment } from "./shapes.js";
import { LIMITS } from "./tree.js";

const PAUSE_MS = 400;

/**
 * The comment on the move on show. Typing reaches the tree at each pause, and before the reader or the page moves on.
 * @param {import("../pages/replay/tools.js").Bench} bench
 */
export function commentBox({ replay, signal }) {
  const element = h("textarea", { rows: 2, dir: "auto", maxlength: LIMITS.comment });
  let node = replay.node;
  let typed = false;
  let timer = 0;

  function save() {
    clearTimeout(timer);
    if (!typed) return;
    const comment = writeComment(element.value, readComment(node.comment).shapes);
    typed = !replay.edit({ op: "comment", path: node.path, comment });
  }

  function render() {
    if (node !== replay.node) {
      save();
      typed = false;
      node = replay.node;
    }
    const { text } = readComment(node.comment);
    if (!typed && readComment(element.value).text !== text) element.value = text;
    const label = t(node.parent ? "analysis.comment" : "analysis.comment_start");
    setAttributes(element, { placeholder: label, "aria-label": label });
  }

  element.oninput = () => {
    typed = true;
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  };
  element.onblur = save;
  addEventListener("pagehide", save, { signal });
  signal.addEventListener("abort", save);
  return { element, render };
}
