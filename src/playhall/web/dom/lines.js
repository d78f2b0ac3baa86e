/** The lines in which a page says how things stand. */
import { h } from "./build.js";

/** For what went wrong, which a screen reader says at once. @param {string} [text] */
export function problemLine(text) {
  return h("p", { class: "problem", role: "alert" }, text);
}

/** Stands in for a page's heading, and holds the focus, until the page has come. @param {string} text */
export function loadingHeading(text) {
  return h("h1", { class: "loading", tabindex: -1 }, text);
}

/** Says that a link works on this computer only, and how to open the hall to others. @param {string} text */
export function localOnlyWords(text) {
  return [text, " ", h("code", {}, "playhall serve --host 0.0.0.0")];
}
