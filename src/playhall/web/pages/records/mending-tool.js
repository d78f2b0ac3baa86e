import { fill, h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { field, VERBATIM } from "../../dom/fields.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { messageText, refusalText } from "../../text/wording.js";
import { attaching } from "./attaching.js";
import { importing } from "./importing.js";
import { Mending } from "./mending.js";
import { typedMoves } from "./typed-moves.js";
/** @import { MoveNode } from "../../analysis/tree.js" */
/** @import { Bench, Tool } from "../replay/tools.js" */

/**
 * Where a record goes once it is whole.
 * @typedef {object} Destination
 * @property {string} label
 * @property {() => Promise<unknown>} send
 * @property {HTMLElement} [title]
 * @property {HTMLElement} [fields]
 * @property {() => import("../replay/caption.js").Caption | null} caption At the end of the game.
 */

/**
 * For a scoresheet, or a record with a slip. While either is unfinished, a move that differs from it corrects it.
 * @param {Bench} bench @param {import("./opened.js").Opened} draft
 * @param {{save: () => void, drop: () => void}} keeping @returns {Tool}
 */
export function mendingTool(bench, draft, { save, drop }) {
  const { session, replay, signal, remark, refresh } = bench;
  const mending = new Mending(session, replay, draft);
  const destination = draft.pairing
    ? attaching(bench, draft, draft.pairing, { save, drop })
    : importing(bench, draft, drop);
  const isOpen = () => Boolean(draft.slip ?? draft.pairing);
  const run = (/** @type {Promise<unknown>} */ work) => work.catch((error) => remark(refusalText(asRefusal(error))));
  const correct = (/** @type {MoveNode} */ node) => run(mending.correctWith(node));
  const typing = typedMoves(bench, () => isOpen() && (Boolean(draft.slip) || replay.node !== mending.end));
  const unread = h("textarea", { rows: 2, ...VERBATIM });
  const rest = h(
    "div",
    {},
    field(t("sheet.unread"), unread),
    buttonGroup(
      button(t("sheet.read_on"), () => run(mending.readOn()), "small"),
      button(t("sheet.stop"), () => mending.stopHere(), "small"),
    ),
  );
  const undo = button(t("sheet.undo"), () => mending.undo(), "small");
  const warnings = h("div");
  const element = h("div", { class: "mending" }, typing.element, rest, destination.fields, undo, warnings);
  const panel = { label: t("sheet.tab"), element };
  let sending = false;

  function showSlip() {
    if (!draft.slip && rest.contains(document.activeElement)) typing.input.focus();
    if (!draft.history.length && undo === document.activeElement) typing.input.focus();
    undo.hidden = !draft.history.length;
    rest.hidden = !draft.slip;
    unread.value = draft.slip?.unread ?? "";
  }

  async function send() {
    if (sending) return;
    sending = true;
    await run(destination.send());
    sending = false;
  }

  unread.oninput = () => {
    if (draft.slip) draft.slip.unread = unread.value;
    save();
  };
  replay.tree.edited.on((operation) => {
    const node = operation.op === "add" && replay.tree.at(operation.path);
    if (node && isOpen() && mending.departs(node)) correct(node);
  }, signal);
  mending.changed.on(() => {
    showSlip();
    save();
    refresh();
  }, signal);
  showSlip();
  fill(warnings, ...(draft.warnings ?? []).map((text) => h("p", { class: "quiet" }, messageText(text))));
  if (isOpen() || draft.history.length || draft.warnings?.length) queueMicrotask(() => bench.unfold(panel));

  return {
    panel,
    title: destination.title,
    caption() {
      const [{ node }, { slip }] = [replay, draft];
      if (isOpen() && mending.departs(node)) {
        const offer = { label: t("sheet.correct"), act: () => correct(node) };
        return { headline: t("sheet.differs"), detail: "", tone: "trying", offer };
      }
      if (!slip) return node === mending.end ? destination.caption() : null;
      const headline = t("sheet.slip", { move: slip.move.slice(0, 30) });
      if (node === mending.end)
        return { headline, detail: `${messageText(slip.cause)} ${t("sheet.advice")}`, tone: "mistake" };
      const offer = { label: t("sheet.to_slip"), act: () => replay.show(mending.end) };
      return { headline: t("sheet.before"), detail: t("sheet.earlier"), tone: "calm", offer };
    },
    choices() {
      const primary = Boolean(draft.pairing ?? draft.history.length);
      return draft.slip ? [] : [{ label: destination.label, primary, disabled: !replay.tree.size, act: send }];
    },
  };
}
