/** Dates as they are typed and read, in the reader's own time zone. */
import { h } from "../../../dom/build.js";
import { momentText } from "../../../text/moment.js";

/** @param {string} [date] What it holds at first, in RFC 3339. */
export function dateInput(date) {
  // Swedish writes a local date and time in the order that the input takes.
  const value = date && new Date(date).toLocaleString("sv").replace(" ", "T").slice(0, -":00".length);
  return h("input", { type: "datetime-local", value });
}

/** In RFC 3339. Undefined while it is empty. @param {HTMLInputElement} input */
export function typedDate({ value }) {
  return value ? new Date(value).toISOString() : undefined;
}

/** With its weekday and the reader's time zone, and with its year unless that is this one. @param {string} date */
export function appointmentText(date) {
  const year = new Date(date).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short", year });
  return momentText(date, { ...day, hour: "numeric", minute: "2-digit", timeZoneName: "short" });
}

/** @param {number} day From 1 for Monday, as was 1 January 2024. */
export function weekdayText(day) {
  return momentText(`2024-01-0${day}`, { weekday: "long", timeZone: "UTC" });
}

/** @param {number} hour */
export function hourText(hour) {
  return momentText(new Date(hour * 3_600_000).toISOString(), { timeStyle: "short", timeZone: "UTC" });
}
