import { announce } from "../../dom/announcer.js";
import { fill, h } from "../../dom/build.js";
import { HallComponent } from "../../dom/component.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { t } from "../../text/language.js";
import { momentText } from "../../text/moment.js";
import { loadWhenOnline } from "./loading.js";

/** @typedef {{id: number | string, device: string | null, used_at: string, current: boolean, connected: boolean}} Token */

/** Where the person is signed in: one row for each of their tokens. */
export class Devices extends HallComponent {
  #intro = h("p", { class: "quiet", tabindex: -1 }, t("devices.text"));
  #list = h("ul", { class: "rows" });
  #problem = problemLine();

  connectedCallback() {
    fill(this, this.#intro, this.#list, this.#problem);
    this.load();
  }

  load() {
    return loadWhenOnline(this.session, this.signal, this.#problem, async () => {
      /** @type {Token[]} */
      const tokens = (await this.session.request({ t: "tokens" })).tokens;
      tokens.sort((one, other) => Number(other.current) - Number(one.current));
      fill(this.#list, ...tokens.map((token) => this.#row(token)));
    });
  }

  /** @param {Token} token */
  #row(token) {
    const device = token.device || t("devices.unnamed");
    const use = token.connected ? t("devices.connected") : t("devices.used", { when: momentText(token.used_at) });
    const revoke = { class: "button", "aria-label": t("devices.revoke", { device }) };
    return h(
      "li",
      {},
      h("div", {}, h("strong", {}, h("bdi", {}, device)), h("p", { class: "quiet" }, use)),
      token.current
        ? h("span", { class: "tag" }, t("devices.current"))
        : h("button", { ...revoke, onclick: () => this.#revoke(token, device) }, t("devices.sign_out")),
    );
  }

  /** @param {Token} token @param {string} device */
  #revoke(token, device) {
    attempt(this, this.#problem, async () => {
      await this.session.request({ t: "revoke", token: token.id });
      announce(t("devices.revoked", { device }));
      this.#intro.focus();
      await this.load();
    });
  }
}

customElements.define("account-devices", Devices);
