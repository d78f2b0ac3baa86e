import { h } from "../dom/build.js";
import { passwordField, secretInput } from "../dom/fields.js";
import { actionForm } from "../forms/action-form.js";
import { t } from "../text/language.js";
/** @import { Session } from "../hall/session.js" */

/**
 * Makes a guest an account.
 * @param {Session} session
 * @param {(password: string) => Promise<unknown>} register
 */
export function registerForm(session, register) {
  const input = secretInput("new-password");
  return actionForm(
    { action: t("entry.register"), tone: "primary", submit: () => register(input.value) },
    usernameField(session),
    passwordField(t("password.choose"), input, t("password.required")),
  );
}

/**
 * Tells a password manager whose password it is.
 * @param {Session} session
 */
export function usernameField(session) {
  return h("input", { type: "text", autocomplete: "username", hidden: true, value: session.identity?.name });
}
