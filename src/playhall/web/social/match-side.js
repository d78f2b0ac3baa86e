import { fill, h, setAttributes } from "../dom/build.js";
import { HallComponent } from "../dom/component.js";
import { icon } from "../dom/icons.js";
import { openPreferences } from "../forms/preferences.js";
import { t } from "../text/language.js";
import { ChatBox } from "./chat-box.js";
import { SpectatorRuleBar } from "./spectator-rule.js";
import { socialOf } from "./state.js";

/**
 * What goes with a match: its chat, who may watch, and the way to a player's preferences.
 * Where it lies out of sight, a button tells of new lines.
 */
export class MatchSide extends HallComponent {
  #match;
  /** @type {ChatBox | null} */
  #chat = null;
  #chatIsFor = "";
  #inSight = false;
  #unread = 0;
  #call = h("button", { class: "button primary unread", hidden: true, onclick: () => this.#chat?.takeFocus() });
  #preferences = h(
    "button",
    { class: "button small", onclick: () => openPreferences(this.session.preferences) },
    t("preferences.title"),
  );
  #guestWarning = h(
    "p",
    { class: "caution" },
    t("slow.guest"),
    " ",
    h("a", { href: "#/account" }, t("entry.register")),
  );
  #sight = new IntersectionObserver(
    (entries) => {
      this.#inSight = (entries.at(-1)?.intersectionRatio ?? 0) >= 0.7;
      if (this.#inSight) this.#count(0);
      this.#countWaiting();
    },
    { threshold: 0.7 },
  );

  /** @param {import("../hall/session.js").Session} session @param {import("../hall/match.js").Match} match */
  constructor(session, match) {
    super(session);
    this.#match = match;
  }

  connectedCallback() {
    const { signal } = this;
    const { session } = this;
    const { chats } = socialOf(session);
    const settings = h(
      "div",
      { class: "match-settings" },
      new SpectatorRuleBar(session, this.#match),
      this.#preferences,
    );
    fill(this, settings, this.#guestWarning, this.#call);
    chats.heard.on(({ match, line }) => {
      const own = line.user.id === session.me?.user.id;
      if (match === this.#match.id && !own && !this.#inSight) this.#count(this.#unread + 1);
      this.#countWaiting();
    }, signal);
    chats.changed.on(() => this.#countWaiting(), signal);
    signal.addEventListener("abort", () => {
      this.#sight.disconnect();
      if (!session.matches.isMine(this.#match.id)) chats.forget(this.#match.id);
    });
    this.keepDrawn(() => this.#offerChat(), session.changed, this.#match.changed, chats.changed);
    this.keepDrawn(() => this.#offerPreferences(), this.#match.changed);
    this.keepDrawn(() => this.#warnGuest(), session.changed, this.#match.changed);
  }

  #warnGuest() {
    const { due, info } = this.#match;
    this.#guestWarning.hidden = !due || info.seat === null || this.session.me?.account !== false;
  }

  #offerPreferences() {
    const { seat, real_time, days } = this.#match.info;
    this.#preferences.hidden = seat === null || real_time || Boolean(days);
  }

  #offerChat() {
    const room = this.#room();
    if ((room ?? "") === this.#chatIsFor) return;
    this.#chatIsFor = room ?? "";
    this.#sight.disconnect();
    this.#count(0);
    this.#chat?.remove();
    this.#chat = room && new ChatBox(this.session, { match: this.#match, name: room });
    this.markBody("match-chat", Boolean(this.#chat));
    if (!this.#chat) return;
    this.prepend(this.#chat);
    this.#sight.observe(this.#chat);
  }

  /** Someone who plays the computer has nobody to talk to, though spectators may leave lines to read. */
  #room() {
    const { seat, players } = this.#match.info;
    if (this.session.hall?.children || this.session.me?.pupil_of || this.#match.shared) return null;
    if (seat === null) return "spectators";
    const company = players.some((player, index) => index !== seat && !player?.level);
    return company || socialOf(this.session).chats.linesOf(this.#match.id).length ? "players" : null;
  }

  /** In a slow match, lines also come while the player is away. */
  #countWaiting() {
    const { chats } = socialOf(this.session);
    const { id, days } = this.#match;
    if (!days || !this.session.matches.isMine(id)) return;
    if (this.#inSight) chats.markRead(id);
    this.#count(chats.waitingIn(id));
  }

  /** @param {number} unread */
  #count(unread) {
    this.#unread = unread;
    this.#call.hidden = !unread;
    this.markBody("unread-chat", unread > 0);
    setAttributes(this.#call, { "aria-label": t("chat.unread", { count: unread }) });
    fill(this.#call, icon("speech"), String(unread));
  }
}

customElements.define("match-side", MatchSide);
