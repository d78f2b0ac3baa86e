import { h } from "../dom/build.js";
import { t } from "../text/language.js";
import { lobbyLink, Page } from "./page.js";

export class MissingPage extends Page {
  connectedCallback() {
    this.showNotice(t("missing.title"), h("p", {}, t("missing.text")), lobbyLink());
  }
}

customElements.define("missing-page", MissingPage);
