import { go } from "../../device/address.js";
import { h, setText } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { field, VERBATIM } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { keepDraft, saveDraft } from "../../forms/drafts.js";
import { picker } from "../../forms/picker.js";
import { fetchJson } from "../../hall/http.js";
import { asRefusal } from "../../hall/protocol.js";
import { formatsOf } from "../../hall/records.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";
import { draughtsEditor } from "./draughts-editor.js";
import { owareEditor } from "./oware-editor.js";
/** @import { Moment } from "../../hall/archive.js" */

/**
 * What the editor needs of a kind of game.
 * @typedef {object} Pieces
 * @property {HTMLElement} board
 * @property {HTMLElement} controls
 * @property {string[]} sides Each seat's name.
 * @property {(view: any) => void} show Null clears the board.
 * @property {(seat: number) => string} position As text, with that seat to move.
 */

/** @type {Record<string, (start: any, changed: () => void) => Pieces>} By the games' notation. */
const PIECES = { pdn: draughtsEditor, ogn: owareEditor };

/**
 * A board to set a position up on, and a form that holds the same position as text. Either follows the other.
 * @param {import("../../hall/session.js").Session} session @param {string} game
 */
export async function positionEditor(session, game) {
  /** @param {string} position @returns {Promise<Moment>} */
  async function frameAt(position) {
    const body = JSON.stringify({ position: position.replace(/^\s*\[FEN|["\]\s]/gi, "") || null });
    return (await fetchJson(session, `/api/games/${game}/explore`, { method: "POST", body })).frame;
  }

  const start = await frameAt("");
  const pieces = PIECES[formatsOf(game)[0]](start.view, write);
  const text = keepDraft(`position ${game}`, h("input", { type: "text", ...VERBATIM }));
  const problem = problemLine();
  const label = (/** @type {number} */ seat) => [pieces.sides[seat]];
  const turn = picker({ name: "turn", legend: t("editor.turn"), values: [0, 1], chosen: 0, label, choose: write });
  const turns = [...turn.querySelectorAll("input")];

  function write() {
    text.value = pieces.position(Number(turns[1].checked));
    saveDraft(text);
    setText(problem, "");
  }

  /** @param {Moment} frame */
  function show({ view, to_move: [seat] }) {
    pieces.show(view);
    if (seat !== undefined) turns[seat].checked = true;
    setText(problem, "");
  }

  async function read() {
    const typed = text.value;
    try {
      const frame = await frameAt(typed);
      if (typed === text.value) show(frame);
    } catch (error) {
      if (typed === text.value) setText(problem, refusalText(asRefusal(error)));
    }
  }

  /** @param {() => void} change */
  const writing = (change) => () => {
    change();
    write();
  };
  const resets = [
    button(
      t("editor.start"),
      writing(() => show(start)),
    ),
    button(
      t("editor.clear"),
      writing(() => pieces.show(null)),
    ),
  ];
  const form = h(
    "form",
    { class: "action-form", novalidate: true },
    h("button", { class: "button primary" }, t("editor.analyse")),
    problem,
    pieces.controls,
    turn,
    buttonGroup(...resets),
    field(t("editor.position"), text),
  );
  text.onchange = read;
  text.onpaste = () => setTimeout(read);
  form.onsubmit = () => {
    attempt(form, problem, async () => {
      const { position } = await frameAt(text.value);
      go(
        `/analysis/${game}${position === start.position ? "" : `?${new URLSearchParams({ position: `${position}` })}`}`,
      );
    });
  };
  show(start);
  if (text.value) await read();
  else text.value = pieces.position(0);
  return { board: pieces.board, form };
}
