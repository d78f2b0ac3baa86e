import { Emitter } from "../emitter.js";
/** @import { Message, User } from "../hall/protocol.js" */

/**
 * @typedef {object} NewsItem
 * @property {string} kind
 * @property {string} subject The id of a match, a challenge or a tournament.
 * @property {string} at
 * @property {boolean} read
 * @property {string} game
 * @property {User} [user]
 * @property {string} [result]
 * @property {string} [reason]
 * @property {string} [tournament_name]
 * @property {number} [round]
 */

const MOST_ITEMS = 100;

/** What has happened to the person, the latest first. What happens on the page that they look at is read at once. */
export class NewsList {
  /** @type {NewsItem[]} */
  items = [];
  /** @type {Emitter<void>} */
  changed = new Emitter();

  #session;
  /** Whose list this is, and whom they block. It is empty while the list cannot be followed. */
  #followedAs = "";

  /** @param {import("../hall/session.js").Session} session */
  constructor(session) {
    this.#session = session;
    session.events.on((event) => this.#receive(event));
    session.matches.resumed.on(() => (this.#followedAs = ""));
    session.changed.on(() => this.#follow());
    addEventListener("hashchange", () => this.#readWhatIsOnShow());
    document.addEventListener("visibilitychange", () => this.#readWhatIsOnShow());
  }

  get unread() {
    return this.items.filter((item) => !item.read);
  }

  /** @param {string | null} subject Null for everything. */
  read(subject) {
    // If the hall is not told, the items are unread again when the list is next fetched.
    if (this.#markRead(subject)) this.#session.request({ t: "read_news", subject }).catch(() => {});
    this.changed.emit();
  }

  async #follow() {
    const { me, online } = this.#session;
    const followedAs = me && online ? `${me.user.id}: ${me.blocked}` : "";
    if (!me) this.#show([]);
    if (followedAs === this.#followedAs) return;
    this.#followedAs = followedAs;
    const reply = followedAs && (await this.#session.request({ t: "news" }).catch(() => null));
    if (reply && followedAs === this.#followedAs) this.#show(reply.items);
  }

  /** @param {Message} event */
  #receive(event) {
    if (event.t === "news") this.#show([event.item, ...this.#allBut(event.item)].slice(0, MOST_ITEMS));
    else if (event.t === "news_dropped") this.#show(this.#allBut({ kind: event.kind, subject: event.subject }));
    else if (event.t === "news_read" && this.#markRead(event.subject)) this.changed.emit();
  }

  /** @param {NewsItem[]} items */
  #show(items) {
    this.items = items;
    this.#readWhatIsOnShow();
  }

  #readWhatIsOnShow() {
    const [, id, board] = /^#\/(?:match|replay|tournament)\/([\w-]+)(?:\/pairing(\/\d+))?/.exec(location.hash) ?? [];
    const subject = board ? id + board : id;
    if (subject && !document.hidden) this.read(subject);
    else this.changed.emit();
  }

  /** @param {string | null} subject @returns {boolean} Whether any was unread. */
  #markRead(subject) {
    const items = this.unread.filter((item) => subject === null || item.subject === subject);
    for (const item of items) item.read = true;
    return items.length > 0;
  }

  /** @param {{kind: string, subject: string}} outdated */
  #allBut({ kind, subject }) {
    return this.items.filter((item) => item.kind !== kind || item.subject !== subject);
  }
}
