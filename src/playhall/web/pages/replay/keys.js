import { h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { openDialog } from "../../dom/dialog.js";
import { t } from "../../text/language.js";

/** @typedef {Record<string, {label: string, act: () => void}>} Keys By `KeyboardEvent.key`. */

/** Obeys the keys, unless they are meant for a field or a dialog. @param {() => Keys} keys @param {AbortSignal} signal */
export function listenForKeys(keys, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const { target, key } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(target instanceof Element) || target.closest("dialog, input:not([type=range]), textarea, select")) return;
    if (key === " " && target.closest("button, a, summary")) return;
    const all = keys();
    const known = all[key] ?? all[key.toLowerCase()];
    if (known) known.act();
    else if (key === "?") listKeys(all);
    else return;
    event.preventDefault();
  }
  document.addEventListener("keydown", press, { signal });
}

/** @param {Keys} keys */
export function listKeys(keys) {
  /** @type {Record<string, string>} */
  const names = {
    ...{ ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", " ": t("keys.name.space") },
    ...{ Escape: t("keys.name.escape"), Home: t("keys.name.home"), End: t("keys.name.end") },
    Delete: t("keys.name.delete"),
  };
  const isDigit = (/** @type {string} */ key) => Number(/^\d$/.test(key));
  const rows = Object.entries(keys)
    .sort(([one], [other]) => isDigit(one) - isDigit(other))
    .map(([key, { label }]) =>
      h("div", {}, h("dt", {}, h("kbd", {}, names[key] ?? key.toUpperCase())), h("dd", {}, label)),
    );
  const dialog = openDialog(
    t("keys.title"),
    h("dl", { class: "key-list" }, ...rows),
    "d" in keys && h("p", { class: "quiet" }, t("keys.drawing")),
    button(t("replay.close"), () => dialog.close()),
  );
}
