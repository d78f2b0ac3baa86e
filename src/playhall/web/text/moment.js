/** @param {string} date In RFC 3339. @param {Intl.DateTimeFormatOptions} format */
export function momentText(date, format = { dateStyle: "medium", timeStyle: "short" }) {
  const { lang } = document.documentElement;
  // The browser's own variety of the language knows the order of day and month, and the kind of clock.
  const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
  return new Date(date).toLocaleString(locale, format);
}

/**
 * When a match ended. A record gives only the day, which must not shift with the reader's time zone.
 * @param {{ended_at: string, imported: boolean}} match
 */
export function dateText({ ended_at, imported }) {
  return imported ? momentText(ended_at, { dateStyle: "medium", timeZone: "UTC" }) : momentText(ended_at);
}
