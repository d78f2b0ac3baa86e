import { fill, h } from "../../dom/build.js";
import { loadingHeading } from "../../dom/lines.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";
import { tournamentsOf } from "../../tournaments/tournaments.js";
import { lobbyLink, Page } from "../page.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */

const TICK_MS = 1000;

/** A page about the tournament that the address names. Its argument is the id, and whatever follows it. */
export class FollowedPage extends Page {
  /** @type {(() => void) | null} */
  #render = null;
  #owesFocus = false;

  connectedCallback() {
    const { guests, closed, children } = this.session.hall;
    if (guests && !closed && !children) return this.#follow();
    this.afterSignIn(t("tournament.one"), t("tournament.sign_in"), t("tournament.see"), () => this.#follow());
  }

  /** @override */
  takeFocus() {
    this.#owesFocus = !this.#render;
    super.takeFocus();
  }

  /**
   * Builds the page.
   * @param {Tournament} tournament
   * @returns {() => void} Brings it up to date.
   */
  lay(tournament) {
    return () => this.setSubject(tournament.state.name);
  }

  #follow() {
    const [id] = this.argument.split("/");
    const following = new AbortController();
    const { signal } = following;
    const tournaments = tournamentsOf(this.session);
    const ticker = setInterval(() => this.#render?.(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticker));
    this.signal.addEventListener("abort", () => following.abort());
    fill(this, loadingHeading(t("tournament.loading")));
    tournaments.changed.on((tournament) => tournament.id === id && this.#show(tournament), signal);
    this.session.changed.on(() => this.#render?.(), signal);
    tournaments.follow(id, signal, (refusal) => {
      following.abort();
      this.className = "page";
      this.showNotice(t("tournament.missing"), h("p", {}, refusalText(refusal)), lobbyLink());
    });
  }

  /** @param {Tournament} tournament */
  #show(tournament) {
    if (!tournament.whole) return;
    if (this.subject !== tournament.state.name) this.setSubject(tournament.state.name);
    this.#render ??= this.lay(tournament);
    this.#render();
    if (this.#owesFocus) this.takeFocus();
  }
}
