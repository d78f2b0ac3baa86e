/** The create form's choices of a start time, and of the day and hour of a league's deadlines. */
import { h } from "../../../dom/build.js";
import { field, option } from "../../../dom/fields.js";
import { keepDrafts } from "../../../forms/drafts.js";
import { t } from "../../../text/language.js";
import { dateInput, hourText, typedDate, weekdayText } from "./dates.js";

const USUAL_HOUR = 20;

/** @param {() => boolean} hasDeadlines */
export function scheduleFields(hasDeadlines) {
  const [start, weekly] = [dateInput(), h("input", { type: "checkbox" })];
  const days = [1, 2, 3, 4, 5, 6, 7].map((value) => h("option", { value }, weekdayText(value)));
  const hours = Array.from({ length: 24 }, (_, value) =>
    h("option", { value: String(value), selected: value === USUAL_HOUR }, hourText(value)),
  );
  const day = h("select", {}, h("option", { value: "" }, t("schedule.any_day")), ...days);
  const hour = h("select", {}, ...hours);
  const hasDay = () => hasDeadlines() && Boolean(day.value);
  keepDrafts("tournament", { start, weekly, day, hour });
  return {
    /** @type {[HTMLElement, () => boolean][]} */
    fields: [
      [field(t("schedule.deadline_day"), day), hasDeadlines],
      [field(t("schedule.deadline_hour"), hour), hasDay],
      [field(t("schedule.start"), start, t("schedule.start.hint")), () => true],
    ],
    /** @type {[HTMLElement, () => boolean][]} */
    options: [[option(t("schedule.weekly"), weekly), () => Boolean(start.value)]],
    isValid: () => start.reportValidity(),
    read: () => ({
      starts_at: typedDate(start),
      weekly: Boolean(start.value) && weekly.checked,
      time_zone: start.value || hasDay() ? Intl.DateTimeFormat().resolvedOptions().timeZone : undefined,
      deadline_day: hasDay() ? Number(day.value) : undefined,
      deadline_hour: hasDay() ? Number(hour.value) : undefined,
    }),
  };
}
