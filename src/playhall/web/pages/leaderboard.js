import { deviceStorage } from "../device/storage.js";
import { fill, h, setText } from "../dom/build.js";
import { picker } from "../forms/picker.js";
import { asRefusal } from "../hall/protocol.js";
import { ratingMark } from "../ratings/marks.js";
import { inDisplayOrder } from "../setup/families.js";
import { profileLink } from "../social/phrases.js";
import { t } from "../text/language.js";
import { gameName, refusalText } from "../text/wording.js";
import { heading, Page } from "./page.js";

/** @typedef {{rank: number, user: import("../hall/protocol.js").User, rating: import("../hall/protocol.js").Rating}} Ranked */

/** The strongest at each game. The address keeps the game. */
export class LeaderboardPage extends Page {
  #games = inDisplayOrder().flatMap(({ id, seats }) => (seats.includes(2) ? [id] : []));
  #game = [this.argument, deviceStorage.get("game")].find((id) => this.#games.includes(id)) ?? this.#games[0];
  #page = 0;
  #asked = 0;
  #rows = h("tbody");
  #table = h("table", { class: "figures", hidden: true }, h("thead", {}, columns()), this.#rows);
  #remark = h("p", { class: "quiet", role: "status", tabindex: -1 });
  #more = h(
    "button",
    { class: "button", hidden: true, onclick: () => this.#load(this.#page + 1) },
    t("programme.more"),
  );

  connectedCallback() {
    this.session.matches.resumed.on(() => this.#load(0), this.signal);
    this.afterSignIn(t("leaderboard.title"), t("watch.text"), t("name.action"), () => this.#lay());
  }

  #lay() {
    const hadFocus = this.contains(document.activeElement);
    const choice = picker({
      name: "game",
      legend: t("home.game"),
      values: this.#games,
      chosen: this.#game,
      label: (game) => [gameName(game)],
      choose: (game) => {
        this.#game = game;
        history.replaceState(null, "", `#/leaderboard/${game}`);
        this.#load(0);
      },
    });
    const board = h("section", { class: "card" }, this.#table, this.#more, this.#remark);
    fill(this, heading(t("leaderboard.title")), choice, board);
    this.setSubject(t("leaderboard.title"));
    if (hadFocus) this.takeFocus();
    setText(this.#remark, t("lobby.loading"));
    if (this.session.online) this.#load(0);
  }

  /** @param {number} page */
  async #load(page) {
    const turn = ++this.#asked;
    try {
      const { rows, more } = await this.session.request({ t: "leaderboard", game: this.#game, page });
      if (turn === this.#asked) this.#show(page, rows, more);
    } catch (error) {
      const text = refusalText(asRefusal(error));
      if (turn !== this.#asked) return;
      if (!page) this.#show(0, [], false);
      setText(this.#remark, text);
    }
  }

  /** @param {number} page @param {Ranked[]} rows @param {boolean} more */
  #show(page, rows, more) {
    this.#page = page;
    if (!page) fill(this.#rows);
    this.#rows.append(...rows.map((row) => this.#row(row)));
    this.#table.hidden = !this.#rows.rows.length;
    this.#table.setAttribute("aria-label", gameName(this.#game));
    if (!more && document.activeElement === this.#more) this.#remark.focus({ preventScroll: true });
    this.#more.hidden = !more;
    setText(this.#remark, t(this.#table.hidden ? "leaderboard.empty" : "leaderboard.key"));
  }

  /** @param {Ranked} row */
  #row({ rank, user, rating }) {
    return h(
      "tr",
      { "aria-current": user.id === this.session.me?.user.id && "true" },
      h("td", {}, String(rank)),
      h("th", { scope: "row" }, profileLink(user)),
      h("td", { class: "figure" }, ratingMark(rating)),
      h("td", { class: "figure" }, String(rating.played)),
    );
  }
}

function columns() {
  const headings = [t("leaderboard.rank"), t("standings.name"), t("rating.title"), t("leaderboard.played")];
  return h("tr", {}, ...headings.map((text, index) => h("th", { scope: "col", class: index > 1 && "figure" }, text)));
}

customElements.define("leaderboard-page", LeaderboardPage);
