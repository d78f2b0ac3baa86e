import { h } from "../dom/build.js";
import { button, buttonGroup } from "../dom/buttons.js";
import { openDialog } from "../dom/dialog.js";
import { t } from "../text/language.js";
import { registerForm } from "./register-form.js";

/** @type {Set<number>} The guests who have chosen to do without, since the page was loaded. */
const warned = new Set();

/**
 * Before a slow match, offers a guest an account and says what they risk without one.
 * @param {import("../hall/session.js").Session} session
 * @returns {Promise<boolean>} Whether to go on: with an account, or knowing the risk.
 */
export async function offerAccount(session) {
  const { me, hall } = session;
  if (!me || me.account || warned.has(me.user.id)) return true;
  return new Promise((resolve) => {
    const goOn = () => {
      resolve(true);
      dialog.close();
    };
    const stayGuest = () => {
      warned.add(me.user.id);
      goOn();
    };
    const dialog = openDialog(
      t("account_offer.title"),
      h("p", {}, t("account_offer.text")),
      registerForm(session, (password) => session.request({ t: "register", password }).then(goOn)),
      h("p", { class: "caution" }, t(hall.shared_devices ? "account_offer.risk_shared" : "account_offer.risk")),
      buttonGroup(
        button(t("cancel"), () => dialog.close()),
        button(t("account_offer.decline"), stayGuest),
      ),
    );
    dialog.addEventListener("close", () => resolve(false));
  });
}
