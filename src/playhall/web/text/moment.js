/** @param {string} date In RFC 3339. */
export function momentText(date) {
  const { lang } = document.documentElement;
  // The browser's own variety of the language knows the order of day and month, and the kind of clock.
  const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
  return new Date(date).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
