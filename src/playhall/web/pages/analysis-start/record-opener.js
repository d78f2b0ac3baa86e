import { fill, h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { field } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { keepDrafts } from "../../forms/drafts.js";
import { Refusal } from "../../hall/protocol.js";
import { hasNotation, readRecords } from "../../hall/records.js";
import { t } from "../../text/language.js";
import { gameName, messageText } from "../../text/wording.js";
import { encodingOptions, readingOf } from "../records/encoding.js";
import { openOnBoard } from "../records/opened.js";
import { rulesChoice } from "../records/rules-choice.js";
/** @import { ReadGame } from "../../hall/records.js" */

/**
 * Takes pasted text or a file. Its only game opens at once, and otherwise its games are listed.
 * @param {import("../../hall/session.js").Session} session
 */
export function recordOpener(session) {
  const text = h("textarea", { rows: 3, spellcheck: "false" });
  const file = h("input", { type: "file" });
  const rules = rulesChoice();
  const encoding = h("select", {}, ...encodingOptions());
  const reading = h("p", { "aria-live": "polite" });
  const encodingField = h("div", { hidden: true }, field(t("import.encoding"), encoding), reading);
  const problem = problemLine();
  const list = h("ol", { class: "import-report", "aria-label": t("import.report"), hidden: true });
  const more = button(t("opening.more"), () => attempt(form, problem, readOn));
  const form = h(
    "form",
    { class: "action-form", novalidate: true },
    field(t("opening.paste"), text),
    field(t("moves.file"), file),
    field(t("match.rules"), rules),
    h("button", { class: "button primary" }, t("opening.open")),
    problem,
    encodingField,
    list,
    more,
  );

  async function readOn() {
    const body = file.files?.[0] ?? text.value.trim();
    if (!body) throw new Refusal({ reason: "no_file" });
    const first = list.children.length + 1;
    const read = await readRecords(session, body, { game: rules.value, encoding: encoding.value, first: `${first}` });
    reading.textContent = read.encoding ? readingOf(read) : "";
    encodingField.hidden = !read.encoding && !encoding.value;
    if (first === 1 && !read.games.length) throw new Refusal({ reason: "record_no_moves" });
    if (first === 1 && read.games.length === 1 && !read.encoding && canOpen(read.games[0]))
      return openOnBoard(read.games[0]);
    list.append(...read.games.map(row));
    list.hidden = false;
    more.hidden = !read.more;
    const added = list.children[first - 1];
    added?.scrollIntoView({ block: "nearest" });
    // Changing the encoding by keyboard must not lose its menu.
    if (document.activeElement !== encoding) added?.querySelector("button")?.focus();
    problem.textContent = read.games.some(canOpen) ? "" : t("opening.none");
  }

  function clear() {
    fill(list);
    list.hidden = more.hidden = true;
    problem.textContent = "";
  }

  /** @param {typeof file | typeof text} other */
  function startAgain(other) {
    other.value = encoding.value = "";
    encodingField.hidden = true;
    clear();
  }

  function open() {
    if (form.classList.contains("busy")) return;
    clear();
    attempt(form, problem, readOn);
  }

  keepDrafts("analysis", { text, rules });
  text.oninput = () => startAgain(file);
  file.onchange = () => {
    startAgain(text);
    if (file.files?.length) open();
  };
  rules.onchange = clear;
  form.onsubmit = encoding.onchange = open;
  clear();
  return form;
}

/** @param {ReadGame} game */
function canOpen({ record, slip }) {
  return Boolean(slip ?? (record && hasNotation(record.game)));
}

/** @param {ReadGame} game */
function row(game) {
  const record = game.record ?? game.slip?.record;
  const notes = game.error ? game.texts.map((text) => h("p", { class: "problem" }, messageText(text))) : [];
  if (!record) return h("li", {}, ...notes);
  if (!canOpen(game)) return h("li", { class: "quiet" }, t("opening.other_game", { game: gameName(record.game) }));
  const names = (record.players ?? []).map((player) => player?.name ?? "?").join(" – ");
  const { Event, Date, Result } = record.tags ?? {};
  const facts = [gameName(record.game), Event, Date, Result].filter((fact) => fact && /[^?.*]/.test(fact));
  const label = names === "? – ?" ? t("opening.game", { number: game.index }) : h("bdi", {}, names);
  const open = button(label, () => openOnBoard(game), "small");
  return h("li", {}, open, " ", h("span", { class: "quiet" }, facts.join(" · ")), ...notes);
}
