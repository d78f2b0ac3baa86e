import { h } from "../dom/build.js";
import { formButtons } from "../dom/buttons.js";
import { field, VERBATIM } from "../dom/fields.js";
import { problemLine } from "../dom/lines.js";
import { attempt } from "../forms/attempt.js";
import { Refusal } from "../hall/protocol.js";
import { t } from "../text/language.js";

/**
 * A large field for the code on a pupil's card. It keeps no draft, and gives the browser nothing to remember.
 * @param {(card: string) => Promise<unknown>} enter
 * @param {{cancel?: () => void, problem?: string}} options
 */
export function cardForm(enter, { cancel, problem: problemText } = {}) {
  const input = h("input", { ...VERBATIM, type: "text", autocapitalize: "characters", enterkeyhint: "go" });
  const problem = problemLine(problemText);
  const form = h(
    "form",
    { class: "card-form stack", autocomplete: "off" },
    field(t("card_entry.label"), input),
    problem,
    formButtons(h("button", { class: "button primary" }, t("card_entry.action")), cancel),
  );

  async function submit() {
    const card = input.value.trim();
    if (!card) throw new Refusal({ reason: "card_empty" });
    await enter(card);
    input.value = "";
  }

  form.onsubmit = async () => {
    if (await attempt(form, problem, submit)) input.focus();
  };
  return form;
}
