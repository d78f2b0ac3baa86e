import { h } from "../dom/build.js";
import { field } from "../dom/fields.js";
import { actionDialog } from "../forms/action-dialog.js";
import { t } from "../text/language.js";

/**
 * The computer helps only someone who has entered the hall, so a stranger is first asked for a name.
 * @param {import("../hall/session.js").Session} session @param {string} title @param {() => unknown} act
 */
export function withName(session, title, act) {
  if (session.identity) return void act();
  const name = h("input", { type: "text", autocomplete: "nickname", autofocus: true });
  const submit = () => session.signIn(name.value).then(() => void act());
  const words = { title, action: t("name.action") };
  actionDialog({ ...words, submit }, h("p", {}, t("error.help_needs_name")), field(t("name.label"), name));
}
