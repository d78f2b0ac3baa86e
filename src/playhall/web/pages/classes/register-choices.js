import { h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { t } from "../../text/language.js";
import { encodingOptions } from "../records/encoding.js";
/** @import { Choices, Reading } from "../../classes/register.js" */

/**
 * The menus with which a teacher corrects how a register was read.
 * @param {Reading} reading
 * @param {Choices} choices
 * @param {(choices: Choices) => void} choose
 */
export function choiceFields(reading, choices, choose) {
  const columns = { first: String(reading.first ?? ""), last: String(reading.last ?? "") };

  /** @param {keyof Choices} name @param {string} value @param {HTMLOptionElement[]} options @param {Choices} kept */
  function menu(name, value, options, kept) {
    const select = h("select", { name }, ...options);
    select.value = value;
    select.onchange = () => choose({ ...kept, [name]: select.value });
    return field(t(`register.choose.${name}`), select);
  }

  const offered = () => [
    new Option(t("register.no_column"), ""),
    ...reading.columns.map(({ column, heading, samples }) => {
      const label = t("register.column", {
        name: heading ?? t("register.column_number", { number: column + 1 }),
        samples: samples.join(", "),
      });
      return new Option(label, String(column));
    }),
  ];
  const sheets = reading.sheets.map((name, index) => new Option(name, String(index)));
  const groups = [new Option(t("register.every_group"), ""), ...reading.groups.map((name) => new Option(name, name))];
  const hasColumns = reading.columns.length > (reading.first === null ? 0 : 1);
  const swap = () => choose({ ...choices, first: columns.last, last: columns.first });
  return [
    sheets.length > 1 && menu("sheet", String(reading.sheet), sheets, {}),
    groups.length > 1 && menu("group", choices.group ?? "", groups, choices),
    hasColumns && menu("first", columns.first, offered(), { ...choices, ...columns }),
    hasColumns && menu("last", columns.last, offered(), { ...choices, ...columns }),
    Boolean(columns.first && columns.last) &&
      h("button", { class: "button", type: "button", name: "swap", onclick: swap }, t("register.swap")),
    Boolean(reading.encoding || choices.encoding) &&
      menu("encoding", choices.encoding ?? "", encodingOptions(), { ...choices, group: "" }),
  ];
}
