import { fill, h, setAttributes, setText } from "../dom/build.js";
import { HallComponent } from "../dom/component.js";
import { Dropdown } from "../dom/dropdown.js";
import { icon } from "../dom/icons.js";
import { patch } from "../dom/patch.js";
import { languageChanged, t } from "../text/language.js";
import { detailText, KINDS } from "./words.js";
/** @import { NewsItem, NewsList } from "./list.js" */

/** The header's count of unread news, and the list that it opens. Opening it reads them. */
export class NewsBell extends HallComponent {
  #news;
  #count = h("span", { class: "news-count" });
  #button = h("button", { class: "tool" }, icon("bell"), this.#count);
  #panel = h("nav", { class: "card news-list" });
  #dropdown = new Dropdown(this.#button, this.#panel, () => this.#open());
  /** @type {Set<NewsItem>} What was unread when the list was opened, and stands out until it is closed. */
  #fresh = new Set();

  /** @param {import("../hall/session.js").Session} session @param {NewsList} news */
  constructor(session, news) {
    super(session);
    this.#news = news;
  }

  connectedCallback() {
    fill(this, this.#button, this.#panel);
    this.#dropdown.listen(this, this.signal);
    this.keepDrawn(() => this.#render(), this.#news.changed, this.session.changed, languageChanged);
  }

  #open() {
    this.#fresh = new Set(this.#news.unread);
    this.#news.read(null);
    this.#panel.scrollTop = 0;
  }

  #render() {
    const count = this.#news.unread.length;
    const label = count ? t("news.unread", { count }) : t("news.title");
    this.hidden = !this.session.identity;
    this.#count.hidden = !count;
    setText(this.#count, String(count));
    setAttributes(this.#button, { "aria-label": label, title: label });
    if (this.hidden) this.#dropdown.close();
    if (this.#dropdown.isOpen) this.#renderList();
  }

  #renderList() {
    const rows = this.#news.items.filter(({ kind }) => kind in KINDS).map((item) => this.#row(item));
    setAttributes(this.#panel, { "aria-label": t("news.title") });
    patch(this.#panel, rows.length ? h("ul", {}, ...rows) : h("p", { class: "quiet" }, t("news.empty")));
  }

  /** @param {NewsItem} item */
  #row(item) {
    const kind = KINDS[item.kind];
    const fresh = !item.read || this.#fresh.has(item);
    const words = kind.words({ ...item, user: item.user ?? this.#opponentIn(item.subject) });
    const text = h("span", {}, fresh && h("span", { class: "unseen" }, `${t("news.new")} `), ...words);
    const link = h("a", { href: `#${kind.path(item)}` }, icon(kind.icon), text, h("small", {}, detailText(item)));
    return h("li", { class: fresh && "fresh" }, link);
  }

  /** @param {string} id */
  #opponentIn(id) {
    const info = this.session.matches.mine().find((match) => match.id === id)?.info;
    return info?.players.find((_, seat) => seat !== info.seat) ?? undefined;
  }
}

customElements.define("news-bell", NewsBell);
