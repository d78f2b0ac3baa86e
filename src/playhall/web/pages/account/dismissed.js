import { go } from "../../device/address.js";
import { h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { actionForm } from "../../forms/action-form.js";
import { offerSignIn } from "../../sign-in/dialogs.js";
import { registerForm } from "../../sign-in/register-form.js";
import { switchPlayer } from "../../sign-in/switch-player.js";
import { lookUp, t } from "../../text/language.js";
import { Page } from "../page.js";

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
        : actionForm({ action: t("out.again"), tone: "primary", submit: () => session.reconnect() }),
      button(t("switch.title"), () => switchPlayer(session)),
    ];
  }

  #waysOn() {
    const leave = () => {
      go("/");
      this.session.acknowledge();
    };
    const gone = this.argument === "deleted";
    return buttonGroup(
      h("button", { class: gone ? "button primary" : "button", onclick: leave }, t("lobby")),
      !gone && button(t("entry.sign_in"), () => offerSignIn(this.session), "primary"),
    );
  }
}

customElements.define("dismissed-page", DismissedPage);
