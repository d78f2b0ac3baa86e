import { fill, h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { problemLine } from "../../dom/lines.js";
import { t } from "../../text/language.js";
import { unsentEditsOf } from "./unsent.js";

/**
 * The comments that could not be saved, kept for their author to copy until they are dismissed.
 * @param {import("../../hall/session.js").Session} session @param {AbortSignal} signal
 */
export function rescuedComments(session, signal) {
  const unsent = unsentEditsOf(session);
  const element = h("div", { class: "stack study-rescued" });
  let drawn = "";
  const draw = () => {
    const { rescued } = unsent;
    element.hidden = !rescued.length;
    if (drawn === (drawn = String(rescued.map(({ key }) => key)))) return;
    const cards = rescued.map(({ key, text, why }) =>
      h(
        "section",
        { class: "card part stack" },
        problemLine(`${t("study.not_saved")} ${why}`),
        h("textarea", { readonly: true, dir: "auto", "aria-label": t("study.not_saved") }, text),
        button(t("study.dismiss"), () => unsent.dismiss(key), "small"),
      ),
    );
    fill(element, ...cards);
  };
  unsent.changed.on(draw, signal);
  session.changed.on(draw, signal);
  draw();
  return element;
}
