import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { HallComponent } from "../../dom/component.js";
import { seatMarks } from "../../ratings/marks.js";
import { offerAccount } from "../../sign-in/account-offer.js";
import { naming, profileLink, termsText } from "../../social/phrases.js";
import { ScrollingList } from "../../social/scrolling-list.js";
import { socialOf } from "../../social/state.js";
import { t } from "../../text/language.js";
import { playerName } from "../../text/wording.js";
import { pager } from "./pager.js";
/** @import { Listing, Terms } from "../../social/messages.js" */
/** @import { Row } from "../../social/live-list.js" */

/** The open tables, led by the person's own slow offers, and the matches in progress. An empty list is out of sight. */
export class Tables extends HallComponent {
  #lobby;
  #welcome;
  #pager;
  #open = new ScrollingList(t("tables.title"));
  #live = new ScrollingList(t("live.title"));
  #openCard = card(t("tables.title"), this.#open);
  #liveCard = card(t("live.title"), this.#live);

  /**
   * @param {import("../../hall/session.js").Session} session
   * @param {import("../../social/lobby.js").Lobby} lobby
   * @param {import("./welcome.js").Welcome} welcome
   */
  constructor(session, lobby, welcome) {
    super(session);
    this.#lobby = lobby;
    this.#welcome = welcome;
    this.#pager = pager(lobby);
  }

  connectedCallback() {
    const { session } = this;
    this.#liveCard.querySelector(".head")?.append(this.#pager.element);
    fill(this, this.#openCard, this.#liveCard);
    const sources = [this.#lobby, session, session.matches, socialOf(session).challenges];
    this.keepDrawn(() => this.#render(), ...sources.map(({ changed }) => changed));
  }

  #render() {
    const { shown } = this.#lobby;
    const listed = (/** @type {string} */ status) => (shown?.matches ?? []).filter((each) => each.status === status);
    const others = listed("waiting").filter(({ match, days }) => !(days && this.session.matches.isMine(match)));
    const open = [...this.#ownOffers(), ...others.map((each) => this.#row(each))];
    const live = listed("playing").map((each) => this.#row(each));
    const paged = Boolean(shown && this.session.identity && (shown.page || shown.match_count > shown.page_size));
    this.#open.show(open, "");
    this.#live.show(live, live.length ? "" : t("pager.elsewhere"));
    this.#openCard.hidden = !open.length;
    this.#liveCard.hidden = !live.length && !paged;
    this.#pager.show(shown && this.session.identity ? shown.match_count : 0);
  }

  /** The slow tables and challenges of the person's that nobody has taken up. */
  #ownOffers() {
    const { session } = this;
    const { challenges } = socialOf(session);
    const tables = session.matches.mine().filter(({ days, state }) => days && state.status === "waiting");
    const sent = [...challenges.stored.values()].filter(({ outgoing }) => outgoing);
    return [
      ...tables.map(({ id, info }) => {
        const link = h(
          "a",
          { class: "person", href: `#/match/${id}` },
          t(info.open ? "tables.own_offer" : "tables.own_link"),
        );
        return this.#offerRow(id, [link], info, () => session.request({ t: "abort", match: id }));
      }),
      ...sent.map((challenge) => {
        const title = naming("tables.own_challenge", challenge.user, profileLink(challenge.user));
        return this.#offerRow(`challenge ${challenge.challenge}`, title, challenge, () =>
          challenges.dismiss(challenge),
        );
      }),
    ];
  }

  /**
   * @param {string} key @param {(Node | string)[]} title @param {Terms} terms @param {() => Promise<unknown>} withdraw
   * @returns {Row}
   */
  #offerRow(key, title, terms, withdraw) {
    const about = h("div", { class: "about" }, h("p", {}, ...title), h("p", { class: "quiet" }, termsText(terms)));
    const onclick = () => socialOf(this.session).notes.report(withdraw());
    return { key: `own ${key}`, parts: [about, h("button", { class: "button small", onclick }, t("offer.withdraw"))] };
  }

  /** @param {Listing} listing @returns {Row} */
  #row(listing) {
    const { match, players, score, status } = listing;
    const seated = players.flatMap((player, seat) => {
      if (!player) return [];
      const points = status === "playing" && score && h("strong", { class: "points" }, String(score[seat]));
      return h(
        "p",
        { class: "seated" },
        player.level ? h("span", {}, playerName(player)) : profileLink(player),
        ...seatMarks(listing, seat),
        points,
      );
    });
    const about = h("div", { class: "about" }, ...seated, h("p", { class: "quiet" }, termsText(listing)));
    return { key: match, parts: [about, this.#action(listing)] };
  }

  /** @param {Listing} listing */
  #action({ match, players, score, status, spectators, days }) {
    const { session } = this;
    const { notes } = socialOf(session);
    const own = players.some((player) => player && player.id === session.me?.user.id);
    if (status !== "waiting") {
      const asking = spectators !== "anyone" && score === null;
      const label = t(own ? "live.resume" : asking ? "live.ask" : "watch.action");
      return h("a", { class: "button small", href: `#/match/${match}` }, label);
    }
    const cancel = () => notes.report(session.request({ t: "resign", match }));
    const sit = () => session.request({ t: "join", match }).then(() => go(`/match/${match}`));
    const join = async () =>
      (await this.#welcome.signIn()) && (!days || (await offerAccount(session))) && notes.report(sit());
    if (own) return h("button", { class: "button small", onclick: cancel }, t("tables.close"));
    return h("button", { class: "button small primary", onclick: join }, t("tables.join"));
  }
}

/** @param {string} title @param {ScrollingList} list */
function card(title, list) {
  return h("section", { class: "card listing flush" }, h("div", { class: "head" }, h("h2", {}, title)), list.element);
}

customElements.define("home-tables", Tables);
