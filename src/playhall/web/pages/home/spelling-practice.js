import { fetchWordLists } from "../../classes/word-lists.js";
import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { HallComponent } from "../../dom/component.js";
import { field } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { offerChanged, offeredGames } from "../../hall/directory.js";
import { asRefusal } from "../../hall/protocol.js";
import { usualLevel } from "../../setup/level-picker.js";
import { t } from "../../text/language.js";

const GAME = "spelling";

/** Lets a pupil take the spelling test with a list of their class that is not hidden. Nobody else sees it. */
export class SpellingPractice extends HallComponent {
  /** @type {string | null} */
  #shownClass = null;

  connectedCallback() {
    this.className = "card";
    this.hidden = true;
    this.keepDrawn(() => this.#follow(), this.session.changed, offerChanged);
  }

  async #follow() {
    const { session } = this;
    const id = (offeredGames().some((game) => game.id === GAME) && session.me?.pupil_of) || null;
    if (id === this.#shownClass || (id && !session.online)) return;
    this.#shownClass = id;
    this.hidden = true;
    const lists = id ? await fetchWordLists({ session, id }).catch((error) => void asRefusal(error)) : null;
    if (lists?.length && id === this.#shownClass) this.#offer(lists);
  }

  /** @param {import("../../classes/word-lists.js").ListSummary[]} lists */
  #offer(lists) {
    const choice = h("select", {}, ...lists.map(({ list, name }) => h("option", { value: list }, name)));
    const problem = problemLine();
    const start = (/** @type {object} */ seating) =>
      attempt(this, problem, async () => {
        const { match } = await this.session.request({ t: "create", game: GAME, words: choice.value, ...seating });
        go(`/match/${match}`);
      });
    const alone = h("button", { class: "button primary", onclick: () => start({ seats: 1 }) }, t("spelling.alone"));
    const versus = h(
      "button",
      { class: "button", onclick: () => start({ bot: usualLevel(GAME) }) },
      t("spelling.computer"),
    );
    const buttons = h("div", { class: "buttons" }, alone, versus);
    fill(this, h("h2", {}, t("spelling.practise")), field(t("word_list.choose"), choice), buttons, problem);
    this.hidden = false;
  }
}

customElements.define("spelling-practice", SpellingPractice);
