import { WordListPicker } from "../../classes/word-list-picker.js";
import { deviceStorage } from "../../device/storage.js";
import { h, setText } from "../../dom/build.js";
import { field, VERBATIM } from "../../dom/fields.js";
import { picker } from "../../forms/picker.js";
import { games } from "../../hall/directory.js";
import { Setup } from "../../setup/setup.js";
import { termsText } from "../../social/phrases.js";
import { t } from "../../text/language.js";

/** The settings of a class's next matches, folded under one line. The device remembers them for each class. */
export class Choices {
  #scope;
  #setup;
  #wordList;
  #position = h("input", { type: "text", ...VERBATIM });
  #positionField = field(t("lesson.position"), this.#position, t("lesson.position.hint"));
  #summary = h("summary");

  /** @param {import("../../classes/followed.js").FollowedClass} followed */
  constructor(followed) {
    const forTwo = games
      .filter(({ seats }) => seats.includes(2))
      .map(({ id }) => ({ game: id, options: {}, clock: true, challenges: false }));
    this.#scope = `class ${followed.id}`;
    this.#wordList = new WordListPicker(followed, () => this.#summarise());
    this.#setup = new Setup(() => this.#adaptToGame(), forTwo, this.#scope, { keptAs: this.#scope });
    this.#position.oninput = () => deviceStorage.set(this.#positionKey, this.#position.value);
    this.element = h(
      "details",
      { class: "lesson-choices", onchange: () => this.#summarise(), oninput: () => this.#summarise() },
      this.#summary,
      h(
        "div",
        { class: "stack" },
        this.#setup.element,
        this.#wordList.element,
        this.#positionField,
        h(
          "div",
          { class: "settings" },
          this.#picker("by", ["random", "strength"]),
          this.#picker("odd", ["computer", "teacher"]),
        ),
      ),
    );
    this.#adaptToGame();
  }

  /** How the pairs are made: the fields of `propose_pairs`. */
  get pairing() {
    return { game: this.#setup.game.id, by: this.#chosen("by"), odd: this.#chosen("odd") };
  }

  /** Every match's settings. Null if the clock needs mending first, which it then says. */
  settings() {
    if (this.element.querySelector(".custom-clock:not([hidden]) :invalid")) this.element.open = true;
    return this.#setup.settings() && this.#terms;
  }

  get #terms() {
    const { game, clock, options } = this.#setup.terms;
    return {
      game,
      clock: clock ?? null,
      options,
      words: this.#wordList.words,
      position: this.#position.value.trim() || undefined,
    };
  }

  get #positionKey() {
    return `${this.#scope} ${this.#setup.game.id} position`;
  }

  /** @param {"by" | "odd"} name */
  #chosen(name) {
    return /** @type {HTMLInputElement} */ (this.element.querySelector(`[name=${name}]:checked`)).value;
  }

  /** @param {"by" | "odd"} name @param {string[]} values */
  #picker(name, values) {
    const key = `${this.#scope} ${name}`;
    return picker({
      name,
      legend: t(`lesson.choice.${name}`),
      values,
      chosen: values.find((value) => value === deviceStorage.get(key)) ?? values[0],
      label: (value) => [choiceText(value)],
      choose: (value) => deviceStorage.set(key, value),
    });
  }

  #adaptToGame() {
    this.#position.value = deviceStorage.get(this.#positionKey) ?? "";
    // The games that the computer can review are those with positions.
    this.#positionField.hidden = !this.#setup.game.review;
    this.#wordList.offerFor(this.#setup.game);
    this.#summarise();
  }

  #summarise() {
    const parts = [termsText(this.#terms), this.#wordList.name, choiceText(this.#chosen("by"))];
    setText(this.#summary, parts.filter(Boolean).join(" · "));
  }
}

/** @param {string} value */
function choiceText(value) {
  return t(/** @type {import("../../text/language.js").Key} */ (`lesson.choice.${value}`));
}
