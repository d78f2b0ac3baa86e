import { go } from "../device/address.js";
import { h } from "../dom/build.js";
import { button, buttonGroup } from "../dom/buttons.js";
import { asRefusal } from "../hall/protocol.js";
import { offerAccount } from "../sign-in/account-offer.js";
import { nameForm } from "../sign-in/name-form.js";
import { registerForm } from "../sign-in/register-form.js";
import { secondPlayerOffer } from "../sign-in/second-player.js";
import { t } from "../text/language.js";
import { refusalText, timeControlText } from "../text/wording.js";
import { lobbyLink, Page } from "./page.js";

/** Where an invitation's link leads. That of a slow table ends in its `days`, so that nobody sits down unawares. */
export class JoinPage extends Page {
  #invite = this.argument.split("?")[0];
  #days = Number(new URLSearchParams(this.argument.split("?")[1]).get("days"));

  connectedCallback() {
    this.#begin();
  }

  #begin() {
    if (this.#days > 0) return this.#askFirst();
    if (this.session.identity) {
      this.showNotice(t("join.title"), h("p", {}, t("join.joining")));
      this.#join();
      return;
    }
    const submit = (/** @type {string} */ name) => this.session.signIn(name).then(() => this.#join());
    this.showNotice(t("join.title"), h("p", {}, t("join.text")), nameForm({ action: t("join.action"), submit }));
  }

  #askFirst() {
    const { session } = this;
    const join = async () => {
      if (await offerAccount(session)) await this.#join();
      else if (this.isConnected) this.#askFirst();
    };
    const submit = (/** @type {string} */ name) => session.signIn(name).then(join);
    const decline = h("a", { class: "button", href: "#/" }, t("lobby"));
    this.showNotice(
      t("join.slow_title"),
      h("p", {}, h("strong", {}, timeControlText(null, this.#days))),
      h("p", {}, t("join.slow_text")),
      session.identity
        ? buttonGroup(button(t("join.action"), join, "primary"), decline)
        : nameForm({ action: t("join.action"), submit }),
    );
  }

  async #join() {
    try {
      const { match } = await this.session.request({ t: "join", invite: this.#invite });
      if (this.isConnected) go(`/match/${match}`, { replace: true });
    } catch (error) {
      const refusal = asRefusal(error);
      if (this.isConnected) this.#explain(refusal);
    }
  }

  /** @param {import("../hall/protocol.js").Refusal} refusal */
  #explain(refusal) {
    const { session } = this;
    if (!session.identity) return this.#begin();
    if (!session.online || session.stalled) return this.#retryLater();
    if (refusal.reason === "own_table") {
      const back = () => go(`/match/${refusal.params.match}`, { replace: true });
      const table = session.matches.mine().find(({ id }) => id === refusal.params.match);
      if (table?.state.status === "playing") return back();
      return this.showNotice(t("second.title"), ...secondPlayerOffer(session, () => this.#join(), back));
    }
    if (refusal.reason === "rated_needs_account") {
      const register = (/** @type {string} */ password) =>
        session.request({ t: "register", password }).then(() => this.#join());
      const form = registerForm(session, register);
      const back = h("a", { class: "button", href: "#/" }, t("lobby"));
      return this.showNotice(t("rated.invited"), h("p", {}, t("rated.invited_text")), form, back);
    }
    const own = session.matches.current?.id;
    const resume = own && h("a", { class: "button", href: `#/match/${own}` }, t("resume.action"));
    const ways = h("div", { class: "buttons" }, resume, lobbyLink());
    this.showNotice(t("join.failed"), h("p", {}, refusalText(refusal)), ways);
  }

  #retryLater() {
    const waiting = new AbortController();
    this.session.changed.on(() => {
      if (this.session.trouble || this.session.stalled) return;
      waiting.abort();
      if (this.isConnected) this.#begin();
    }, waiting.signal);
  }
}

customElements.define("join-page", JoinPage);
