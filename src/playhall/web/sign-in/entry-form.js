import { h, setText } from "../dom/build.js";
import { formButtons } from "../dom/buttons.js";
import { field, passwordField, secretInput } from "../dom/fields.js";
import { problemLine } from "../dom/lines.js";
import { attempt } from "../forms/attempt.js";
import { picker } from "../forms/picker.js";
import { Refusal } from "../hall/protocol.js";
import { t } from "../text/language.js";
import { nameInput } from "./name-form.js";

/** Which field a refusal is about, by a word in its reason. */
const BLAME = /password|entry_code/;

/**
 * Every way into the hall: as a guest, with a new account, or with one you have. It asks what the settings call for.
 * @param {import("../hall/session.js").Session} session
 * @param {object} options
 * @param {() => void} options.entered
 * @param {() => void} [options.cancel]
 * @param {string} [options.name]
 * @param {boolean} [options.returning] Starts on signing in.
 * @param {boolean} [options.accountOnly] Offers no way in as a guest.
 * @param {boolean} [options.tabOnly]
 * @param {boolean} [options.byCard] Whether to show pupils the way to their own page.
 */
export function entryForm(session, options) {
  const { entered, cancel, name = "", accountOnly = false, tabOnly, byCard = session.hall.classes } = options;
  let { returning = false } = options;
  const inputs = {
    name: nameInput(),
    password: secretInput("current-password"),
    chosen: secretInput("new-password"),
    code: secretInput("off"),
  };
  const fields = {
    password: passwordField(t("password.label"), inputs.password, t("password.forgotten")),
    chosen: passwordField(t("password.choose"), inputs.chosen, t("password.optional")),
    code: field(t("entry.code"), inputs.code, t("entry.code_hint")),
  };
  const problem = problemLine();
  const button = h("button", { class: "button primary" });
  const shared = h("p", { class: "quiet" }, t("entry.shared"));
  const form = h(
    "form",
    { class: "entry-form stack" },
    picker({
      name: "way",
      legend: t("entry.way"),
      values: [false, true],
      chosen: returning,
      label: (value) => [t(value ? "entry.returning" : "entry.new")],
      choose(value) {
        returning = value;
        problem.textContent = "";
        render();
      },
    }),
    field(t("name.label"), inputs.name),
    ...Object.values(fields),
    shared,
    problem,
    formButtons(button, cancel),
    byCard && h("a", { href: "#/card" }, t("card_entry.open")),
  );
  const needsPassword = () => accountOnly || !session.hall.guests;
  const registers = () => needsPassword() || inputs.chosen.value !== "";

  function render() {
    const hint = fields.chosen.querySelector(".field-hint");
    if (hint) setText(hint, t(needsPassword() ? "password.required" : "password.optional"));
    fields.password.hidden = !returning;
    fields.chosen.hidden = returning;
    fields.code.hidden = returning || !session.hall.closed;
    shared.hidden = !session.hall.shared_devices;
    setText(button, t(returning ? "entry.sign_in" : registers() ? "entry.register" : "entry.guest"));
  }

  /** @returns {import("../hall/protocol.js").Credentials} */
  function credentials() {
    const typed = inputs.name.value.trim();
    if (!typed) throw new Refusal({ reason: "name_empty" });
    const password = (returning ? inputs.password : inputs.chosen).value;
    if (!password && (returning || needsPassword())) throw new Refusal({ reason: "password_empty" });
    if (returning) return { name: typed, password };
    const code = inputs.code.value.trim();
    return { name: typed, ...(password && { password, register: true }), ...(code && { entry_code: code }) };
  }

  inputs.name.value = name;
  inputs.name.autocomplete = "username";
  inputs.name.autofocus = !name;
  inputs.chosen.oninput = render;
  form.onsubmit = async () => {
    const refusal = await attempt(form, problem, () => session.enter(credentials(), { tabOnly }).then(entered));
    if (!refusal) return;
    render();
    const blamed = refusal.reason === "accounts_only" ? "password" : BLAME.exec(refusal.reason)?.[0];
    const password = returning ? inputs.password : inputs.chosen;
    (blamed === "password" ? password : blamed ? inputs.code : inputs.name).focus();
  };
  render();
  if (name) (returning ? inputs.password : needsPassword() ? inputs.chosen : inputs.code).autofocus = true;
  return form;
}
