import { h } from "../dom/build.js";
import { problemLine } from "../dom/lines.js";
import { asRefusal } from "../hall/protocol.js";
import { t } from "../text/language.js";
import { refusalText } from "../text/wording.js";

/**
 * Saves a choice as soon as it is made. `results` say how that went.
 * @param {(input: HTMLInputElement) => Promise<unknown>} send
 * @param {() => void} restore Puts the inputs back after a refusal.
 */
export function autosave(send, restore) {
  const problem = problemLine();
  const success = h("p", { class: "success", role: "status" });

  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    problem.textContent = success.textContent = "";
    try {
      await send(target);
      success.textContent = t("account.saved");
    } catch (error) {
      problem.textContent = refusalText(asRefusal(error));
      restore();
    }
  }
  return { onchange, results: [problem, success] };
}
