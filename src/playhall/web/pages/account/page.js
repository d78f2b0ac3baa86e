import { announce } from "../../dom/announcer.js";
import { fill, h } from "../../dom/build.js";
import { preferencesForm } from "../../forms/preferences.js";
import { DeviceOptions } from "../../install/device-options.js";
import { registerForm } from "../../sign-in/register-form.js";
import { t } from "../../text/language.js";
import { heading } from "../page.js";
import { bioForm, renameForm, spectatorsForm } from "./about.js";
import { deleteButton, exportForm } from "./data.js";
import { Devices } from "./devices.js";
import { holidayForms } from "./holiday.js";
import { changePasswordForm } from "./password.js";
import { PersonalPage, section } from "./personal-page.js";

/** All that a person can change about themselves. */
export class AccountPage extends PersonalPage {
  /** @override @param {import("../../hall/protocol.js").Me} me @param {AbortSignal} until */
  draw(me, until) {
    const { session } = this;
    if (me.pupil_of) return this.#drawForPupil(until);
    const devices = new Devices(session);
    const about = h(
      "div",
      { class: "column stack" },
      section(t("account.about"), renameForm(session, until), bioForm(session, until)),
      section(t("preferences.title"), preferencesForm(session.preferences, until)),
      section(t("account.spectators"), spectatorsForm(session, until)),
    );
    const password = changePasswordForm(session, () => devices.load());
    const safety = h(
      "div",
      { class: "column stack" },
      me.account && section(t("password.label"), password),
      section(t("holiday.title"), ...holidayForms(session, until)),
      section(t("install.title"), new DeviceOptions(session)),
      section(t("devices.title"), devices),
      section(t("data.title"), exportForm(session), deleteButton(session, me)),
    );
    const profile = h("a", { href: `#/user/${me.user.id}` }, t("menu.profile"));
    fill(
      this,
      h("div", { class: "title-row" }, heading(t("account.title")), profile),
      !me.account && this.#invitation(),
      h("div", { class: "columns" }, about, safety),
    );
    this.setSubject(t("account.title"));
  }

  /** Their teacher looks after the rest. @param {AbortSignal} until */
  #drawForPupil(until) {
    const preferences = section(t("preferences.title"), preferencesForm(this.session.preferences, until));
    fill(this, heading(t("account.title")), h("p", {}, t("account.pupil")), preferences);
    this.setSubject(t("account.title"));
  }

  #invitation() {
    const form = registerForm(this.session, async (password) => {
      await this.session.request({ t: "register", password });
      announce(t("account.made"));
    });
    const text = h("div", {}, h("h2", {}, t("account.guest")), h("p", {}, t("account.guest_text")));
    return h("section", { class: "card part guest-offer" }, text, form);
  }
}

customElements.define("account-page", AccountPage);
