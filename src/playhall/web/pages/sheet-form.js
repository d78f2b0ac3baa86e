import { readRegister } from "../../classes/register.js";
import { fill, h, setText } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { field, VERBATIM } from "../../dom/fields.js";
import { icon } from "../../dom/icons.js";
import { actionForm } from "../../forms/action-form.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";
import { choiceFields } from "./register-choices.js";
/** @import { Choices, Entry, Reading } from "../../classes/register.js" */

const TYPING_PAUSE_MS = 400;
const FILE_TYPES = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods";
export const NAME_LENGTH = 80;

/**
 * Takes a register, pasted or as a file, and shows the names in it to be corrected. It keeps no draft, as the other
 * columns may be private.
 */
export class RegisterForm {
  #pasted = h("textarea", { rows: 4, dir: "auto", wrap: "off", ...VERBATIM });
  #file = h("input", { type: "file", accept: FILE_TYPES, hidden: true });
  #fileName = h("bdi", { class: "quiet ellipsis" });
  #status = h("p", { role: "status" });
  #doubt = h("p", { class: "doubt", role: "status" });
  #menus = h("div", { class: "register-choices" });
  #folded = h("details", { hidden: true }, h("summary", {}, t("register.choose")), this.#menus);
  #list = h("ul", { class: "register-names" });
  /** @type {{tick: HTMLInputElement, name: HTMLInputElement}[]} */
  #rows = [];
  /** @type {Blob | null} */
  #source = null;
  /** Whether the names on show are those of the source. */
  #isShown = true;
  #latest = 0;
  #pause = 0;
  #session;
  #classId;

  /**
   * @param {import("../../hall/session.js").Session} session
   * @param {object} options
   * @param {string | null} options.classId Null for a class that is not made yet.
   * @param {string} options.action
   * @param {(names: string[]) => Promise<unknown>} options.submit
   * @param {import("../../dom/build.js").Child[]} above
   */
  constructor(session, { classId, action, submit }, ...above) {
    this.#session = session;
    this.#classId = classId;
    this.#pasted.oninput = ({ inputType }) => this.#takeText(inputType === "insertFromPaste" ? 0 : TYPING_PAUSE_MS);
    this.#file.onchange = () => this.#takeFile(this.#file.files?.[0]);
    this.#list.onchange = () => this.#count();
    const upload = button([icon("upload"), t("register.upload")], () => this.#file.click(), "small");
    this.element = actionForm(
      { action, tone: "primary", submit: async () => this.#isShown && submit(this.#names()) },
      ...above,
      field(t("register.paste"), this.#pasted, t("register.paste.hint")),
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

  #names() {
    return this.#rows.flatMap(({ tick, name }) => (tick.checked && name.value.trim() ? [name.value] : []));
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
    this.#say(t("register.reading"));
    this.#pause = setTimeout(async () => {
      try {
        const reading = await readRegister(this.#session, this.#classId, source, choices);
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
    const entries = reading?.doubt === "no_names" ? [] : (reading?.entries ?? []);
    const rows = entries.map(entryRow);
    this.#rows = rows;
    fill(this.#list, ...rows.map(({ element }) => element));
    fill(this.#menus, ...(reading ? choiceFields(reading, choices, (next) => this.#read(next)) : []));
    this.#doubt.textContent = reading ? doubtsOf(reading, choices).filter(Boolean).join(" ") : "";
    this.#folded.hidden = !this.#menus.childElementCount;
    this.#folded.open ||= Boolean(this.#doubt.textContent);
    /** @type {HTMLElement | null} */ (this.#menus.querySelector(`[name="${focused}"]`))?.focus();
    this.#setShown(true);
    this.#count();
  }

  #count() {
    this.#say(this.#rows.length ? t("register.found", { count: this.#names().length }) : "");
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

/** @param {Entry} entry */
function entryRow({ line, name: text, left_out, same_name }) {
  const tick = h("input", { type: "checkbox", checked: !left_out, "aria-label": t("register.take", { line }) });
  const label = t("register.name", { line });
  const name = h("input", { value: text, dir: "auto", maxlength: NAME_LENGTH, "aria-label": label, ...VERBATIM });
  const note = left_out ? t(`register.left_out.${left_out}`, { line }) : same_name && t("register.same_name");
  name.oninput = () => (tick.checked = Boolean(name.value.trim()));
  const element = h("li", { class: "field option" }, tick, name, note && h("p", { class: "field-hint" }, note));
  return { element, tick, name };
}

/** @param {Reading} reading @param {Choices} choices */
function doubtsOf({ doubt, groups, sheets, encoding }, choices) {
  return [
    doubt && t(`register.doubt.${doubt}`),
    sheets.length > 1 && !choices.sheet && t("register.doubt.sheets"),
    groups.length > 0 && !choices.group && t("register.doubt.groups"),
    encoding && t("register.doubt.encoding", { encoding }),
  ];
}
