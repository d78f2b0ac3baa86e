import { h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { Refusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";

const DAY_MS = 24 * 3600 * 1000;

/** A day, at the end of which homework is due in the teacher's time zone. @param {Date} [first] Else a week ahead. */
export function dueDateField(first = new Date(Date.now() + 7 * DAY_MS)) {
  const [min, max] = [0, 365].map((days) => day(new Date(Date.now() + days * DAY_MS)));
  const input = h("input", { type: "date", value: day(first), min, max, required: true });
  return {
    element: field(t("homework.due_date"), input),
    /** It refuses what the hall would, as a study is shared before its homework is set. */
    moment() {
      if (!input.validity.valid) throw new Refusal({ reason: "bad_due_date" });
      return new Date(`${input.value}T23:59:59`).toISOString();
    },
  };
}

/** @param {Date} date */
function day(date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
