import { localVoices } from "../../device/speech.js";
import { fill, h } from "../../dom/build.js";
import { field, option, VERBATIM } from "../../dom/fields.js";
import { actionForm } from "../../forms/action-form.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { momentText } from "../../text/moment.js";
import { refusalText } from "../../text/wording.js";

const LONGEST_TEXT = 25_000;
const PREVIEW_DELAY_MS = 400;
const USUAL_LANGUAGES = ["de", "en", "es", "fr", "it"];

/**
 * @typedef {object} WordsRead
 * @property {{word: string, shown: string}[]} words
 * @property {{line: number, text: string, cause: Cause}[]} left_out
 * @property {number} left_out_count
 */

/** @typedef {"heading" | "repeated" | "several_words" | "not_letters" | "garbled" | "too_long" | "too_many"} Cause */

/**
 * Where a teacher pastes a list, and sees what the hall understands of it.
 * @param {import("../../classes/followed.js").FollowedClass} followed
 * @param {import("../../classes/word-lists.js").ListSummary & {text: string} | null} list Null for a new one.
 * @param {() => void} saved
 * @param {() => void} [cancel]
 */
export function wordListEditor(followed, list, saved, cancel) {
  const today = momentText(new Date().toISOString(), { day: "numeric", month: "long" });
  const name = h("input", { type: "text", maxlength: 80, value: list?.name ?? t("word_list.dated", { date: today }) });
  const text = h("textarea", { rows: 9, dir: "auto", ...VERBATIM, spellcheck: "true" }, list?.text);
  const accents = h("input", { type: "checkbox", checked: list?.accents });
  const hidden = h("input", { type: "checkbox", checked: list?.hidden });
  const language = languageChoice(list?.language ?? document.documentElement.lang);
  const preview = h("div", { class: "word-list-preview" });
  let timer = 0;

  async function showPreview() {
    const asked = text.value;
    const content = await followed
      .request({ t: "read_words", text: asked.slice(0, LONGEST_TEXT) })
      .then((read) => understood(/** @type {any} */ (read)))
      .catch((error) => [h("p", { class: "problem" }, refusalText(asRefusal(error)))]);
    const cut = asked.length > LONGEST_TEXT && h("p", { class: "problem" }, t("word_list.cut"));
    if (asked === text.value) fill(preview, h("h2", {}, t("word_list.understood")), cut, ...content);
  }

  async function submit() {
    const choices = { accents: accents.checked, hidden: hidden.checked, language: language.value };
    const pasted = text.value.slice(0, LONGEST_TEXT);
    await followed.request({ t: "save_words", list: list?.list, name: name.value, text: pasted, ...choices });
    saved();
  }

  text.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(showPreview, PREVIEW_DELAY_MS);
  };
  showPreview();
  const form = actionForm(
    { action: t("word_list.save"), tone: "primary", submit, cancel },
    field(t("word_list.name"), name),
    option(t("word_list.accents"), accents, t("word_list.accents.hint")),
    option(t("word_list.hidden"), hidden, t("word_list.hidden.hint")),
    field(t("word_list.language"), language),
  );
  const pasting = field(t("word_list.text"), text, t("word_list.text.hint"));
  return h("div", { class: "word-list-editor" }, h("div", { class: "word-lists" }, pasting, preview), form);
}

/** @param {WordsRead} read */
function understood({ words, left_out, left_out_count }) {
  const more = left_out_count - left_out.length;
  const taken = words.map(({ word, shown }) =>
    h("li", {}, h("strong", { dir: "auto" }, word), " ", h("bdi", { class: "quiet" }, shown)),
  );
  const refused = left_out.map(({ line, text, cause }) =>
    h("li", {}, t("word_list.line", { line, text, cause: t(`word_list.cause.${cause}`) })),
  );
  return [
    h("p", { role: "status" }, words.length ? t("word_list.count", { count: words.length }) : t("word_list.none")),
    taken.length > 0 && h("ol", {}, ...taken),
    refused.length > 0 && h("h3", {}, t("word_list.left_out")),
    refused.length > 0 && h("ul", {}, ...refused, more > 0 && h("li", {}, t("word_list.more", { more }))),
  ];
}

/** The usual languages, and any other that this device can speak. @param {string} chosen */
function languageChoice(chosen) {
  const names = new Intl.DisplayNames([document.documentElement.lang], { type: "language" });
  const spoken = localVoices().flatMap(({ lang }) => lang.match(/^[a-z]{2,3}(?![a-z])/) ?? []);
  const choices = [...new Set([chosen, ...USUAL_LANGUAGES, ...spoken])]
    .map((tag) => ({ tag, name: names.of(tag) ?? tag }))
    .sort((first, second) => first.name.localeCompare(second.name));
  return h(
    "select",
    {},
    ...choices.map(({ tag, name }) => h("option", { value: tag, selected: tag === chosen }, name)),
  );
}
