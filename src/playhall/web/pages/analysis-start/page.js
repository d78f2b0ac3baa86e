import { fill, h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { field } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { keepDraft } from "../../forms/drafts.js";
import { offeredGames } from "../../hall/directory.js";
import { asRefusal } from "../../hall/protocol.js";
import { hasNotation } from "../../hall/records.js";
import { t } from "../../text/language.js";
import { gameName, refusalText } from "../../text/wording.js";
import { heading, Page } from "../page.js";
import { positionEditor } from "./editor.js";
import { recordOpener } from "./record-opener.js";

/** The ways into the analysis board: the usual start, a position that is set up or pasted, or a record. */
export class AnalysisStartPage extends Page {
  #board = h("div", { class: "editor-board" });
  #form = h("div");

  connectedCallback() {
    const options = offeredGames()
      .filter(({ id }) => hasNotation(id))
      .map(({ id }) => h("option", { value: id }, gameName(id)));
    const game = keepDraft("analysis game", h("select", {}, ...options));
    game.selectedIndex = Math.max(0, game.selectedIndex);
    game.onchange = () => this.#edit(game);
    const choice = h("div", { class: "editor-game" }, field(t("editor.game"), game));
    fill(
      this,
      heading(t("opening.title")),
      options.length > 0 && h("section", { class: "card position-editor" }, choice, this.#board, this.#form),
      h("section", { class: "card" }, h("h2", {}, t("opening.record")), recordOpener(this.session)),
    );
    this.setSubject(t("opening.title"));
    if (options.length) this.#edit(game);
  }

  /** @param {HTMLSelectElement} choice */
  async #edit(choice) {
    const game = choice.value;
    try {
      const { board, form } = await positionEditor(this.session, game);
      if (game !== choice.value) return;
      fill(this.#board, board);
      fill(this.#form, form);
    } catch (error) {
      const again = button(t("out.again"), () => this.#edit(choice));
      fill(this.#board);
      fill(this.#form, problemLine(refusalText(asRefusal(error))), again);
    }
  }
}

customElements.define("analysis-start", AnalysisStartPage);
