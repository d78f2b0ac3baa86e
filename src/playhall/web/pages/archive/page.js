import { fill, h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { icon } from "../../dom/icons.js";
import { t } from "../../text/language.js";
import { heading, Page } from "../page.js";
import { offerSearch } from "../records/export.js";
import { offerImport } from "../records/import.js";
import { SearchForm } from "./form.js";
import { matchList } from "./list.js";

/** The finished matches. The address keeps the search, so that it can be passed on and come back to. */
export class ArchivePage extends Page {
  #form = new SearchForm(new URLSearchParams(this.argument), () => this.#search());
  #list = matchList(this.session, this.signal, { paged: true });

  connectedCallback() {
    const { session, signal } = this;
    this.setSubject(t("archive.title"));
    const upload = button([icon("upload"), t("import.open")], () => offerImport(session, () => this.#search()));
    this.keepDrawn(() => (upload.hidden = Boolean(session.me?.pupil_of)), session.changed);
    const head = h(
      "div",
      { class: "head title-row" },
      heading(t("archive.title")),
      buttonGroup(
        h("a", { class: "button", href: "#/analysis" }, t("analysis.title")),
        upload,
        button([icon("download"), t("export.open")], () => offerSearch(session, this.#form.filters)),
      ),
    );
    fill(this, head, this.#form.element, h("section", { class: "card flush" }, this.#list.element));
    let reader = session.identity?.token;
    session.changed.on(() => {
      if (reader !== session.identity?.token) this.#search();
      reader = session.identity?.token;
    }, signal);
    this.#search(history.state?.opened);
  }

  /** @param {number} [opened] The row that was opened before Back led here. */
  #search(opened) {
    const query = String(new URLSearchParams(this.#form.fields));
    history.replaceState(null, "", query ? `#/archive?${query}` : "#/archive");
    const { player } = this.#form.fields;
    const nothing = player ? t("archive.none_by_name") : query ? t("archive.none") : t("archive.empty");
    this.#list.show(this.#form.filters, nothing, opened);
  }
}

customElements.define("archive-page", ArchivePage);
