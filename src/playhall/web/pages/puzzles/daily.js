import { smallBoard } from "../../boards/small-board.js";
import { fill, h } from "../../dom/build.js";
import { Component } from "../../dom/component.js";
import { offerChanged } from "../../hall/directory.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { gameName } from "../../text/wording.js";
import { fetchOffer, usualGame } from "./offer.js";

/** The home page's link to the day's puzzle. It has its full size before the puzzle comes. */
export class DailyPuzzle extends Component {
  async connectedCallback() {
    const { signal } = this;
    this.className = "card";
    this.#draw("#/puzzles", h("span", { class: "small-board" }), "");
    const offer = await fetchOffer().catch((error) => void asRefusal(error));
    if (!offer || signal.aborted) return;
    this.keepDrawn(() => {
      const game = usualGame(offer);
      this.hidden = !game;
      if (!game) return;
      const { puzzle, view, seat } = offer[game].daily;
      this.#draw(`#/puzzle/${puzzle}`, smallBoard(view, seat), gameName(game));
    }, offerChanged);
  }

  /** @param {string} href @param {Element} picture @param {string} game */
  #draw(href, picture, game) {
    const words = h("span", {}, h("strong", {}, t("puzzle.daily")), " ", h("span", { class: "quiet ellipsis" }, game));
    fill(this, h("a", { href }, picture, words, h("span", { class: "button small" }, t("puzzle.solve"))));
  }
}

customElements.define("daily-puzzle", DailyPuzzle);
