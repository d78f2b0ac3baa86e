import { h } from "../dom/build.js";
import { field } from "../dom/fields.js";
import { t } from "../text/language.js";
import { encodingOptions } from "./records/encoding.js";
/** @import { Choices, SheetReading } from "../hall/sheets.js" */

/** @typedef {"sheet" | "encoding" | "first" | "last" | "group" | "rating" | "club" | "category" | "federation_id"} MenuName */

/** The menus with which someone corrects how a spreadsheet was read. */
export class SheetMenus {
  #reading;
  #choices;
  #choose;

  /** @param {SheetReading} reading @param {Choices} choices @param {(choices: Choices) => void} choose */
  constructor(reading, choices, choose) {
    this.#reading = reading;
    this.#choices = choices;
    this.#choose = choose;
  }

  /** @param {MenuName} name @param {string} value @param {HTMLOptionElement[]} options @param {Choices} kept */
  menu(name, value, options, kept = this.#choices) {
    const select = h("select", { name }, ...options);
    select.value = value;
    select.onchange = () => this.#choose({ ...kept, [name]: select.value });
    return field(t(`register.choose.${name}`), select);
  }

  /** @param {string} none The value that stands for no column. */
  columnOptions(none) {
    const columns = this.#reading.columns.map(({ column, heading, samples }) => {
      const name = heading ?? t("register.column_number", { number: column + 1 });
      return new Option(t("register.column", { name, samples: samples.join(", ") }), String(column));
    });
    return [new Option(t("register.no_column"), none), ...columns];
  }

  sheet() {
    const { sheets, sheet } = this.#reading;
    const options = sheets.map((name, index) => new Option(name, String(index)));
    return sheets.length > 1 && this.menu("sheet", String(sheet), options, {});
  }

  names() {
    const { columns, first, last } = this.#reading;
    const kept = { ...this.#choices, first: String(first ?? ""), last: String(last ?? "") };
    const hasColumns = columns.length > (first === null ? 0 : 1);
    const swap = () => this.#choose({ ...kept, first: kept.last, last: kept.first });
    return [
      hasColumns && this.menu("first", kept.first, this.columnOptions(""), kept),
      hasColumns && this.menu("last", kept.last, this.columnOptions(""), kept),
      Boolean(kept.first && kept.last) &&
        h("button", { class: "button", type: "button", name: "swap", onclick: swap }, t("register.swap")),
    ];
  }

  encoding() {
    const chosen = this.#choices.encoding ?? "";
    const kept = { ...this.#choices, group: "" };
    return Boolean(this.#reading.encoding || chosen) && this.menu("encoding", chosen, encodingOptions(), kept);
  }
}
