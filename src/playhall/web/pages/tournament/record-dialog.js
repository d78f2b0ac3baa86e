import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { openDialog } from "../../dom/dialog.js";
import { field, option } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { actionForm } from "../../forms/action-form.js";
import { attempt } from "../../forms/attempt.js";
import { fetchJson, request } from "../../hall/http.js";
import { asRefusal, Refusal } from "../../hall/protocol.js";
import { hasNotation, readRecords } from "../../hall/records.js";
import { t } from "../../text/language.js";
import { messageText } from "../../text/wording.js";
import { DIFFERENCES } from "../records/attaching.js";
import { encodingChoice } from "../records/encoding.js";
import { keepOpened, opened, openOnBoard } from "../records/opened.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */
/** @import { Board } from "../../tournaments/messages.js" */
/** @import { Pairing } from "../records/opened.js" */

/** For a game on a real board, once it has a result. @param {Tournament} tournament @param {Board} board */
export function recordChoice(tournament, board) {
  if (!wasPlayedAtTable(board) && !board.record) return null;
  return { label: t(board.record ? "moves.change" : "moves.attach"), act: async () => offerRecord(tournament, board) };
}

/** @param {Tournament} tournament @param {Board} board */
function offerRecord(tournament, board) {
  const [{ session, id, state }, { round, table, record }] = [tournament, board];
  const path = `/api/tournaments/${id}/boards/${board.board}/record`;
  /** @type {Pairing} */
  const pairing = {
    route: path,
    back: location.hash.slice(1),
    event: state.name,
    round,
    table,
    names: board.players.map((number) => tournament.entrant(number)?.name ?? ""),
    winners: board.result === "draw" ? [] : [Number(board.result === "second")],
  };
  const close = () => dialog.close();
  const dialog = openDialog(
    t("moves.title", { table }),
    record && attachedRecord(record, () => request(session, path, { method: "DELETE" }).then(close), close),
    hasNotation(state.game) && wasPlayedAtTable(board) && scoresheetButton(tournament, board, pairing),
    recordForm(tournament, pairing, t(record ? "moves.replace" : "moves.send"), close),
  );
  dialog.classList.add("import-dialog");
}

/** @param {Board} board */
function wasPlayedAtTable({ reason, result, match }) {
  return reason === "entered" && result !== "neither" && !match;
}

/** It begins with the moves that the board has, if any. @param {Tournament} tournament @param {Board} board @param {Pairing} pairing */
function scoresheetButton({ session, id, state }, board, pairing) {
  const key = `${id}-${board.board}`;
  const problem = problemLine();
  async function open() {
    const draft = opened(key);
    if (draft?.changed) {
      keepOpened(key, { ...draft, pairing });
      return go(`/record/${key}`);
    }
    const blank = { game: state.game, position: state.terms.position, options: state.terms.options, moves: [] };
    const record = board.record ? await fetchJson(session, `/api/matches/${board.record}.json`) : blank;
    openOnBoard({ record: { ...record, players: [null, null] } }, pairing, key);
  }
  const label = t(opened(key)?.changed ? "sheet.resume" : board.record ? "sheet.edit" : "sheet.enter");
  /** @type {HTMLElement} */
  const element = h(
    "div",
    {},
    button(label, () => attempt(element, problem, open)),
    problem,
  );
  return element;
}

/** @param {string} record @param {() => Promise<unknown>} remove @param {() => void} close */
function attachedRecord(record, remove, close) {
  const problem = problemLine();
  /** @type {HTMLElement} */
  const buttons = buttonGroup(
    h("a", { class: "button", href: `#/replay/${record}`, onclick: close }, t("moves.replay")),
    button(t("moves.remove"), () => attempt(buttons, problem, remove), "risky"),
  );
  return h("div", {}, buttons, problem);
}

/** @param {Tournament} tournament @param {Pairing} pairing @param {string} action @param {() => void} close */
function recordForm({ session, state }, pairing, action, close) {
  const file = h("input", { type: "file" });
  const text = h("textarea", { rows: 5, spellcheck: "false" });
  const anyway = h("input", { type: "checkbox" });
  const insist = option(t("moves.anyway"), anyway, t("moves.anyway_hint"));
  const mend = h("div");
  insist.hidden = true;

  async function submit() {
    const body = file.files?.[0] ?? text.value.trim();
    if (!body) throw new Refusal({ reason: "no_file" });
    const query = new URLSearchParams({ encoding: encoding.select.value, anyway: anyway.checked ? "1" : "" });
    await request(session, `${pairing.route}?${query}`, { method: "PUT", body }).catch((error) => explain(error, body));
    close();
  }

  /** @param {unknown} error @param {File | string} body */
  async function explain(error, body) {
    const refusal = asRefusal(error);
    insist.hidden = !DIFFERENCES.includes(refusal.reason);
    if (refusal.reason !== "record_unreadable") throw refusal;
    const [game] = (await readRecords(session, body, { game: state.game, encoding: encoding.select.value, limit: "1" }))
      .games;
    fill(mend, game.slip && button(t("sheet.mend"), () => openOnBoard(game, pairing)));
    const cause = messageText(/** @type {any} */ (refusal.params.text));
    throw new Refusal({ reason: refusal.reason, params: { cause } });
  }

  /** What was said of the last record does not hold for the next. @param {typeof file | typeof text} other */
  function startAgain(other) {
    other.value = "";
    anyway.checked = false;
    insist.hidden = true;
    fill(mend);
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
  form.append(mend);
  file.onchange = () => startAgain(text);
  text.oninput = () => startAgain(file);
  return form;
}
