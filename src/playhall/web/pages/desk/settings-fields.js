/** The fields of the Settings tab. Each reads as the value that `change_tournament` takes for its setting. */
import { h } from "../../dom/build.js";
import { field, option } from "../../dom/fields.js";
import { lookUp, t } from "../../text/language.js";
import { pointsText } from "../../tournaments/words.js";

/** @typedef {{element: HTMLElement, read: () => unknown}} Setting */

const POINTS = ["1-0.5-0", "2-1-0", "3-1-0"];
const TIE_BREAKS_SHOWN = 4;

/** @param {string} label @param {string} value @param {number} maxlength @returns {Setting} */
export function textSetting(label, value, maxlength) {
  const input = h("input", { type: "text", value, maxlength, autocomplete: "off" });
  return { element: field(label, input), read: () => input.value };
}

/**
 * One that is left empty reads as undefined, and so stays as it is.
 * @param {string} label
 * @param {number | null | undefined} value
 * @param {{min: number, max: number, unit?: number, placeholder?: string, step?: string}} range
 * @returns {Setting}
 */
export function numberSetting(label, value, { unit = 1, ...range }) {
  const input = h("input", { type: "number", value: typeof value === "number" ? String(value / unit) : "", ...range });
  return { element: field(label, input), read: () => (input.value ? Number(input.value) * unit : undefined) };
}

/** @param {string} label @param {boolean | undefined} checked @param {string} [hint] @returns {Setting} */
export function tickSetting(label, checked, hint) {
  const input = h("input", { type: "checkbox", checked: Boolean(checked) });
  return { element: option(label, input, hint), read: () => input.checked };
}

/** @param {string} label @param {[string, string][]} choices Each value, with its words. @param {string} chosen */
export function choiceSetting(label, choices, chosen) {
  const options = choices.map(([value, words]) => h("option", { value, selected: value === chosen }, words));
  const select = h("select", {}, ...options);
  return { element: field(label, select), read: () => select.value };
}

/** @param {number[]} points For a win, a draw and a loss. */
export function pointsSetting(points) {
  const words = (/** @type {string} */ system) => system.split("-").map(Number).map(pointsText).join("–");
  return choiceSetting(
    t("scoring.points"),
    POINTS.map((system) => [system, words(system)]),
    points.join("-"),
  );
}

/** @param {string} worth */
export function missedRoundsSetting(worth) {
  /** @type {[string, string][]} */
  const choices = [
    ["zero", t("scoring.zero")],
    ["half", t("scoring.half")],
  ];
  return choiceSetting(t("scoring.missed_rounds"), choices, worth);
}

/** A list for each place in the order, and one to spare. @param {string[]} offered @param {string[]} chosen */
export function tieBreaksSetting(offered, chosen) {
  const choices = /** @type {[string, string][]} */ ([
    ["", t("scoring.no_tie_break")],
    ...offered.map((name) => [name, lookUp(`standings.${name}`) ?? name]),
  ]);
  const length = Math.min(offered.length, Math.max(TIE_BREAKS_SHOWN, chosen.length + 1));
  const places = Array.from({ length }, (_, index) =>
    choiceSetting(t("scoring.tie_break", { number: index + 1 }), choices, chosen[index] ?? ""),
  );
  return {
    element: h("div", { class: "tie-break-order" }, ...places.map(({ element }) => element)),
    read: () => [...new Set(places.map(({ read }) => read()).filter(Boolean))],
  };
}

/** With no minutes there is no clock. @param {import("../../hall/protocol.js").TimeControl | null} clock */
export function clockSetting(clock) {
  const minutes = { min: 0, max: 1440, unit: 60, step: "any", placeholder: t("clock.none") };
  const base = numberSetting(t("clock.minutes"), clock?.base, minutes);
  const increment = numberSetting(t("clock.increment"), clock?.increment, { min: 0, max: 3600, step: "any" });
  return {
    element: h("div", { class: "numbers" }, base.element, increment.element),
    read: () => (base.read() ? { base: base.read(), increment: increment.read() ?? 0 } : null),
  };
}
