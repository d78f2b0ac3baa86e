import { fill, h } from "../../dom/build.js";
import { loadingHeading } from "../../dom/lines.js";
import { entryForm } from "../../sign-in/entry-form.js";
import { t } from "../../text/language.js";
import { Page } from "../page.js";
/** @import { Me } from "../../hall/protocol.js" */

/** A page that depends on who is reading it. It is drawn again only when that changes, so that drafts survive. */
export class PersonalPage extends Page {
  /** @type {string | null} */
  #drawnFor = null;
  #drawing = new AbortController();

  /** @type {(me: Me, until: AbortSignal) => void} Draws the page for someone whom the hall knows. */
  draw() {}

  connectedCallback() {
    this.signal.addEventListener("abort", () => this.#drawing.abort());
    this.keepDrawn(() => this.#update(), this.session.changed);
  }

  #update() {
    const { identity, me } = this.session;
    const reader = JSON.stringify([identity !== null, me?.user.id, me?.account, me?.role, me?.teacher]);
    if (reader === this.#drawnFor) return;
    const hadFocus = this.contains(document.activeElement);
    this.#drawnFor = reader;
    this.#drawing.abort();
    this.#drawing = new AbortController();
    if (me) this.draw(me, this.#drawing.signal);
    else if (identity) fill(this, loadingHeading(t("account.loading")));
    else this.drawStranger();
    if (hadFocus) this.takeFocus();
  }

  drawStranger() {
    this.showNotice(t("entry.needed"), entryForm(this.session, { returning: true, entered: () => this.takeFocus() }));
  }
}

/** @param {string} title @param {import("../../dom/build.js").Child[]} content */
export function section(title, ...content) {
  return h("section", { class: "card part stack" }, h("h2", {}, title), ...content);
}
