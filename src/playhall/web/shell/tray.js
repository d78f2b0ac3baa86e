import { go } from "../device/address.js";
import { playSound } from "../device/sound.js";
import { announce } from "../dom/announcer.js";
import { fill, h, setAttributes } from "../dom/build.js";
import { buttonGroup } from "../dom/buttons.js";
import { HallComponent } from "../dom/component.js";
import { icon } from "../dom/icons.js";
import { LiveList } from "../social/live-list.js";
import { challengeTerms, naming, profileLink, termsText } from "../social/phrases.js";
import { socialOf } from "../social/state.js";
import { languageChanged, t } from "../text/language.js";
import { playerName, refusalText } from "../text/wording.js";
import { matchNews } from "./match-news.js";
/** @import { Match } from "../hall/match.js" */
/** @import { Row } from "../social/live-list.js" */
/** @import { Challenge } from "../social/messages.js" */

const EXPLAINED = /** @type {const} */ (["declined", "busy", "cancelled", "expired", "offline"]);
const COMPUTER_NOTICES = /** @type {const} */ (["computer_by_chance", "level_preparing", "level_replaced"]);
const COUNTDOWN_MS = 1000;

/** Whatever concerns the person, on every page. It floats, and never takes the focus. */
export class Tray extends HallComponent {
  #social;
  #list = new LiveList(() => this.#rescueFocus());
  /** @type {string[]} The rows' keys. A note about a challenge takes that challenge's place, so that none moves. */
  #order = [];
  /** @type {EventTarget | null} */
  #cameFrom = null;

  /** @param {import("../hall/session.js").Session} session */
  constructor(session) {
    super(session);
    this.#social = socialOf(session);
    this.setAttribute("role", "region");
    this.addEventListener("focusin", ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && !this.contains(relatedTarget)) this.#cameFrom = relatedTarget;
    });
  }

  connectedCallback() {
    const { signal } = this;
    const { challenges, watchRequests, notes } = this.#social;
    fill(this, this.#list.element);
    challenges.arrived.on((challenge) => {
      const { outgoing, user } = challenge;
      if (!outgoing) playSound("offer");
      announce(
        `${t(outgoing ? "challenge.sent" : "challenge.received", { name: playerName(user) })} ${termsText(challenge)}`,
      );
    }, signal);
    watchRequests.arrived.on(({ user }) => {
      playSound("offer");
      announce(t("request.received", { name: playerName(user) }));
    }, signal);
    challenges.lapsed.on(({ challenge, reason }) => this.#explain(challenge, reason), signal);
    challenges.accepted.on(() => notes.clear(), signal);
    this.session.renamed.on(({ account, user }) => {
      if (!account) return;
      const key = `renamed ${user.id}`;
      notes.addLasting(key, () => [t("account.renamed_to", { name: user.name })]);
      this.session.changed.on(() => this.session.me?.user.id === user.id || notes.remove(key), signal);
    }, signal);
    this.#followMatches();
    const sources = [challenges, watchRequests, notes, this.session, this.session.matches];
    this.keepDrawn(() => this.#render(), languageChanged, ...sources.map(({ changed }) => changed));
  }

  #followMatches() {
    const { signal } = this;
    const { matches, events } = this.session;
    const { notes } = this.#social;
    matches.began.on((match) => {
      notes.clear();
      if (location.hash.endsWith("/projector")) notes.add("began", () => [t("tray.began"), " ", matchLink(match)]);
      else go(`/match/${match.id}`);
    }, signal);
    matches.refusedElsewhere.on((refusal) => {
      if (refusal.reason !== "offline") notes.add("refusal", () => [refusalText(refusal)]);
    }, signal);
    events.on((event) => {
      const match = event.t === "declined" && matches.elsewhere.find(({ id }) => id === event.match);
      if (!match || event.seat === match.info.seat) return;
      const kind = /** @type {import("../hall/protocol.js").OfferKind} */ (event.kind);
      notes.add("declined", () => [t(`offer.${kind}.declined`, { name: playerName(match.info.players[event.seat]) })]);
    }, signal);
    events.on((event) => {
      const reason = event.t === "notice" && COMPUTER_NOTICES.find((each) => each === event.reason);
      if (reason) notes.add("computer", () => [t(`notice.${reason}`)]);
    }, signal);
    const countdown = setInterval(() => matches.elsewhere.length && this.#render(), COUNTDOWN_MS);
    signal.addEventListener("abort", () => clearInterval(countdown));
  }

  /** @param {Challenge} challenge @param {string} reason */
  #explain({ challenge, outgoing, user }, reason) {
    if (this.session.matches.current?.state.status === "playing") return;
    const cause = EXPLAINED.find((known) => known === reason) ?? "cancelled";
    const words = () => naming(`challenge.${outgoing ? "sent" : "received"}.${cause}`, user);
    this.#social.notes.add(`challenge ${challenge}`, words);
  }

  #render() {
    const { challenges, watchRequests, notes } = this.#social;
    const news = matchNews(this.session);
    for (const { key, text } of news) {
      if (this.#order.includes(key)) continue;
      playSound("offer");
      announce(text);
    }
    const rows = [
      ...news.map((each) => this.#newsRow(each)),
      ...[...challenges.open.values()].map((challenge) => this.#challengeRow(challenge)),
      ...[...watchRequests.open.values()].map((request) => this.#requestRow(request)),
      ...[...notes.shown].map(([key, words]) => this.#noteRow(key, words())),
    ];
    const keys = rows.map(({ key }) => String(key));
    this.#order = [...new Set([...this.#order, ...keys])].filter((key) => keys.includes(key));
    this.#list.show(this.#order.map((key) => rows[keys.indexOf(key)]));
    setAttributes(this, { hidden: !rows.length, "aria-label": t("tray.label") });
  }

  /** @param {import("./match-news.js").News} news @returns {Row} */
  #newsRow({ key, match, text, choices }) {
    const buttons = choices.map(({ label, act, primary, disabled }) =>
      h("button", { class: primary ? "button primary" : "button", disabled, onclick: act }, label),
    );
    return { key, parts: [h("p", {}, text), h("p", {}, matchLink(match)), buttonGroup(...buttons)] };
  }

  /** @param {Challenge} challenge @returns {Row} */
  #challengeRow(challenge) {
    const { challenges } = this.#social;
    const { outgoing, user } = challenge;
    return {
      key: `challenge ${challenge.challenge}`,
      parts: [
        h("p", {}, ...naming(outgoing ? "challenge.sent" : "challenge.received", user, profileLink(user))),
        h("p", { class: "quiet" }, challengeTerms(challenge)),
        buttonGroup(
          !outgoing && this.#button(t("offer.accept"), () => challenges.accept(challenge), "primary"),
          this.#button(t(outgoing ? "offer.withdraw" : "offer.decline"), () => challenges.dismiss(challenge)),
        ),
      ],
    };
  }

  /** @param {import("../social/watch-requests.js").WatchRequest} request @returns {Row} */
  #requestRow(request) {
    const { watchRequests } = this.#social;
    return {
      key: `request ${request.match} ${request.user.id}`,
      parts: [
        h("p", {}, ...naming("request.received", request.user)),
        buttonGroup(
          this.#button(t("request.admit"), () => watchRequests.answer(request, true), "primary"),
          this.#button(t("request.refuse"), () => watchRequests.answer(request, false)),
        ),
      ],
    };
  }

  /** @param {string} key @param {import("../dom/build.js").Child[]} words @returns {Row} */
  #noteRow(key, words) {
    const onclick = () => this.#social.notes.remove(key);
    const dismiss = h("button", { class: "tool", "aria-label": t("tray.dismiss"), onclick }, icon("cross"));
    return { key, class: "remark-row", parts: [h("div", { class: "remark spread" }, h("p", {}, ...words), dismiss)] };
  }

  /** @param {string} label @param {() => Promise<unknown>} act @param {string} manner */
  #button(label, act, manner = "") {
    return h("button", { class: `button ${manner}`, onclick: () => this.#social.notes.report(act()) }, label);
  }

  #rescueFocus() {
    const before = this.#cameFrom instanceof HTMLElement && this.#cameFrom.isConnected && this.#cameFrom;
    const next = this.querySelector("li") || before || document.querySelector("h1");
    next?.focus({ preventScroll: true });
  }
}

/** @param {Match} match */
function matchLink({ id }) {
  return h("a", { href: `#/match/${id}` }, t("tray.match"));
}

customElements.define("club-tray", Tray);
