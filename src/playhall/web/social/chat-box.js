import { announce } from "../dom/announcer.js";
import { fill, h, setAttributes, setText } from "../dom/build.js";
import { HallComponent } from "../dom/component.js";
import { problemLine } from "../dom/lines.js";
import { attempt } from "../forms/attempt.js";
import { keepDraft, saveDraft } from "../forms/drafts.js";
import { dueDateWords } from "../text/due.js";
import { t } from "../text/language.js";
import { momentText } from "../text/moment.js";
import { playerName } from "../text/wording.js";
import { profileLink } from "./phrases.js";
import { ScrollingList } from "./scrolling-list.js";
import { socialOf } from "./state.js";
/** @import { ChatLine } from "./messages.js" */

const NEAR_THE_END_PX = 24;

/**
 * @typedef {object} Room
 * @property {import("../hall/match.js").Match | null} match Null for the lobby.
 * @property {"lobby" | "players" | "spectators"} name Where the person's own lines go.
 */

/** A room's recent lines, and a field to add one. It hides itself in a hall for children. */
export class ChatBox extends HallComponent {
  #room;
  #matchId;
  #lines;
  #input = h("input", { type: "text", dir: "auto", autocomplete: "off", enterkeyhint: "send" });
  #problem = problemLine();
  #silenced = h("p", { class: "quiet silenced", tabindex: -1 });
  #form = h(
    "form",
    { class: "inline" },
    h("label", { class: "field" }, h("span", { class: "unseen" }, t("chat.label")), this.#input),
    h("button", { class: "button" }, t("chat.send")),
  );

  /** @param {import("../hall/session.js").Session} session @param {Room} room */
  constructor(session, room) {
    super(session);
    this.#room = room;
    this.#matchId = room.match?.id ?? null;
    this.className = "card";
    keepDraft(`chat ${this.#matchId}`, this.#input);
    this.#input.placeholder = t("chat.placeholder");
    this.#lines = new ScrollingList(t(`chat.${room.name}`));
    this.#form.onsubmit = () => this.#send();
  }

  connectedCallback() {
    const { signal } = this;
    const { session } = this;
    const { chats } = socialOf(session);
    const title = h("h2", {}, t(`chat.${this.#room.name}`));
    fill(this, title, this.#lines.element, this.#problem, this.#form, this.#silenced);
    this.#room.match?.changed.on(() => this.#render(), signal);
    chats.heard.on(({ match, line }) => {
      // The lobby's talk would drown everything else, so it is read out only to someone who is in it.
      const listening = match === this.#matchId && (match !== null || this.contains(document.activeElement));
      if (listening) announce(t("chat.said", { name: playerName(line.user), text: line.text }));
    }, signal);
    this.keepDrawn(() => this.#render(), chats.changed, session.changed, session.matches.changed);
  }

  takeFocus() {
    (this.#form.hidden ? this.#lines.element : this.#input).focus();
  }

  #render() {
    const scroller = this.#lines.element;
    const lines = socialOf(this.session).chats.linesOf(this.#matchId);
    const following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END_PX;
    const obstacle = this.#obstacle();
    const wasTyping = this.#form.contains(document.activeElement);
    setAttributes(this, { hidden: Boolean(this.session.hall?.children || this.session.me?.pupil_of) });
    const remark = lines.length || obstacle ? "" : t(`chat.${this.#room.name}.empty`);
    this.#lines.show(this.session.identity ? lines.map((line) => this.#row(line)) : [], remark);
    setText(this.#silenced, obstacle ?? "");
    this.#form.hidden = obstacle !== null;
    this.#silenced.hidden = obstacle === null;
    if (obstacle && wasTyping) this.#silenced.focus({ preventScroll: true });
    if (following) scroller.scrollTop = scroller.scrollHeight;
  }

  /** Why the person cannot speak here, if they cannot. */
  #obstacle() {
    const { identity, me, matches } = this.session;
    if (!identity) return t("chat.stranger");
    if (me?.muted) return t("chat.muted");
    if (this.#room.match === null) return matches.current?.state.status === "playing" ? t("chat.playing") : null;
    return this.#room.match.began ? null : t("chat.not_begun");
  }

  /** @param {ChatLine} line @returns {import("./live-list.js").Row} */
  #row({ line, user, text, room, at }) {
    const title = momentText(at, { dateStyle: "short", timeStyle: "short" });
    const mark = room === "spectators" && h("span", { class: "mark" }, t("chat.spectator"));
    const words = h("p", { title }, profileLink(user), " ", mark, mark && " ", h("bdi", { class: "said" }, text));
    if (this.#room.match?.days) words.append(" ", h("time", { class: "quiet", datetime: at }, dueDateWords(at)));
    return { key: line, parts: [words], class: user.id === this.session.me?.user.id ? "own" : undefined };
  }

  /** The field is emptied at once, so that the next line can be typed. A refused line is put back. */
  async #send() {
    const text = this.#input.value.trim();
    if (!text || this.#form.classList.contains("busy")) return;
    this.#input.value = "";
    saveDraft(this.#input);
    this.#lines.element.scrollTop = this.#lines.element.scrollHeight;
    const command = { t: "chat", text, match: this.#matchId ?? undefined };
    if (await attempt(this.#form, this.#problem, () => this.session.request(command))) this.#input.value ||= text;
    saveDraft(this.#input);
  }
}

customElements.define("chat-box", ChatBox);
