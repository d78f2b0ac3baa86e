import { h } from "../dom/build.js";
import { formButtons } from "../dom/buttons.js";
import { problemLine } from "../dom/lines.js";
import { attempt } from "../forms/attempt.js";
import { keepDraft, NAME_DRAFT } from "../forms/drafts.js";
import { t } from "../text/language.js";

export function nameInput() {
  return h("input", { type: "text", autocomplete: "nickname", spellcheck: "false", enterkeyhint: "go" });
}

/**
 * A form that asks for a name and nothing else.
 * @param {{action: string, submit: (name: string) => Promise<unknown>, cancel?: () => void, label?: string}} options
 */
export function nameForm({ action, submit, cancel, label = t("name.label") }) {
  const input = keepDraft(NAME_DRAFT, nameInput());
  const problem = problemLine();
  const form = h(
    "form",
    { class: "name-form" },
    h("label", { class: "field" }, label, input),
    problem,
    formButtons(h("button", { class: "button primary" }, action), cancel),
  );
  form.onsubmit = async () => {
    if (await attempt(form, problem, () => submit(input.value.trim()))) input.focus();
  };
  return form;
}
