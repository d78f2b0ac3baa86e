import { go } from "../device/address.js";
import { h } from "../dom/build.js";
import { button } from "../dom/buttons.js";
import { playersWith } from "../hall/device-players.js";
import { asRefusal, Refusal } from "../hall/protocol.js";
import { cardForm } from "../sign-in/card-form.js";
import { takeScannedCard } from "../sign-in/card-link.js";
import { t } from "../text/language.js";
import { refusalText } from "../text/wording.js";
import { Page } from "./page.js";
/** @import { Session } from "../hall/session.js" */

/** Where a pupil signs in, by a card that was scanned or whose code they type. */
export class CardPage extends Page {
  #players = playersWith(this.session);

  connectedCallback() {
    const card = takeScannedCard();
    if (!card) return this.#askForCode();
    this.showNotice(t("card_entry.title"), h("p", { class: "pulse" }, t("entry.entering")));
    this.#explaining(this.#use(card));
  }

  /** @param {string} [problem] */
  #askForCode(problem) {
    const form = cardForm((card) => this.#use(card), { problem });
    this.showNotice(t("card_entry.title"), form, h("a", { href: "#/" }, t("card_entry.none")));
  }

  /** @param {Promise<void>} entering */
  #explaining(entering) {
    entering.catch((error) => this.#askForCode(refusalText(asRefusal(error))));
  }

  /** @param {string} card */
  async #use(card) {
    await this.#players.greeted();
    if (this.session.identity) return this.#askWhoStays(card);
    await this.session.enter({ card });
    await this.#goOn(this.session);
  }

  /** @param {string} card */
  #askWhoStays(card) {
    const { first, second, present } = this.#players;
    /** @param {"guest" | "instead" | "beside"} way @param {string} name @param {() => Promise<void>} enter */
    const choice = (way, name, enter) => button(t(`card_entry.${way}`, { name }), () => this.#explaining(enter()));
    const entering = (/** @type {Session} */ session) => () => session.enter({ card }).then(() => this.#goOn(session));
    const isGuest = first.me?.account === false && !first.me.pupil_of;
    const choices = [
      isGuest && choice("guest", first.name, () => this.#bringMatches(card)),
      ...present.map((each) => choice("instead", each.name, entering(each))),
      !second.identity && choice("beside", first.name, entering(second)),
    ];
    this.showNotice(t("card_entry.occupied"), h("div", { class: "stack large-choices" }, ...choices));
  }

  /** The guest becomes the pupil, and keeps their finished matches. @param {string} card */
  async #bringMatches(card) {
    const { session } = this;
    const token = session.identity?.token;
    if (session.matches.mine().length) throw new Refusal({ reason: "guest_is_playing" });
    await session.enter({ card }, { keepToken: true });
    await session.request({ t: "merge_guest", token });
    await this.#goOn(session);
  }

  /** To their live board, if they have one. @param {Session} session */
  async #goOn(session) {
    await this.#players.greeted();
    const match = session.matches.current ?? this.session.matches.current;
    if (this.isConnected) go(match ? `/match/${match.id}` : "/", { replace: true });
  }
}

customElements.define("card-page", CardPage);
