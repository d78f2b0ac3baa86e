import { h } from "../dom/build.js";
import { formButtons } from "../dom/buttons.js";
import { problemLine } from "../dom/lines.js";
import { attempt } from "./attempt.js";
import { dropDrafts } from "./drafts.js";

/**
 * A form that asks one thing of the hall, and says how it went.
 * @param {object} options
 * @param {string} options.action The button's words.
 * @param {() => Promise<unknown>} options.submit Gives false if it sent nothing, so that the drafts stay.
 * @param {string} [options.done] Shown once it has worked.
 * @param {"primary" | "danger"} [options.tone]
 * @param {() => void} [options.cancel]
 * @param {import("../dom/build.js").Child[]} content
 */
export function actionForm({ action, submit, done = "", tone, cancel }, ...content) {
  const problem = problemLine();
  const success = h("p", { class: "success", role: "status" });
  const form = h(
    "form",
    { class: "action-form", novalidate: true },
    ...content,
    formButtons(h("button", { class: tone ? `button ${tone}` : "button" }, action), cancel),
    h("div", { class: "form-result" }, problem, success),
  );
  form.oninput = () => (problem.textContent = success.textContent = "");
  form.onsubmit = () => {
    attempt(form, problem, async () => {
      success.textContent = "";
      if ((await submit()) !== false) dropDrafts(form);
      success.textContent = done;
    }).then((refusal) => refusal && problem.scrollIntoView({ block: "nearest" }));
  };
  return form;
}
