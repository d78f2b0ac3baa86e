import { h, setText } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { actionForm } from "../../forms/action-form.js";
import { dueDateWords } from "../../text/due.js";
import { t } from "../../text/language.js";

const USUAL_DAYS = 7;

/**
 * Taking a holiday from slow matches, and coming back early.
 * @param {import("../../hall/session.js").Session} session
 * @param {AbortSignal} until
 */
export function holidayForms(session, until) {
  const standing = h("p", { role: "status", tabindex: -1 });
  const choice = h("select");
  const ask = (/** @type {number} */ days) => session.request({ t: "holiday", days });
  const take = actionForm(
    { action: t("holiday.take"), submit: () => ask(Number(choice.value)) },
    field(t("holiday.length"), choice, t("holiday.hint")),
  );
  const end = actionForm(
    { action: t("holiday.end"), submit: () => ask(0) },
    h("p", { class: "quiet" }, t("holiday.end_hint")),
  );

  function render() {
    const { until: ends = null, days_left: left = 0 } = session.holiday ?? {};
    const focused = [take, end].find((form) => form.contains(document.activeElement));
    const away = ends && t("holiday.own", { date: dueDateWords(ends) });
    setText(standing, [away, t("holiday.left", { count: left })].filter(Boolean).join(" "));
    take.hidden = Boolean(ends) || !left;
    end.hidden = !ends;
    if (choice.length !== left) {
      const lengths = Array.from({ length: left }, (_, index) => index + 1);
      choice.replaceChildren(...lengths.map((count) => h("option", { value: count }, t("due.days", { count }))));
      choice.value = String(Math.min(USUAL_DAYS, left));
    }
    if (focused?.hidden) standing.focus();
  }
  session.changed.on(render, until);
  render();
  return [standing, take, end];
}
