/** Words for a deadline that is hours or days away. */
import { t } from "./language.js";
import { momentText } from "./moment.js";

const MINUTE_MS = 60_000;
const HOURS_BEFORE_DAYS = 48;

/** Such as "2 days" or "5 hours". It never says more than is left. @param {string} due In RFC 3339. */
function durationWords(due, now = Date.now()) {
  const minutes = minutesUntil(due, now);
  const hours = Math.floor(minutes / 60);
  if (hours >= HOURS_BEFORE_DAYS) return t("due.days", { count: Math.floor(hours / 24) });
  return hours ? t("due.hours", { count: hours }) : t("due.minutes", { count: minutes });
}

/** Such as "2 days left". @param {string} due In RFC 3339. */
export function timeLeftWords(due, now = Date.now()) {
  return t("due.left", { time: durationWords(due, now) });
}

/** Such as "2 d 23 h", for a player's clock. @param {string} due In RFC 3339. */
export function slowClockWords(due, now = Date.now()) {
  const minutes = minutesUntil(due, now);
  const hours = Math.floor(minutes / 60);
  if (hours < 24) return t("due.hours_minutes", { hours, minutes: minutes % 60 });
  return t("due.days_hours", { days: Math.floor(hours / 24), hours: hours % 24 });
}

/**
 * The day and the time, in the reader's time zone. The weekday is whole, since the French "jeu." also reads as "game".
 * @param {string} due In RFC 3339.
 */
export function dueDateWords(due) {
  return momentText(due, { weekday: "long", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
}

/** @param {string} due @param {number} now */
function minutesUntil(due, now) {
  return Math.max(0, Math.floor((Date.parse(due) - now) / MINUTE_MS));
}
