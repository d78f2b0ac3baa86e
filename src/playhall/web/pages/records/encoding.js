import { h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { asRefusal } from "../../hall/protocol.js";
import { preview } from "../../hall/records.js";
import { t } from "../../text/language.js";
import { messageText, refusalText } from "../../text/wording.js";
/** @import { Encoding, Verdict } from "../../hall/records.js" */

const CODE_PAGES = /** @type {const} */ ([
  ["Windows-1252", "western"],
  ["Windows-1250", "central"],
  ["Windows-1251", "cyrillic"],
  ["Windows-1253", "greek"],
  ["Windows-1254", "turkish"],
  ["Windows-1257", "baltic"],
  ["ISO-8859-2", "central"],
  ["KOI8-R", "cyrillic"],
  ["CP866", "cyrillic"],
]);

/** For a menu: to leave the encoding to the hall, or one of the code pages. */
export function encodingOptions() {
  return [
    h("option", { value: "" }, t("import.encoding_detect")),
    ...CODE_PAGES.map(([name, area]) => h("option", { value: name }, `${t(`import.encoding_${area}`)} (${name})`)),
  ];
}

/**
 * Says how the chosen file will be read, and offers other encodings. It shows only for a file that is not Unicode.
 * @param {import("../../hall/session.js").Session} session
 * @param {HTMLInputElement} input
 * @param {HTMLButtonElement} submit Disabled until the reading is shown.
 */
export function encodingChoice(session, input, submit) {
  const select = h("select", {}, ...encodingOptions());
  const reading = h("p", { "aria-live": "polite" });
  const element = h("div", { hidden: true }, field(t("import.encoding"), select));
  select.after(reading);
  let latest = Promise.resolve();

  async function show() {
    const file = input.files?.[0];
    const isPlain = !file || (await isUtf8(file));
    const said = isPlain
      ? ""
      : await preview(session, file, select.value).then(readingOf, (error) => refusalText(asRefusal(error)));
    reading.textContent = said;
    element.hidden = !said && !select.value;
  }

  /** The hall takes one upload of a person's at a time. */
  function update() {
    submit.disabled = true;
    const own = latest.then(async () => {
      if (own === latest) await show();
      if (own === latest) submit.disabled = false;
    });
    latest = own;
  }

  function reset() {
    select.value = "";
    update();
  }

  select.onchange = update;
  return { element, select, reset };
}

/** @param {{encoding?: Encoding, games: Pick<Verdict, "texts">[]}} report */
export function readingOf({ encoding, games }) {
  if (!encoding) return (games[0]?.texts ?? []).map(messageText).join(" ");
  const values = { encoding: encoding.name, words: encoding.words.join(", ") };
  return encoding.joined ? t("import.read_as_joined", values) : t("import.read_as", values);
}

/** @param {File} file */
async function isUtf8(file) {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    return true;
  } catch {
    return false;
  }
}
