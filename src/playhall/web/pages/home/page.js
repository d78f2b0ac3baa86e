import { fill, h } from "../../dom/build.js";
import { offerChanged } from "../../hall/directory.js";
import { families } from "../../setup/families.js";
import { ChatBox } from "../../social/chat-box.js";
import { Lobby } from "../../social/lobby.js";
import { askToOpenTable } from "../../social/match-dialog.js";
import { t } from "../../text/language.js";
import { heading, Page } from "../page.js";
import { DailyPuzzle } from "../puzzles/daily.js";
import { programmeCard } from "../tournament/list.js";
import { codeForm } from "./code-form.js";
import { GameTile } from "./game-tile.js";
import { MyHomework } from "./homework.js";
import { MyMatches } from "./my-matches.js";
import { People } from "./people.js";
import { SpellingPractice } from "./spelling-practice.js";
import { Starter } from "./starter.js";
import { Tables } from "./tables.js";
import { Welcome } from "./welcome.js";

const LONGEST_WAIT_MS = 5000;

/** A pupil's homework, the person's matches, then a tile for each family of games, then who and what else is in the hall. */
export class HomePage extends Page {
  #welcome = new Welcome(this.session);
  #homework = new MyHomework(this.session);

  connectedCallback() {
    const { session, signal } = this;
    const lobby = new Lobby(session, signal);
    lobby.showToStrangers();
    const starter = new Starter(session, lobby, this.#welcome);
    const lists = [
      new SpellingPractice(session),
      this.#otherWays(),
      new DailyPuzzle(),
      new Tables(session, lobby, this.#welcome),
      programmeCard(session, signal),
    ];
    const tiles = h("div", { class: "game-tiles" });
    const byCard = h("a", { class: "button primary card-call", href: "#/card" }, t("card_entry.open"));
    const drawTiles = () => {
      const offered = families().map((family) => new GameTile(session, family, starter));
      fill(tiles, ...offered, !offered.length && h("p", {}, t("home.no_games")));
    };
    this.keepDrawn(drawTiles, offerChanged);
    fill(
      this,
      byCard,
      h("div", { class: "hero" }, h("div", {}, heading(t("home.title")), h("p", {}, t("home.tagline"))), this.#welcome),
      this.#homework,
      new MyMatches(session),
      tiles,
      h(
        "div",
        { class: "company" },
        h("div", { class: "stack" }, ...lists),
        new People(session, lobby, this.#welcome),
        new ChatBox(session, { match: null, name: "lobby" }),
      ),
    );
    this.keepDrawn(() => this.classList.toggle("stranger", !session.identity), session.changed);
    const offerCard = () =>
      (byCard.hidden = !session.hall.classes || (session.identity !== null && session.me?.account !== false));
    this.keepDrawn(offerCard, session.changed);
    if (session.identity && (!session.online || session.me?.pupil_of)) this.#awaitMatches(lobby);
  }

  /**
   * Shows nothing that the person's homework or matches would push down. The hall sends matches before the lobby.
   * @param {Lobby} lobby
   */
  #awaitMatches(lobby) {
    const reveal = () => this.classList.remove("loading");
    this.classList.add("loading");
    lobby.changed.on(() => this.#homework.drawn.then(reveal), this.signal);
    if (this.session.online) this.#homework.drawn.then(reveal);
    setTimeout(reveal, LONGEST_WAIT_MS);
  }

  #otherWays() {
    const onclick = async () => (await this.#welcome.signIn()) && askToOpenTable(this.session);
    return h(
      "section",
      { class: "card other-ways" },
      codeForm(this.session, this.#welcome),
      h(
        "div",
        { class: "buttons" },
        h("button", { class: "button small", onclick }, t("tables.open")),
        h("a", { class: "button small", href: "#/tournaments" }, t("programme.title")),
        h("a", { class: "button small", href: "#/archive" }, t("archive.title")),
      ),
    );
  }
}

customElements.define("home-page", HomePage);
