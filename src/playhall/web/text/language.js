import { deviceStorage } from "../device/storage.js";
import { Emitter } from "../emitter.js";
import { en } from "./en/index.js";
import { fr } from "./fr/index.js";

/** @typedef {string | {one: string, other: string}} Text Plural forms are chosen by the value named `count`. */
/** @typedef {Record<string, string | number>} Values */

/** @type {{code: string, name: string, texts: Record<string, Text>, elide?: typeof elide}[]} */
export const LANGUAGES = [
  { code: "en", name: "English", texts: en },
  { code: "fr", name: "Français", texts: fr, elide },
];

/** @type {Emitter<void>} */
export const languageChanged = new Emitter();

let language = preferred();
let plurals = new Intl.PluralRules(language.code);
document.documentElement.lang = language.code;

function preferred() {
  const wishes = [deviceStorage.get("language"), ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase())];
  return wishes.flatMap((wish) => LANGUAGES.filter(({ code }) => code === wish)).at(0) ?? LANGUAGES[0];
}

/** French writes “d’Ama”, but “de Kofi”. @param {string} form @param {Values} values */
function elide(form, values) {
  return /^[aeiou]/i.test(String(values.name ?? "").normalize("NFD")) ? form.replace(/\bde \{name/, "d’{name") : form;
}

/** The language that the switch leads to. */
export function nextLanguage() {
  return LANGUAGES[(LANGUAGES.indexOf(language) + 1) % LANGUAGES.length];
}

/** @param {string} code */
export function setLanguage(code) {
  deviceStorage.set("language", code);
  language = preferred();
  plurals = new Intl.PluralRules(language.code);
  document.documentElement.lang = language.code;
  languageChanged.emit();
}

/** @param {keyof typeof en} key @param {Values} values */
export function t(key, values = {}) {
  return lookUp(key, values) ?? key;
}

/**
 * For keys made from what the hall sends, which the catalogue may not have.
 * @param {string} key
 * @param {Values} values
 */
export function lookUp(key, values = {}) {
  const text = language.texts[key];
  if (text === undefined) return undefined;
  const form = typeof text === "string" ? text : plurals.select(Number(values.count)) === "one" ? text.one : text.other;
  return (language.elide?.(form, values) ?? form).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name] ?? "";
    return typeof value === "number" && !Number.isInteger(value) ? value.toLocaleString(language.code) : String(value);
  });
}
