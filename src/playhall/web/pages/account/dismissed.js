import { h } from "../../dom/build.js";
import { go } from "../../shell/address.js";
import { switchPlayer } from "../../shell/switch-player.js";
import { lookUp, t } from "../../text/language.js";
import { actionForm } from "../action-form.js";
import { Page } from "../page.js";
import { offerSignIn } from "./door.js";
import { registerForm } from "./password.js";

/** Stands in for any page once the hall has sent the person away. Its argument is the reason. */
export class DismissedPage extends Page {
  connectedCallback() {
    const reason = lookUp(`out.${this.argument}`) ? this.argument : "signed_out";
    this.showNotice(
      lookUp(`out.${reason}`) ?? "",
      h("p", {}, lookUp(`out.${reason}.text`)),
      ...(this.session.identity ? this.#waysBack() : [this.#waysOn()]),
    );
  }

  #waysBack() {
    const { session } = this;
    const token = session.identity?.token;
    return [
      this.argument === "accounts_only"
        ? registerForm(session, (password) => session.enter({ token, password, register: true }))
        : actionForm({ action: t("out.again"), tone: "primary", submit: () => session.knock() }),
      h("button", { class: "button", onclick: () => switchPlayer(session) }, t("switch.title")),
    ];
  }

  #waysOn() {
    const leave = () => {
      go("/");
      this.session.acknowledge();
    };
    const gone = this.argument === "deleted";
    return h(
      "div",
      { class: "buttons" },
      h("button", { class: gone ? "button primary" : "button", onclick: leave }, t("lobby")),
      !gone && h("button", { class: "button primary", onclick: () => offerSignIn(this.session) }, t("entry.sign_in")),
    );
  }
}

customElements.define("dismissed-page", DismissedPage);
