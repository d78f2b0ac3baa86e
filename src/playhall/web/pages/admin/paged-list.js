import { fill, h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { loadWhenOnline } from "../account/loading.js";

/** @typedef {(page: number) => Promise<{rows: HTMLElement[], more: boolean}>} Source */

/** A list that the hall gives a page at a time. */
export class PagedList {
  #list = h("ul", { class: "rows" });
  #empty = h("p", { class: "quiet", role: "status" });
  #problem = h("p", { class: "problem", role: "alert" });
  #more = h("button", { class: "button", hidden: true }, t("admin.more"));
  element = h("div", { class: "paged" }, this.#list, this.#empty, this.#problem, this.#more);

  #latest = 0;
  #session;
  #until;
  #emptyText;

  /** @param {import("../../hall/session.js").Session} session @param {AbortSignal} until @param {string} emptyText */
  constructor(session, until, emptyText) {
    this.#session = session;
    this.#until = until;
    this.#emptyText = emptyText;
  }

  /**
   * Page 0 replaces the list, and a later one adds to it. Only the latest call counts.
   * @param {Source} source
   */
  show(source, page = 0) {
    const call = ++this.#latest;
    loadWhenOnline(this.#session, this.#until, this.#problem, async () => {
      const { rows, more } = await source(page);
      if (call !== this.#latest) return;
      if (page === 0) fill(this.#list);
      this.#list.append(...rows);
      if (page > 0 && rows.length) {
        rows[0].tabIndex = -1;
        rows[0].focus();
      }
      this.#empty.textContent = this.#list.childElementCount ? "" : this.#emptyText;
      this.#more.hidden = !more;
      this.#more.onclick = () => this.show(source, page + 1);
    });
  }
}
