import { analysisAddress } from "../../analysis/open.js";
import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { field } from "../../dom/fields.js";
import { asRefusal } from "../../hall/protocol.js";
import { signInAsGuest } from "../../sign-in/guest.js";
import { lookUp, t } from "../../text/language.js";
import { gameName, refusalText } from "../../text/wording.js";
import { lobbyLink, Page } from "../page.js";
import { failedList, madeList } from "./lists.js";
import { chosenTheme, fetchOffer, keepGame, keepTheme, puzzleGames, usualGame } from "./offer.js";
import { PuzzleScreen } from "./screen.js";
import { themeName } from "./words.js";

/**
 * `#/puzzles[/GAME]` poses the reader's next puzzle, and `#/puzzle/ID` a given one. `#/puzzle/ID?then=ID,ID` is homework,
 * which goes on through those, and then to the home page.
 */
export class PuzzlePage extends Page {
  /** @type {import("./offer.js").Offer} */
  #offer = {};
  /** @type {PuzzleScreen | null} */
  #screen = null;
  #asked = 0;

  async connectedCallback() {
    const { session } = this;
    const [path, query] = this.argument.split("?");
    const [kind, name] = path.split("/");
    const then = new URLSearchParams(query).get("then")?.split(",").filter(Boolean);
    this.setSubject(t("puzzle.title"));
    try {
      [this.#offer] = await Promise.all([fetchOffer(), session.identity ?? signInAsGuest(session)]);
      if (kind === "puzzle") this.#pose(await this.#fetch({ t: "open_puzzle", puzzle: name }), then);
      else await this.#poseNext(name || usualGame(this.#offer));
    } catch (error) {
      const refusal = asRefusal(error);
      const onward = then?.length ? pathThrough(then) : refusal.reason === "unknown_puzzle" && "/puzzles";
      const skip = onward && h("a", { class: "button", href: `#${onward}` }, t("puzzle.next"));
      this.#explain(refusalText(refusal), skip || button(t("puzzle.retry"), () => this.connectedCallback()));
    }
  }

  /** @param {string | undefined} game @param {string} [keepFocus] The name of a choice that has the focus. */
  async #poseNext(game, keepFocus) {
    if (!game) return this.#explain(t("puzzle.none"));
    const asked = ++this.#asked;
    try {
      const posed = await this.#fetch({ t: "next_puzzle", game, theme: chosenTheme(this.#offer, game) });
      if (asked !== this.#asked || !this.isConnected) return;
      history.replaceState(null, "", `#/puzzle/${posed.puzzle}`);
      keepGame(game);
      this.#pose(posed);
    } catch (error) {
      const refusal = asRefusal(error);
      if (this.#screen && refusal.reason !== "no_more_puzzles") return this.#screen.remark(refusalText(refusal));
      this.#explain(refusalText(refusal), game in this.#offer && this.#choices(game));
    }
    const picker = keepFocus && this.querySelector(`select[name=${keepFocus}]`);
    if (picker instanceof HTMLElement) picker.focus({ preventScroll: true });
  }

  /** @param {{t: string, [field: string]: unknown}} command @returns {Promise<import("./solving.js").Posed>} */
  #fetch(command) {
    return /** @type {Promise<any>} */ (this.session.request(command));
  }

  /** @param {import("./solving.js").Posed} posed @param {string[]} [then] */
  #pose(posed, then) {
    if (!this.isConnected) return;
    const { game } = posed;
    const onward = then
      ? { label: t(then.length ? "puzzle.next" : "puzzle.finish"), act: () => go(pathThrough(then)) }
      : { label: t("puzzle.next"), act: () => this.#poseNext(game) };
    const isDaily = this.#offer[game]?.daily.puzzle === posed.puzzle;
    const title = t(then ? "homework.title" : isDaily ? "puzzle.daily" : "puzzle.title");
    const below = then ? h("p", { class: "puzzle-choices quiet" }, leftText(then.length)) : this.#choices(game);
    this.#screen = new PuzzleScreen(this.session, posed, { title, onward, below });
    this.setSubject(`${title} · ${gameName(game)}`);
    fill(this, this.#screen);
    scrollTo(0, 0);
    this.#screen.takeFocus();
  }

  /** @param {string} text @param {import("../../dom/build.js").Child} [way] */
  #explain(text, way) {
    this.#screen = null;
    if (this.isConnected) this.showNotice(t("puzzle.title"), h("p", {}, text), way, lobbyLink());
  }

  /** @param {string} game */
  #choices(game) {
    const { session } = this;
    const theme = chosenTheme(this.#offer, game);
    const games = choice("game", [...new Set([...puzzleGames(this.#offer), game])], gameName, game);
    const named = (/** @type {string} */ each) => (each ? themeName(each) : t("puzzle.any_theme"));
    const themes = choice("theme", ["", ...(this.#offer[game]?.themes ?? [])], named, theme ?? "");
    games.onchange = () => this.#poseNext(games.value, games.name);
    themes.onchange = () => {
      keepTheme(themes.value || null);
      this.#poseNext(game, themes.name);
    };
    const ways = [
      h("a", { class: "button small", href: analysisAddress(game) }, t("puzzle.to_analysis")),
      h("a", { class: "button small", href: "#/studies" }, t("puzzle.to_studies")),
    ];
    return h(
      "div",
      { class: "puzzle-choices stack" },
      h("div", { class: "puzzle-pickers" }, field(t("puzzle.game"), games), field(t("puzzle.choose_theme"), themes)),
      theme && h("p", { class: "quiet" }, lookUp(`puzzle.theme.${theme}.about`)),
      failedList(session, game),
      session.me?.teacher && madeList(session),
      h("div", { class: "buttons" }, ...ways),
    );
  }
}

/** The path, after the `#`, that leads through these puzzles and then home. @param {string[]} puzzles */
export function pathThrough([first, ...rest]) {
  return first ? `/puzzle/${first}?then=${rest.join(",")}` : "/";
}

/** @param {number} count */
function leftText(count) {
  return count ? t("puzzle.left", { count }) : t("puzzle.last");
}

/** @param {string} name @param {string[]} values @param {(value: string) => string} label @param {string} chosen */
function choice(name, values, label, chosen) {
  const options = values.map((value) => h("option", { value, selected: value === chosen }, label(value)));
  return h("select", { name }, ...options);
}

customElements.define("puzzle-page", PuzzlePage);
