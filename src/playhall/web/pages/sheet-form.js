import { fill, h, setText } from "../dom/build.js";
import { button } from "../dom/buttons.js";
import { field, VERBATIM } from "../dom/fields.js";
import { icon } from "../dom/icons.js";
import { actionForm } from "../forms/action-form.js";
import { asRefusal } from "../hall/protocol.js";
import { readSheet } from "../hall/sheets.js";
import { t } from "../text/language.js";
import { refusalText } from "../text/wording.js";
import { SheetMenus } from "./sheet-menus.js";
/** @import { Child } from "../dom/build.js" */
/** @import { Choices, SheetReading } from "../hall/sheets.js" */

const TYPING_PAUSE_MS = 400;
const FILE_TYPES = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods";

/**
 * @template Value
 * @typedef {object} Preview How one reading is shown.
 * @property {{element: HTMLElement, value: () => Value | null}[]} rows A row that is not wanted has no value.
 * @property {Child[]} menus
 * @property {(string | false | null)[]} doubts
 */

/**
 * @template {SheetReading} Reading
 * @template Value
 * @typedef {object} SheetKind
 * @property {string} path The route that reads it.
 * @property {"register" | "entry_list"} texts The prefix of its texts `paste`, `paste_hint`, `reading` and `found`.
 * @property {string} listClass
 * @property {(reading: Reading, choices: Choices, menus: SheetMenus) => Preview<Value>} preview
 * @property {string} action
 * @property {(values: Value[]) => Promise<unknown>} submit
 */

/**
 * Takes a spreadsheet of people, pasted or as a file, and shows them to be corrected. It keeps no draft, as the other
 * columns may be private.
 * @template {SheetReading} Reading
 * @template Value
 */
export class SheetForm {
  #pasted = h("textarea", { rows: 4, dir: "auto", wrap: "off", ...VERBATIM });
  #file = h("input", { type: "file", accept: FILE_TYPES, hidden: true });
  #fileName = h("bdi", { class: "quiet ellipsis" });
  #status = h("p", { role: "status" });
  #doubt = h("p", { class: "doubt", role: "status" });
  #menus = h("div", { class: "register-choices" });
  #folded = h("details", { hidden: true }, h("summary", {}, t("register.choose")), this.#menus);
  #list = h("ul");
  /** @type {Preview<Value>["rows"]} */
  #rows = [];
  /** @type {Blob | null} */
  #source = null;
  /** Whether the names on show are those of the source. */
  #isShown = true;
  #latest = 0;
  #pause = 0;
  #session;
  #kind;

  /** @param {import("../hall/session.js").Session} session @param {SheetKind<Reading, Value>} kind @param {Child[]} above */
  constructor(session, kind, ...above) {
    const { action, submit, texts } = kind;
    this.#session = session;
    this.#kind = kind;
    this.#list.className = kind.listClass;
    this.#pasted.oninput = ({ inputType }) => this.#takeText(inputType === "insertFromPaste" ? 0 : TYPING_PAUSE_MS);
    this.#file.onchange = () => this.#takeFile(this.#file.files?.[0]);
    this.#list.onchange = () => this.#count();
    const upload = button([icon("upload"), t("register.upload")], () => this.#file.click(), "small");
    this.element = actionForm(
      { action, tone: "primary", submit: async () => this.#isShown && submit(this.#values()) },
      ...above,
      field(t(`${texts}.paste`), this.#pasted, t(`${texts}.paste_hint`)),
      h("div", { class: "register-file" }, upload, this.#file, this.#fileName),
      h("div", { class: "register-reading stack" }, this.#status, this.#doubt, this.#folded, this.#list),
    );
    this.element.ondragover = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
    this.element.ondrop = (event) => {
      if (event.dataTransfer?.files.length) event.preventDefault();
      this.#takeFile(event.dataTransfer?.files[0]);
    };
  }

  clear() {
    this.#pasted.value = "";
    this.#takeText(0);
  }

  #values() {
    return this.#rows.map((row) => row.value()).filter((value) => value !== null);
  }

  /** @param {number} delayMs */
  #takeText(delayMs) {
    this.#fileName.textContent = "";
    this.#source = this.#pasted.value.trim() ? new Blob([this.#pasted.value]) : null;
    this.#read({}, delayMs);
  }

  /** @param {File} [file] */
  #takeFile(file) {
    if (!file) return;
    this.#fileName.textContent = file.name;
    this.#source = file;
    this.#pasted.value = this.#file.value = "";
    this.#read({});
  }

  /** @param {Choices} choices */
  #read(choices, delayMs = 0) {
    const [own, source] = [++this.#latest, this.#source];
    clearTimeout(this.#pause);
    if (!source) return this.#show(null, choices);
    this.#setShown(false);
    const { path, texts } = this.#kind;
    this.#say(t(`${texts}.reading`));
    this.#pause = setTimeout(async () => {
      try {
        const reading = await readSheet(this.#session, path, source, choices);
        if (own === this.#latest) this.#show(reading, choices);
      } catch (error) {
        const refusal = asRefusal(error);
        if (own !== this.#latest) return;
        if (refusal.params.seconds) return this.#read(choices, 1000 * Number(refusal.params.seconds));
        // The menu that chose a wrong encoding must stay, to choose another.
        this.#folded.hidden = !choices.encoding;
        fill(this.#list);
        this.#doubt.textContent = "";
        this.#say(refusalText(refusal), "problem");
      }
    }, delayMs);
  }

  /** @param {Reading | null} reading @param {Choices} choices */
  #show(reading, choices) {
    const focused = this.#menus.querySelector(":focus")?.getAttribute("name");
    const preview =
      reading && this.#kind.preview(reading, choices, new SheetMenus(reading, choices, (next) => this.#read(next)));
    this.#rows = preview && reading.doubt !== "no_names" ? preview.rows : [];
    fill(this.#list, ...this.#rows.map(({ element }) => element));
    fill(this.#menus, ...(preview?.menus ?? []));
    this.#doubt.textContent = preview
      ? [...preview.doubts, ...fileDoubts(reading, choices)].filter(Boolean).join(" ")
      : "";
    this.#folded.hidden = !this.#menus.childElementCount;
    this.#folded.open ||= Boolean(this.#doubt.textContent);
    /** @type {HTMLElement | null} */ (this.#menus.querySelector(`[name="${focused}"]`))?.focus();
    this.#setShown(true);
    this.#count();
  }

  #count() {
    const { texts } = this.#kind;
    this.#say(this.#rows.length ? t(`${texts}.found`, { count: this.#values().length }) : "");
  }

  /** @param {string} text */
  #say(text, tone = "") {
    this.#status.className = tone;
    setText(this.#status, text);
  }

  /** @param {boolean} shown */
  #setShown(shown) {
    this.#isShown = shown;
    this.element.querySelector(".buttons .primary")?.setAttribute("aria-disabled", String(!shown));
  }
}

/** @param {SheetReading} reading @param {Choices} choices */
function fileDoubts({ sheets, encoding }, choices) {
  return [
    sheets.length > 1 && !choices.sheet && t("register.doubt.sheets"),
    encoding && t("register.doubt.encoding", { encoding }),
  ];
}
