import { fill, h, setAttributes, setText } from "../../dom/build.js";
import { HallComponent } from "../../dom/component.js";
import { openDialog } from "../../dom/dialog.js";
import { icon } from "../../dom/icons.js";
import { problemLine } from "../../dom/lines.js";
import { patch } from "../../dom/patch.js";
import { attempt } from "../../forms/attempt.js";
import { RatedChoice } from "../../ratings/choice.js";
import { LESSONS } from "../../rules/lessons.js";
import { levelPicker, usualLevel } from "../../setup/level-picker.js";
import { Setup } from "../../setup/setup.js";
import { unusualOptions } from "../../social/phrases.js";
import { SpectatorChoice, spectatorRule } from "../../social/spectator-choice.js";
import { lookUp, t } from "../../text/language.js";
import { gameName, timeControlText } from "../../text/wording.js";
import { STEPS } from "../learn/steps.js";

/** @typedef {"friend" | "anyone" | "computer"} Opponent */

/** @type {[Opponent, import("../../dom/icons.js").IconName, Parameters<typeof t>[0]][]} With each one's full label. */
const OPPONENTS = [
  ["friend", "link", "home.invite"],
  ["anyone", "person", "home.play_anyone"],
  ["computer", "computer", "home.computer"],
];

/** One family of games: a button for each kind of opponent, and the settings, which fold away into a dialog. */
export class GameTile extends HallComponent {
  #family;
  #starter;
  #setup;
  #rated = new RatedChoice(this.session);
  #cover = h("span", { class: "cover", "aria-hidden": "true" });
  #summary = h("span");
  #buttons = this.#opponentButtons();
  #problem = problemLine();

  /**
   * @param {import("../../hall/session.js").Session} session
   * @param {import("../../setup/families.js").Family} family
   * @param {import("./starter.js").Starter} starter
   */
  constructor(session, family, starter) {
    super(session);
    this.#family = family;
    this.#starter = starter;
    this.#setup = new Setup(() => this.#followGame(), undefined, "tile", { family, slow: true });
    setAttributes(this, { class: "card", role: "group", "aria-label": family.name, "data-family": family.id });
  }

  connectedCallback() {
    const unfold = h(
      "button",
      { class: "summary", "aria-haspopup": "dialog", title: t("home.settings"), onclick: () => this.#unfold() },
      h("span", { class: "unseen" }, t("home.settings")),
      this.#summary,
      icon("sliders"),
    );
    this.#cover.onclick = () => this.#unfold();
    fill(this, this.#cover, h("h2", {}, this.#family.name), unfold, this.#buttons, this.#lessonLink(), this.#problem);
    // The level, the stakes and the spectators are chosen for all tiles at once, in any dialog.
    addEventListener("change", () => this.#render(), { signal: this.signal });
    this.#followGame();
    this.keepDrawn(() => this.#render(), this.session.changed);
  }

  #lessonLink() {
    const game = this.#family.games.find(({ id }) => STEPS.has(id));
    if (!game) return null;
    const title = t("learn.title", { game: gameName(game.id) });
    return h("a", { class: "learn-link", href: `#/learn/${game.id}`, title }, t("learn.link"));
  }

  #followGame() {
    const { game, seats } = this.#setup;
    const lesson = [game, ...this.#family.games].map(({ id }) => LESSONS.get(id)).find(Boolean);
    fill(this.#cover, lesson?.cover() ?? h("span", { class: "initial" }, [...this.#family.name][0]));
    this.#rated.offer(seats);
  }

  #render() {
    const { game, terms, timed } = this.#setup;
    const spectators = spectatorRule(this.session);
    const words = [
      gameName(game.id) === this.#family.name ? lookUp(`game.${game.id}.about`) : gameName(game.id),
      timed && timeControlText(terms.clock ?? null, terms.days),
      terms.seats !== 2 && t("home.seat_count", { count: terms.seats }),
      this.#rated.rated && t("rated.yes"),
      ...unusualOptions(terms),
      game.computer && t("home.level_chosen", { level: usualLevel(game.id) }),
      spectators !== "anyone" && t(`spectators.${spectators}.now`),
    ];
    const settings = words
      .filter(Boolean)
      .map((text, index, all) => (index < all.length - 1 ? `${text}\u00a0·` : text));
    patch(this.#summary, ...settings.flatMap((text) => [h("span", { class: "setting" }, text), " "]));
    this.#offerComputer(this.#buttons);
  }

  /** @param {() => void} [before] */
  #opponentButtons(before) {
    const buttons = OPPONENTS.map(([opponent, picture, label]) => {
      const onclick = () => {
        before?.();
        this.#start(opponent);
      };
      const attributes = { class: "button", "data-opponent": opponent, "aria-label": t(label), onclick };
      return h("button", attributes, icon(picture), t(`home.opponent.${opponent}`));
    });
    return h("div", { class: "opponents" }, ...buttons);
  }

  /** @param {HTMLElement} buttons */
  #offerComputer(buttons) {
    const disabled = !this.#setup.game.computer;
    const button = buttons.querySelector("[data-opponent=computer]");
    if (button) setAttributes(button, { disabled, title: disabled && t("error.no_computer") });
  }

  #unfold() {
    let levelsOf = this.#setup.game;
    let level = levelPicker(levelsOf.id);
    const remark = h("p", { class: "field-hint" });
    const rules = h("a", { class: "rules-link" });
    const buttons = this.#opponentButtons(() => dialog.close());
    const dialog = openDialog(
      this.#family.name,
      h("button", { class: "tool", "aria-label": t("home.fold"), onclick: () => dialog.close() }, icon("cross")),
      this.#setup.element,
      remark,
      this.#rated,
      h("div", { class: "settings" }, level, new SpectatorChoice(this.session)),
      rules,
      buttons,
    );
    const adapt = () => {
      const { game, terms } = this.#setup;
      if (game !== levelsOf) level.replaceWith((level = levelPicker(game.id)));
      levelsOf = game;
      const remarks = [terms.days && t("home.slow_hint"), !game.computer && t("error.no_computer")];
      setText(remark, remarks.filter(Boolean).join(" "));
      remark.hidden = !remark.textContent;
      setAttributes(rules, { href: `#/rules/${game.id}`, hidden: !LESSONS.has(game.id) });
      fill(rules, icon("book"), t("rules.title", { game: gameName(game.id) }));
      this.#offerComputer(buttons);
    };
    dialog.classList.add("match-dialog", "tile-settings");
    dialog.addEventListener("change", adapt);
    adapt();
    this.#problem.textContent = "";
  }

  /** @param {Opponent} opponent */
  async #start(opponent) {
    const settings = this.#setup.settings();
    if (!settings) {
      this.#unfold();
      return void this.#setup.settings();
    }
    const wish = { ...settings, rated: this.#rated.rated, spectators: spectatorRule(this.session) };
    const refusal = await attempt(this, this.#problem, () => this.#starter[opponent](wish, this.#setup.extraSeats));
    if (refusal?.reason === "in_match") {
      this.#problem.append(" ", h("a", { href: `#/match/${refusal.params.match}` }, t("resume.action")));
    }
    if (refusal) this.#problem.scrollIntoView({ block: "nearest" });
  }
}

customElements.define("game-tile", GameTile);
