import { announce } from "../../dom/announcer.js";
import { fill, h, setText } from "../../dom/build.js";
import { HallComponent } from "../../dom/component.js";
import { icon } from "../../dom/icons.js";
import { picker } from "../../forms/picker.js";
import { asRefusal } from "../../hall/protocol.js";
import { shownName } from "../../hall/real-names.js";
import { askToChallenge, canBeChallenged } from "../../social/match-dialog.js";
import { findForm, personForm } from "../../social/person-form.js";
import { presenceBadge, profileLink } from "../../social/phrases.js";
import { ScrollingList } from "../../social/scrolling-list.js";
import { socialOf } from "../../social/state.js";
import { t } from "../../text/language.js";
import { pager } from "./pager.js";
/** @import { Row } from "../../social/live-list.js" */
/** @import { Person, User } from "../../hall/protocol.js" */

/** @typedef {"online" | "friends" | "blocked"} ListName */
/** @type {ListName[]} */
const LISTS = ["online", "friends", "blocked"];

/** @type {ListName} Outlives the page, so that coming back from a profile finds the same list. */
let chosen = "online";

/** Who is online, the person's friends, and those they have blocked: one list at a time. */
export class People extends HallComponent {
  #lobby;
  #welcome;
  #pager;
  #scroller = new ScrollingList(t("people.title"));
  #count = h("span", { class: "quiet" });
  #foot = h("div");
  /** @type {{owner: number | undefined, friends: Person[], blocked: Person[]} | null} */
  #known = null;

  /**
   * @param {import("../../hall/session.js").Session} session
   * @param {import("../../social/lobby.js").Lobby} lobby
   * @param {import("./welcome.js").Welcome} welcome
   */
  constructor(session, lobby, welcome) {
    super(session);
    this.#welcome = welcome;
    this.#lobby = lobby;
    this.#pager = pager(lobby);
    this.className = "card listing flush";
  }

  connectedCallback() {
    const lists = picker({
      name: "people",
      legend: t("people.show"),
      values: LISTS,
      chosen,
      label: (list) => [t(`people.${list}`)],
      choose: (list) => {
        chosen = list;
        this.#offerForm();
        this.#render();
        this.#fetch();
      },
    });
    lists.querySelector("legend")?.classList.add("unseen");
    const head = h("div", { class: "head" }, h("h2", {}, t("people.title")), this.#count, this.#pager.element);
    fill(this, head, lists, this.#scroller.element, this.#foot);
    this.#lobby.peopleChanged.on(() => this.#fetch(), this.signal);
    this.#offerForm();
    this.keepDrawn(() => this.#render(), this.#lobby.changed, this.session.changed);
  }

  #offerForm() {
    if (chosen === "online") return fill(this.#foot, findForm(this.session));
    const command = chosen === "friends" ? "friend" : "block";
    const found = (/** @type {User} */ user) => this.#change(command, user);
    const words = { label: t(`people.${command}_label`), action: t(`people.${command}`) };
    fill(this.#foot, personForm(this.session, { ...words, draft: command, found }));
  }

  /** @param {"friend" | "unfriend" | "block" | "unblock"} command @param {User} user */
  async #change(command, user) {
    await this.session.request({ t: command, user: user.id });
    announce(t(`people.${command}.done`, { name: shownName(user) }));
    await this.#fetch();
  }

  async #fetch() {
    if (chosen === "online" || !this.session.online) return;
    // After a refusal, the lists stay as they were until the lobby next changes.
    const reply = await this.session.request({ t: "friends" }).catch((error) => void asRefusal(error));
    if (!reply) return;
    this.#known = { owner: this.session.me?.user.id, friends: reply.friends, blocked: reply.blocked };
    this.#render();
  }

  #render() {
    const { identity } = this.session;
    const { shown } = this.#lobby;
    const rows = identity || chosen === "online" ? this.#rows() : null;
    setText(this.#count, shown ? t("people.count", { count: shown.user_count }) : "");
    this.#pager.show(shown && identity ? shown.user_count : 0);
    this.#foot.hidden = !identity;
    this.hidden = !identity && !shown?.user_count;
    let remark = rows?.length ? "" : t(`people.${chosen}.empty`);
    if (!rows) remark = t(identity ? "lobby.loading" : "people.stranger");
    else if (identity && chosen === "online" && shown?.user_count === 1) remark = t("people.alone");
    this.#scroller.show(rows ?? [], remark);
  }

  /** @returns {Row[] | null} Null until the hall has told. */
  #rows() {
    const { shown } = this.#lobby;
    if (chosen === "online") {
      const matchOf = (/** @type {number} */ id) =>
        shown?.matches.find(({ status, players }) => status === "playing" && players.some((each) => each?.id === id));
      const rows = shown?.users.map((user) =>
        this.#row({
          user,
          online: true,
          playing: user.playing,
          plays: user.plays,
          match: matchOf(user.id)?.match ?? null,
        }),
      );
      return rows ?? null;
    }
    if (!this.#known || this.#known.owner !== this.session.me?.user.id) return null;
    if (chosen === "blocked") return this.#known.blocked.map(({ user }) => this.#blockedRow(user));
    const friends = [...this.#known.friends].sort((a, b) => Number(b.online) - Number(a.online));
    return friends.map((friend) => this.#row(friend, this.#remover(friend.user)));
  }

  /** @param {Pick<Person, "user" | "online" | "playing" | "plays" | "match">} person @param {Element} [remover] @returns {Row} */
  #row(person, remover) {
    const { user, match } = person;
    const { me } = this.session;
    const own = user.id === me?.user.id;
    const about = h(
      "div",
      { class: "about" },
      h("p", { class: "seated" }, profileLink(user)),
      h("p", { class: "quiet" }, presenceBadge(person), own && ` · ${t("people.you")}`),
    );
    const onclick = async () => (await this.#welcome.signIn()) && askToChallenge(this.session, person);
    const free = canBeChallenged(person) && !me?.blocked.includes(user.id);
    // The state is in the markup so that the list replaces the button, and its listener, when that changes.
    const live = person.online && !person.playing;
    const challenge = free && h("button", { class: "button small", "data-live": live, onclick }, t("challenge.action"));
    const watch = match && h("a", { class: "button small", href: `#/match/${match}` }, t("watch.action"));
    return { key: `${chosen} ${user.id}`, parts: [about, !own && watch, !own && challenge, remover] };
  }

  /** @param {User} user */
  #remover(user) {
    const label = t("people.unfriend_named", { name: shownName(user) });
    const onclick = () => socialOf(this.session).notes.report(this.#change("unfriend", user));
    return h("button", { class: "tool", "aria-label": label, title: label, onclick }, icon("cross"));
  }

  /** @param {User} user @returns {Row} */
  #blockedRow(user) {
    const onclick = () => socialOf(this.session).notes.report(this.#change("unblock", user));
    const about = h("div", { class: "about" }, h("p", { class: "seated" }, profileLink(user)));
    return {
      key: `blocked ${user.id}`,
      parts: [about, h("button", { class: "button small", onclick }, t("people.unblock"))],
    };
  }
}

customElements.define("home-people", People);
