import { h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { openDialog } from "../../dom/dialog.js";
import { field, option } from "../../dom/fields.js";
import { actionForm } from "../../forms/action-form.js";
import { attempt } from "../../forms/attempt.js";
import { request } from "../../hall/http.js";
import { asRefusal, Refusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { messageText } from "../../text/wording.js";
import { encodingChoice } from "../records/encoding.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */
/** @import { Board } from "../../tournaments/messages.js" */

const DIFFERENCES = ["record_other_players", "record_other_result"];

/** For a game on a real board, once it has a result. @param {Tournament} tournament @param {Board} board */
export function recordChoice(tournament, board) {
  const played = board.reason === "entered" && board.result !== "neither" && !board.match;
  if (!played && !board.record) return null;
  return { label: t(board.record ? "moves.change" : "moves.attach"), act: async () => offerRecord(tournament, board) };
}

/** @param {Tournament} tournament @param {Board} board */
function offerRecord({ session, id }, { board, table, record }) {
  const path = `/api/tournaments/${id}/boards/${board}/record`;
  const close = () => dialog.close();
  const dialog = openDialog(
    t("moves.title", { table }),
    record && attachedRecord(record, () => request(session, path, { method: "DELETE" }).then(close), close),
    recordForm(session, path, t(record ? "moves.replace" : "moves.send"), close),
  );
  dialog.classList.add("import-dialog");
}

/** @param {string} record @param {() => Promise<unknown>} remove @param {() => void} close */
function attachedRecord(record, remove, close) {
  const problem = h("p", { class: "problem", role: "alert" });
  /** @type {HTMLElement} */
  const buttons = buttonGroup(
    h("a", { class: "button", href: `#/replay/${record}`, onclick: close }, t("moves.replay")),
    button(t("moves.remove"), () => attempt(buttons, problem, remove), "risky"),
  );
  return h("div", {}, buttons, problem);
}

/** @param {Tournament["session"]} session @param {string} path @param {string} action @param {() => void} close */
function recordForm(session, path, action, close) {
  const file = h("input", { type: "file" });
  const text = h("textarea", { rows: 5, spellcheck: "false" });
  const anyway = h("input", { type: "checkbox" });
  const insist = option(t("moves.anyway"), anyway, t("moves.anyway_hint"));
  insist.hidden = true;

  async function submit() {
    const body = file.files?.[0] ?? text.value.trim();
    if (!body) throw new Refusal({ reason: "no_file" });
    const query = new URLSearchParams({ encoding: encoding.select.value, anyway: anyway.checked ? "1" : "" });
    await request(session, `${path}?${query}`, { method: "PUT", body }).catch(explain);
    close();
  }

  /** @param {unknown} error */
  function explain(error) {
    const refusal = asRefusal(error);
    insist.hidden = !DIFFERENCES.includes(refusal.reason);
    if (refusal.reason !== "record_unreadable") throw refusal;
    const cause = messageText(/** @type {any} */ (refusal.params.text));
    throw new Refusal({ reason: refusal.reason, params: { cause } });
  }

  /** What was said of the last record does not hold for the next. @param {typeof file | typeof text} other */
  function startAgain(other) {
    other.value = "";
    anyway.checked = false;
    insist.hidden = true;
    encoding.reset();
  }

  const fields = field(t("moves.paste"), text);
  const form = actionForm(
    { action, tone: "primary", submit, cancel: close },
    fields,
    field(t("moves.file"), file),
    insist,
  );
  const encoding = encodingChoice(session, file, /** @type {HTMLButtonElement} */ (form.querySelector(".primary")));
  insist.before(encoding.element);
  file.onchange = () => startAgain(text);
  text.oninput = () => startAgain(file);
  return form;
}
