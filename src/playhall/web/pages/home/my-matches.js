import { smallBoard } from "../../boards/small-board.js";
import { fill, h, setAttributes, setText } from "../../dom/build.js";
import { buttonGroup } from "../../dom/buttons.js";
import { HallComponent } from "../../dom/component.js";
import { LiveList } from "../../social/live-list.js";
import { challengeTerms, naming, profileLink } from "../../social/phrases.js";
import { socialOf } from "../../social/state.js";
import { dueDateWords, timeLeftWords } from "../../text/due.js";
import { t } from "../../text/language.js";
import { gameName, playerName } from "../../text/wording.js";
/** @import { Match } from "../../hall/match.js" */
/** @import { Row } from "../../social/live-list.js" */

const REFRESH_MS = 30_000;
const URGENT_MS = 12 * 3_600_000;
const PHONE = "(max-width: 40rem)";
/** Two rows of boards, after which the rest fold away. */
const MOST_BOARDS = { phone: 6, wider: 12 };

/** The person's matches as small boards, their turn first, and the challenges that they have yet to answer. */
export class MyMatches extends HallComponent {
  #heading = h("h2", { tabindex: -1 }, t("home.matches"));
  #turns = h("p", { class: "quiet" });
  #more = h("button", { class: "button small" });
  #boards = new LiveList(() => this.#heading.focus({ preventScroll: true }));
  #challenges = new LiveList(() => this.#heading.focus({ preventScroll: true }));
  #unfolded = false;
  /** @type {WeakMap<object, HTMLElement>} By view, so that a board is drawn again only when it changes. */
  #pictures = new WeakMap();

  connectedCallback() {
    const { session, signal } = this;
    this.#boards.element.classList.add("match-cards");
    this.#challenges.element.classList.add("challenges");
    this.#more.onclick = () => {
      this.#unfolded = !this.#unfolded;
      this.#render();
    };
    const head = h("div", { class: "head" }, this.#heading, this.#turns, this.#more);
    fill(this, head, this.#boards.element, this.#challenges.element);
    const timer = setInterval(() => this.#render(), REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    matchMedia(PHONE).addEventListener("change", () => this.#render(), { signal });
    this.keepDrawn(
      () => this.#render(),
      session.changed,
      session.matches.changed,
      socialOf(session).challenges.changed,
    );
  }

  #render() {
    const matches = this.session.matches.mine().filter(({ state }) => state.status === "playing");
    const challenges = [...socialOf(this.session).challenges.stored.values()].filter(({ outgoing }) => !outgoing);
    const most = matchMedia(PHONE).matches ? MOST_BOARDS.phone : MOST_BOARDS.wider;
    const turns = matches.filter(({ canMove }) => canMove).length;
    this.hidden = !matches.length && !challenges.length;
    setText(this.#turns, turns ? t("home.turns", { count: turns }) : "");
    setText(this.#more, this.#unfolded ? t("home.show_fewer") : t("home.show_all", { count: matches.length }));
    setAttributes(this.#more, { hidden: matches.length <= most, "aria-expanded": String(this.#unfolded) });
    this.#boards.show(matches.slice(0, this.#unfolded ? undefined : most).map((match) => this.#matchRow(match)));
    this.#challenges.show(challenges.map((challenge) => this.#challengeRow(challenge)));
  }

  /** @param {Match} match @returns {Row} */
  #matchRow(match) {
    const { id, info, state, canMove } = match;
    const picture = this.#pictures.get(state.view) ?? smallBoard(state.view, info.seat);
    this.#pictures.set(state.view, picture);
    const opponents = info.players.filter((_, seat) => seat !== info.seat).map((player) => playerName(player));
    const caption = h(
      "a",
      { href: `#/match/${id}`, class: canMove && "my-turn", title: match.due && dueDateWords(match.due) },
      h("bdi", { class: "ellipsis" }, opponents.join(", ")),
      h("span", { class: "unseen" }, " · "),
      h("span", { class: "game-name ellipsis" }, gameName(info.game)),
      h("span", { class: "unseen" }, " · "),
      ...standing(match),
    );
    return { key: id, class: "card", parts: [picture, caption] };
  }

  /** @param {import("../../social/messages.js").Challenge} challenge @returns {Row} */
  #challengeRow(challenge) {
    const { challenges, notes } = socialOf(this.session);
    const { user } = challenge;
    const about = h(
      "div",
      {},
      h("p", {}, ...naming("challenge.received", user, profileLink(user))),
      h("p", { class: "quiet" }, challengeTerms(challenge)),
    );
    const accept = () => notes.report(challenges.accept(challenge));
    const decline = () => notes.report(challenges.dismiss(challenge));
    const answers = buttonGroup(
      h("button", { class: "button small primary", onclick: accept }, t("offer.accept")),
      h("button", { class: "button small", onclick: decline }, t("offer.decline")),
    );
    return { key: challenge.challenge, class: "card", parts: [about, answers] };
  }
}

/** Whose turn it is, and how long they have. @param {Match} match */
function standing({ canMove, days, due, state }) {
  const holiday = state.to_move.some((seat) => state.holidays?.[seat]);
  const urgent = canMove && due !== null && Date.parse(due) - Date.now() < URGENT_MS;
  const turn = canMove ? t("home.your_turn") : t(holiday ? "home.on_holiday" : "home.their_turn");
  const time = days ? due && timeLeftWords(due) : t("home.live");
  return [h("span", { class: "turn ellipsis" }, turn), " ", h("span", { class: "time", "data-urgent": urgent }, time)];
}

customElements.define("my-matches", MyMatches);
