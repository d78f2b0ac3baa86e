/** Bringing records to a study. */
import { announce } from "../../dom/announcer.js";
import { h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { openDialog } from "../../dom/dialog.js";
import { field, VERBATIM } from "../../dom/fields.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { keepDrafts } from "../../forms/drafts.js";
import { fetchJson } from "../../hall/http.js";
import { asRefusal, Refusal } from "../../hall/protocol.js";
import { hasNotation } from "../../hall/records.js";
import { inDisplayOrder } from "../../setup/families.js";
import { t } from "../../text/language.js";
import { gameName, messageText, refusalText } from "../../text/wording.js";
import { encodingOptions } from "../records/encoding.js";
/** @import { Session } from "../../hall/session.js" */

/** @typedef {{study: string, chapters: string[], left_out: {number: number, error: any}[]}} Saved */

export const NAME_LENGTH = 100;

/**
 * @param {Session} session @param {string | null} study Null for a new one. @param {BodyInit} body
 * @param {{name?: string, chapter?: string, encoding?: string}} query @returns {Promise<Saved>}
 */
export function upload(session, study, body, query) {
  const path = `/api/studies${study ? `/${study}/chapters` : ""}?${new URLSearchParams(query)}`;
  return fetchJson(session, path, { method: "POST", body }).catch((error) => {
    throw inOwnWords(asRefusal(error));
  });
}

/** @param {string} [value] */
export function nameInput(value) {
  return h("input", { type: "text", dir: "auto", maxlength: NAME_LENGTH, autocomplete: "off", value });
}

/**
 * Asks what a new study or chapter begins with.
 * @param {Session} session @param {{study: string | null, game?: string}} where @param {(saved: Saved) => unknown} show
 */
export function askForChapters(session, { study, game: usual }, show) {
  const name = nameInput();
  const games = inDisplayOrder().filter(({ id }) => hasNotation(id));
  const game = h(
    "select",
    {},
    ...games.map(({ id }) => h("option", { value: id, selected: id === usual }, gameName(id))),
  );
  const position = h("input", { type: "text", ...VERBATIM });
  const text = h("textarea", { rows: 4, ...VERBATIM });
  const file = h("input", { type: "file" });
  const encoding = h("select", {}, ...encodingOptions());
  keepDrafts(`study ${study}`, { name, position, text });

  async function submit() {
    const empty = { game: game.value, position: position.value.trim() || null, moves: [] };
    const body = file.files?.[0] ?? (text.value.trim() || JSON.stringify(empty));
    const title = name.value.trim();
    const chapter = (study && title) || (file.value || text.value.trim() ? "" : gameName(game.value));
    const whole = title || (file.files?.[0]?.name.replace(/\.\w+$/, "").slice(0, NAME_LENGTH) ?? "");
    const saved = await upload(session, study, body, { name: whole, chapter, encoding: file.value && encoding.value });
    announce(t("study.added", { count: saved.chapters.length }));
    if (saved.left_out.length) reportLeftOut(saved).addEventListener("close", () => show(saved));
    else show(saved);
  }

  const title = t(study ? "study.add_chapter" : "study.new");
  actionDialog(
    { title, action: t(study ? "study.add" : "study.create"), submit },
    field(t("study.name"), name),
    field(t("study.game"), game),
    field(t("study.position"), position, t("study.position_hint")),
    h(
      "details",
      { class: "study-import", open: Boolean(text.value) },
      h("summary", {}, t("study.from_records")),
      field(t("study.file"), file, t("study.file_hint")),
      field(t("import.encoding"), encoding),
      field(t("study.pasted"), text),
    ),
  );
}

/** @param {Saved} saved */
function reportLeftOut({ chapters, left_out }) {
  const rows = left_out.map(({ number, error }) =>
    h("li", { value: number }, refusalText(inOwnWords(new Refusal({ ...error, params: error.params ?? {} })))),
  );
  const dialog = openDialog(
    t("study.added", { count: chapters.length }),
    h("p", {}, t("study.left_out")),
    h("ol", {}, ...rows),
    button(t("replay.close"), () => dialog.close()),
  );
  return dialog;
}

/** @param {Refusal} refusal */
function inOwnWords(refusal) {
  const { reason, params } = refusal;
  if (reason !== "chapter_unreadable") return refusal;
  return new Refusal({ reason, params: { cause: messageText(/** @type {any} */ (params.text)) } });
}
