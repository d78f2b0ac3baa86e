/**
 * What has been typed or chosen, and not yet sent. It outlasts another page, another language and a reload, but stays
 * in its own tab, and goes when its author does. No password may be given to it.
 */
import { tabStorage } from "../device/storage.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/** The key of the name with which someone is about to come in. */
export const NAME_DRAFT = "name";

/** @param {string} key @returns {any} Undefined if there is none. */
export function recall(key) {
  return tabStorage.get("drafts")?.[key];
}

/** @param {string} key @param {unknown} value Undefined drops the draft. */
export function remember(key, value) {
  tabStorage.set("drafts", { ...tabStorage.get("drafts"), [key]: value });
}

/** False while the browser's storage is full or forbidden, when a reload would lose the latest drafts. */
export function draftsAreKept() {
  return tabStorage.isKept("drafts");
}

/**
 * Gives a control its draft back, and keeps whatever is entered in it from now on.
 * @template {Control} Kind
 * @param {string} key
 * @param {Kind} control
 */
export function keepDraft(key, control) {
  const draft = recall(key);
  control.dataset.draft = key;
  if (draft !== undefined) Object.assign(control, { [stateOf(control)]: draft });
  control.addEventListener("input", () => saveDraft(control));
  return control;
}

/** @param {string} form @param {Record<string, Control>} controls */
export function keepDrafts(form, controls) {
  for (const [name, control] of Object.entries(controls)) keepDraft(`${form} ${name}`, control);
}

/**
 * For a control that a script has changed.
 * @param {Control} control
 */
export function saveDraft(control) {
  remember(control.dataset.draft ?? "", Reflect.get(control, stateOf(control)));
}

/**
 * For a form that has been sent.
 * @param {ParentNode} form
 */
export function dropDrafts(form) {
  for (const control of draftedIn(form)) remember(control.dataset.draft ?? "", undefined);
}

/**
 * Wipes the drafts, stored and on screen, when their author leaves. A stranger's pass to whoever they become.
 * @param {import("../hall/session.js").Session} session
 */
export function guardDrafts(session) {
  session.changed.on(() => {
    const [author, present] = [tabStorage.get("author"), session.identity && session.me?.user.id];
    if (present === undefined || present === author) return;
    tabStorage.set("author", present);
    if (author === null) return remember(NAME_DRAFT, undefined);
    for (const control of draftedIn(document)) reset(control);
    tabStorage.set("drafts", null);
  });
}

/** @param {ParentNode} scope */
function draftedIn(scope) {
  return /** @type {NodeListOf<Control>} */ (scope.querySelectorAll("[data-draft]"));
}

/** @param {Control} control */
function stateOf(control) {
  return control.type === "checkbox" ? "checked" : "value";
}

/** @param {Control} control */
function reset(control) {
  if ("options" in control) control.selectedIndex = 0;
  else if ("checked" in control && control.type === "checkbox") control.checked = control.defaultChecked;
  else control.value = control.defaultValue;
}
