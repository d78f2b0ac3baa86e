import { h } from "../dom/build.js";
import { arrange } from "../dom/patch.js";

/** @typedef {{key: string | number, parts: (Element | false | null | undefined | "")[], class?: string}} Row */

/** A list that changes under the reader's hands. Only the parts that differ are replaced, and the focus survives. */
export class LiveList {
  element = h("ul", { class: "live-list" });
  /** @type {Map<Row["key"], HTMLLIElement>} */
  #items = new Map();
  #refuge;

  /** @param {() => void} refuge Takes the focus when the row that had it goes. */
  constructor(refuge) {
    this.#refuge = refuge;
  }

  /** @param {Row[]} rows A part that looks as it did keeps its old listeners, so they should depend on the key alone. */
  show(rows) {
    const focused = document.activeElement;
    const focusedItem = [...this.#items.values()].find((item) => item.contains(focused));
    const items = new Map(rows.map((row) => [row.key, this.#item(row)]));
    arrange(this.element, [...items.values()]);
    this.#items = items;
    if (!focusedItem || !(focused instanceof HTMLElement) || document.activeElement === focused) return;
    if (focusedItem.isConnected) (focused.isConnected ? focused : focusedItem).focus({ preventScroll: true });
    else this.#refuge();
  }

  /** @param {Row} row */
  #item(row) {
    const item = this.#items.get(row.key) ?? h("li", { tabindex: -1, class: row.class });
    const parts = row.parts.flatMap((part) => (part ? [part] : []));
    parts.forEach((part, index) => {
      const old = item.children[index];
      if (!old) item.append(part);
      else if (!old.isEqualNode(part)) old.replaceWith(part);
    });
    while (item.children.length > parts.length) item.lastElementChild?.remove();
    return item;
  }
}
