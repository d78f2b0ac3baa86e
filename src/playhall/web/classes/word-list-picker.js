import { fill, h } from "../dom/build.js";
import { field } from "../dom/fields.js";
import { asRefusal } from "../hall/protocol.js";
import { t } from "../text/language.js";
import { fetchWordLists } from "./word-lists.js";
/** @import { Game } from "../hall/protocol.js" */

/** Chooses one of a class's lists for a word game. It hides itself for any other game. */
export class WordListPicker {
  #select = h("select");
  element = field(t("word_list.choose"), this.#select);
  /** @type {import("./word-lists.js").ListSummary[]} */
  #lists = [];
  /** @type {Game | null} */
  #game = null;

  /** @param {import("./followed.js").FollowedClass} followed @param {() => void} loaded */
  constructor(followed, loaded) {
    this.element.hidden = true;
    fetchWordLists(followed).then((lists) => {
      this.#lists = lists;
      if (this.#game) this.offerFor(this.#game);
      loaded();
    }, asRefusal);
  }

  /** The setting `words`, if a list is chosen. */
  get words() {
    return this.#chosen?.list;
  }

  get name() {
    return this.#chosen?.name;
  }

  /** The latest list that suits the game is chosen at first. @param {Game} game */
  offerFor(game) {
    this.#game = game;
    this.element.hidden = game.family !== "words";
    const suited = this.element.hidden ? [] : this.#lists.filter(({ hidden }) => game.needs_word_list || !hidden);
    const chosen = suited.find(({ list }) => list === this.words) ?? suited[0];
    fill(
      this.#select,
      ...suited.map((each) => h("option", { value: each.list, selected: each === chosen }, each.name)),
      h("option", { value: "" }, t(game.needs_word_list ? "word_list.sample" : "word_list.halls_own")),
    );
  }

  get #chosen() {
    return this.#lists.find(({ list }) => list === this.#select.value);
  }
}
