import { h } from "../../dom/build.js";
import { VERBATIM } from "../../dom/fields.js";
import { t } from "../../text/language.js";
import { SheetForm } from "../sheet-form.js";
/** @import { Choices, NameDoubt, SheetReading } from "../../hall/sheets.js" */

export const NAME_LENGTH = 80;

/** @typedef {{line: number, name: string, left_out: "title" | "total" | "not_a_name" | "known" | null, same_name: boolean}} Entry */
/** @typedef {SheetReading & {entries: Entry[], groups: string[], doubt: NameDoubt | null}} Register */

/**
 * Takes a class's register, and shows the names in it to be corrected.
 * @param {import("../../hall/session.js").Session} session
 * @param {object} options
 * @param {string | null} options.classId Null for a class that is not made yet.
 * @param {string} options.action
 * @param {(names: string[]) => Promise<unknown>} options.submit
 * @param {import("../../dom/build.js").Child[]} above
 */
export function classRegisterForm(session, { classId, action, submit }, ...above) {
  const path = classId ? `/api/classes/${classId}/register` : "/api/classes/register";
  return new SheetForm(
    session,
    { path, texts: "register", listClass: "register-names", preview, action, submit },
    ...above,
  );
}

/** @param {Register} register @param {Choices} choices @param {import("../sheet-menus.js").SheetMenus} menus */
function preview({ entries, doubt, groups }, choices, menus) {
  const options = [new Option(t("register.every_group"), ""), ...groups.map((name) => new Option(name, name))];
  const group = groups.length > 0 && menus.menu("group", choices.group ?? "", options);
  return {
    rows: entries.map(entryRow),
    menus: [menus.sheet(), group, ...menus.names(), menus.encoding()],
    doubts: [doubt && t(`register.doubt.${doubt}`), group && !choices.group && t("register.doubt.groups")],
  };
}

/** @param {Entry} entry */
function entryRow({ line, name: text, left_out, same_name }) {
  const tick = h("input", { type: "checkbox", checked: !left_out, "aria-label": t("register.take", { line }) });
  const label = t("register.name", { line });
  const name = h("input", { value: text, dir: "auto", maxlength: NAME_LENGTH, "aria-label": label, ...VERBATIM });
  const note = left_out ? t(`register.left_out.${left_out}`, { line }) : same_name && t("register.same_name");
  name.oninput = () => (tick.checked = Boolean(name.value.trim()));
  const element = h("li", { class: "field option" }, tick, name, note && h("p", { class: "field-hint" }, note));
  return { element, value: () => (tick.checked && name.value.trim() ? name.value : null) };
}
