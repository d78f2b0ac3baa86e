import { t } from "./language.js";

/** @param {string} date In RFC 3339. @param {Intl.DateTimeFormatOptions} format */
export function momentText(date, format = { dateStyle: "medium", timeStyle: "short" }) {
  const { lang } = document.documentElement;
  // The browser's own variety of the language knows the order of day and month, and the kind of clock.
  const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
  return new Date(date).toLocaleString(locale, format);
}

/**
 * When a match ended. A record gives at most the day, which must not shift with the reader's time zone.
 * @param {{ended_at: string, imported: boolean, played_on: string | null}} match
 */
export function dateText({ ended_at, imported, played_on }) {
  if (!imported) return momentText(ended_at);
  if (!played_on) return t("archive.undated");
  const [, month, day] = played_on.split("-");
  return momentText(played_on, {
    year: "numeric",
    month: month ? "short" : undefined,
    day: day ? "numeric" : undefined,
    timeZone: "UTC",
  });
}
