import { smallBoard } from "../../boards/small-board.js";
import { fill, h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { field } from "../../dom/fields.js";
import { keepDraft } from "../../forms/drafts.js";
import { asRefusal, Refusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { gameName, refusalText } from "../../text/wording.js";
import { fetchOffer, puzzleGames } from "../puzzles/offer.js";
import { themeName } from "../puzzles/words.js";

/** @typedef {{puzzle: string, seat: number, view: unknown, moves: number}} Proposed */

const COUNTS = [1, 3, 5, 10, 15, 20, 30];
const SOURCES = /** @type {const} */ (["easy", "medium", "hard", "own"]);

/** The hall proposes puzzles as the teacher chooses their kind, and those that stay ticked are the homework. */
export class PuzzleChoice {
  #followed;
  #game = h("select", { onchange: () => this.#showThemes() });
  #source = h("select", {}, ...SOURCES.map((value) => h("option", { value }, t(`homework.source.${value}`))));
  #count = h("select", {}, ...COUNTS.map((count) => h("option", { selected: count === 5 }, String(count))));
  #theme = h("select");
  #others = button(t("homework.others"), () => this.#renew(), "small");
  #note = h("p", { class: "quiet", role: "status" });
  #boards = h("ul", { class: "homework-boards" });
  /** @type {import("../puzzles/offer.js").Offer} */
  #offer = {};
  /** @type {Promise<void>} Settles once the boards on show are those that the fields ask for. */
  #shown;
  #latest = 0;

  /** @param {import("../../classes/followed.js").FollowedClass} followed */
  constructor(followed) {
    this.#followed = followed;
    const fields = h(
      "div",
      { class: "homework-fields", onchange: () => this.#renew() },
      field(t("homework.game"), this.#game),
      field(t("homework.source"), keepDraft(`homework ${followed.id} source`, this.#source)),
      field(t("homework.count"), keepDraft(`homework ${followed.id} count`, this.#count)),
      field(t("homework.theme"), this.#theme),
    );
    const head = h("div", { class: "title-row" }, this.#note, this.#others);
    this.element = h("div", { class: "stack" }, fields, head, this.#boards);
    this.#shown = this.#showGames().then(
      () => this.#propose(),
      (error) => this.#explain(error),
    );
  }

  /** The fields of `set_homework`. */
  async chosen() {
    await this.#shown;
    const puzzles = [...this.#boards.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
    if (!puzzles.length) throw new Refusal({ reason: "no_puzzle_ticked" });
    return { puzzles };
  }

  #renew() {
    this.#shown = this.#propose();
  }

  async #showGames() {
    const { state, id: classId } = this.#followed;
    this.#offer = await fetchOffer();
    const games = puzzleGames(this.#offer).filter((id) => state.games?.includes(id) ?? true);
    fill(this.#game, ...games.map((id) => h("option", { value: id }, gameName(id))));
    keepDraft(`homework ${classId} game`, this.#game);
    if (!this.#game.value) this.#game.selectedIndex = 0;
    this.#showThemes();
  }

  #showThemes() {
    const themes = this.#offer[this.#game.value]?.themes ?? [];
    const options = themes.map((value) => h("option", { value }, themeName(value)));
    fill(this.#theme, h("option", { value: "" }, t("homework.any_theme")), ...options);
  }

  async #propose() {
    const [asked, own] = [++this.#latest, this.#source.value === "own"];
    this.#count.disabled = this.#theme.disabled = this.#others.hidden = own;
    const count = Number(this.#count.value);
    const kind = own ? { own } : { count, difficulty: this.#source.value, theme: this.#theme.value || null };
    try {
      const { puzzles } = await this.#followed.request({ t: "propose_puzzles", game: this.#game.value, ...kind });
      if (asked !== this.#latest) return;
      fill(this.#boards, .../** @type {Proposed[]} */ (puzzles).map((each, index) => tile(each, index + 1, !own)));
      if (own) this.#note.textContent = t(puzzles.length ? "homework.note.own" : "homework.note.none_made");
      else if (!puzzles.length) this.#note.textContent = t("homework.note.none");
      else this.#note.textContent = t(puzzles.length < count ? "homework.note.few" : "homework.note.drawn");
    } catch (error) {
      if (asked === this.#latest) this.#explain(error);
    }
  }

  /** @param {unknown} error */
  #explain(error) {
    fill(this.#boards);
    this.#note.textContent = refusalText(asRefusal(error));
  }
}

/**
 * The link opens another tab, so that the choice stays.
 * @param {Proposed} proposed @param {number} number @param {boolean} checked
 */
function tile({ puzzle, seat, view, moves }, number, checked) {
  const [name, length] = [t("homework.puzzle", { number }), t("homework.moves", { count: moves })];
  const box = h("input", { type: "checkbox", value: puzzle, checked, "aria-label": `${name}, ${length}` });
  const link = { href: `#/puzzle/${puzzle}`, target: "_blank", rel: "opener" };
  return h(
    "li",
    {},
    h("label", {}, smallBoard(view, seat), h("span", {}, box, length)),
    h("a", { ...link, "aria-label": `${t("homework.try")}, ${name}` }, t("homework.try")),
  );
}
