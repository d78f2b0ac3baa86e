import { passwordField, secretInput } from "../../dom/fields.js";
import { actionForm } from "../../forms/action-form.js";
import { usernameField } from "../../sign-in/register-form.js";
import { t } from "../../text/language.js";
/** @import { Session } from "../../hall/session.js" */

/** @param {Session} session @param {() => void} changed */
export function changePasswordForm(session, changed) {
  const old = secretInput("current-password");
  const chosen = secretInput("new-password");
  async function submit() {
    await session.request({ t: "change_password", old: old.value, password: chosen.value });
    old.value = chosen.value = "";
    changed();
  }
  return actionForm(
    { action: t("password.change"), done: t("password.changed"), submit },
    usernameField(session),
    passwordField(t("password.old"), old),
    passwordField(t("password.new"), chosen, t("password.change_hint")),
  );
}
