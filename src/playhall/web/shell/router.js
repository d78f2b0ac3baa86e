import { fill } from "../dom/build.js";
import { Component } from "../dom/component.js";
import { directoryLoaded } from "../hall/directory.js";
import { HomePage } from "../pages/home/page.js";
import { JoinPage } from "../pages/join.js";
import { MatchPage } from "../pages/match/page.js";
import { MissingPage } from "../pages/missing.js";
import { ProfilePage } from "../pages/profile/page.js";
import { RulesPage } from "../pages/rules/page.js";
import { languageChanged, t } from "../text/language.js";
/** @import { Session } from "../hall/session.js" */
/** @import { Page } from "../pages/page.js" */

/** @type {[RegExp, new (session: Session, argument: string) => Page][]} */
const ROUTES = [
  [/^\/?$/, HomePage],
  [/^\/join\/([\w-]+)\/?$/, JoinPage],
  [/^\/match\/([\w-]+)\/?$/, MatchPage],
  [/^\/rules\/([\w-]+)\/?$/, RulesPage],
  [/^\/user\/(\d+)\/?$/, ProfilePage],
];

/** Shows the page that the address names, and keeps the tab's title. */
export class Router extends Component {
  #session;
  /** @type {Page | null} */
  #page = null;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
  }

  async connectedCallback() {
    await directoryLoaded;
    addEventListener("hashchange", () => this.#navigate(), { signal: this.signal });
    this.addEventListener("retitle", () => this.#retitle(), { signal: this.signal });
    languageChanged.on(() => this.#show(), this.signal);
    this.#session.matches.changed.on(() => this.#retitle(), this.signal);
    this.#show();
  }

  #navigate() {
    this.#show();
    scrollTo(0, 0);
    this.#page?.takeFocus();
  }

  #show() {
    const path = location.hash.slice(1);
    const [pattern, Shown] = ROUTES.find(([route]) => route.test(path)) ?? [/^/, MissingPage];
    this.#page?.remove();
    this.#page = new Shown(this.#session, pattern.exec(path)?.[1] ?? "");
    fill(this, this.#page);
    this.#retitle();
  }

  #retitle() {
    const turn = this.#session.matches.current?.canMove && `● ${t("status.your_turn")}`;
    document.title = [turn, this.#page?.subject, "Playhall"].filter(Boolean).join(" · ");
  }
}

customElements.define("hall-router", Router);
