import { LiveList } from "../../club/live-list.js";
import { h, setText } from "../../dom/build.js";

/** One of the lobby's lists, in a frame that keeps its size however many rows come. */
export class Roll {
  #list = new LiveList(() => this.element.focus({ preventScroll: true }));
  #empty = h("p", { class: "empty" });
  element = h("div", { class: "scroller", tabindex: 0, role: "group" }, this.#list.element, this.#empty);

  /** @param {string} label */
  constructor(label) {
    this.element.ariaLabel = label;
  }

  /** @param {import("../../club/live-list.js").Row[]} rows @param {string} remark Stands under the rows. */
  show(rows, remark) {
    this.#list.show(rows);
    setText(this.#empty, remark);
  }
}
