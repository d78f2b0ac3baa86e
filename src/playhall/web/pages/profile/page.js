import { fill, h } from "../../dom/build.js";
import { loadingHeading } from "../../dom/lines.js";
import { asRefusal } from "../../hall/protocol.js";
import { Lobby } from "../../social/lobby.js";
import { findForm } from "../../social/person-form.js";
import { t } from "../../text/language.js";
import { bareName, refusalText } from "../../text/wording.js";
import { lobbyLink, Page } from "../page.js";
import { ownBots } from "./bots.js";
import { profileCard } from "./card.js";
import { profileRatings } from "./ratings.js";
import { recentMatches } from "./recent.js";
/** @import { Profile } from "../../social/messages.js" */
/** @import { Message } from "../../hall/protocol.js" */

/** Fetches the profile that the address names, and again whenever people come, go or sit down. */
export class ProfilePage extends Page {
  /** @type {ReturnType<typeof profileCard> | null} */
  #card = null;
  #missing = false;
  #bots = ownBots(this.session, this.signal);
  #ratings = profileRatings(this.session);
  #recent = recentMatches(this.session, this.signal);

  connectedCallback() {
    const lobby = new Lobby(this.session, this.signal);
    lobby.peopleChanged.on(() => this.#fetch(), this.signal);
    this.session.changed.on(() => this.#card && !this.session.identity && this.#askForName(), this.signal);
    if (this.session.identity) fill(this, loadingHeading(t("profile.loading")));
    else this.#askForName();
  }

  #askForName() {
    this.#card = null;
    this.afterSignIn(t("profile.title"), t("watch.text"), t("name.action"), () => {});
  }

  async #fetch() {
    try {
      if (!Number.isSafeInteger(Number(this.argument))) return this.#showMissing();
      const reply = await this.session.request({ t: "profile", user: Number(this.argument) });
      this.#show(/** @type {Message & Profile} */ (reply));
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.reason === "unknown_user") this.#showMissing();
      else if (!this.#card && refusal.reason !== "offline")
        this.showNotice(t("profile.title"), h("p", {}, refusalText(refusal)), lobbyLink());
    }
  }

  /** @param {Profile} profile */
  #show(profile) {
    this.setSubject(bareName(profile.user));
    this.#missing = false;
    this.#ratings.show(profile);
    this.#recent.show(profile);
    this.#bots.show(profile);
    if (this.#card) return this.#card.show(profile);
    const hadFocus = this.contains(document.activeElement);
    this.#card = profileCard(this.session, () => this.#fetch());
    this.#card.show(profile);
    const back = h("a", { href: "#/" }, t("lobby"));
    const onward = h("div", { class: "onward" }, findForm(this.session), back);
    fill(this, this.#card.element, this.#ratings.element, this.#recent.element, this.#bots.element, onward);
    if (hadFocus) this.takeFocus();
  }

  #showMissing() {
    if (this.#missing) return;
    this.#missing = true;
    this.#card = null;
    this.showNotice(t("profile.missing"), h("p", {}, t("profile.missing_text")), findForm(this.session), lobbyLink());
  }
}

customElements.define("profile-page", ProfilePage);
