import { t } from "../text/language.js";
import { h } from "./build.js";
/** @import { Child } from "./build.js" */

/** @param {Child | Child[]} label @param {() => unknown} onclick @param {string} [tone] A class, such as `primary`. */
export function button(label, onclick, tone) {
  return h("button", { class: tone ? `button ${tone}` : "button", type: "button", onclick }, ...[label].flat());
}

/** @param {Child[]} buttons */
export function buttonGroup(...buttons) {
  return h("div", { class: "buttons" }, ...buttons);
}

/** @param {HTMLButtonElement} submit @param {() => void} [cancel] */
export function formButtons(submit, cancel) {
  return buttonGroup(cancel && button(t("cancel"), cancel), submit);
}

/** One of a row of links to a page's parts. @param {string} label @param {string} href @param {boolean} current */
export function tabLink(label, href, current) {
  return h("a", { class: "chip", href, "aria-current": current && "page" }, label);
}
