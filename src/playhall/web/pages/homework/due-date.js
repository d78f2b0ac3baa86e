import { h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { Refusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";

const WEEK_MS = 7 * 24 * 3600 * 1000;

/** A day, at the end of which homework is due in the teacher's time zone. @param {Date} [first] Else a week ahead. */
export function dueDateField(first = new Date(Date.now() + WEEK_MS)) {
  const input = h("input", { type: "date", value: day(first), min: day(new Date()) });
  return {
    element: field(t("homework.due_date"), input),
    moment() {
      const end = new Date(`${input.value}T23:59:59`);
      if (Number.isNaN(end.getTime()) || end.getFullYear() > 9998) throw new Refusal({ reason: "bad_due_date" });
      return end.toISOString();
    },
  };
}

/** @param {Date} date */
function day(date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
