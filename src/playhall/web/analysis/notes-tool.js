import { h, setAttributes } from "../dom/build.js";
import { ButtonRow } from "../dom/button-row.js";
import { askToConfirm } from "../dom/dialog.js";
import { MOVE_MARKS, signOf, withSign } from "./marks.js";
import { t } from "../text/language.js";
import { moveText } from "../text/wording.js";
import { commentBox } from "./comment-box.js";
import { Lines } from "./lines.js";
import { COLOURS, Pen } from "./pen.js";
import { readComment } from "./shapes.js";

/**
 * The reader's own work on the move on show: its comment and mark, arrows and circles, and its line's place.
 * @type {import("../pages/replay/tools.js").ToolMaker}
 */
export function notesTool(bench) {
  const { replay, board, unfold } = bench;
  const [comment, pen, lines] = [commentBox(bench), new Pen(bench), new Lines(replay)];
  const marks = MOVE_MARKS.map(([sign, word]) => toggle(t(`analysis.mark.${word}`), () => mark(sign), sign));
  const colours = COLOURS.map((colour) =>
    toggle(t(`analysis.draw.${colour}`), () => pen.take(pen.colour === colour ? null : colour), "↗", colour),
  );
  const buttons = new ButtonRow(() => marks[0].focus());
  const toggles = h("div", { class: "toggles" }, ...marks, ...colours);
  const form = h("div", { class: "notes" }, comment.element, toggles, buttons.element);
  const locked = h("p", { class: "quiet" }, t("analysis.read_only"));
  /** @type {import("../pages/replay/tools.js").Panel} */
  const panel = {
    label: t("analysis.notes"),
    element: h("div", {}, form, locked),
    toggled: (open) => !open && pen.take(null),
  };
  comment.element.addEventListener("keydown", ({ key }) => key === "Escape" && unfold(null));

  /** @param {string} sign */
  function mark(sign) {
    replay.edit({ op: "marks", path: replay.path, marks: withSign(replay.node.marks, sign) });
  }

  function write() {
    unfold(panel);
    comment.element.focus();
  }

  /** Each press takes the next colour, and after the last the pen is put down. */
  function draw() {
    unfold(panel);
    pen.take(COLOURS[pen.colour ? COLOURS.indexOf(pen.colour) + 1 : 0] ?? null);
    if (pen.colour) board.takeFocus();
  }

  function askToDiscard() {
    const question = { title: t("analysis.discard"), text: t("analysis.discard_text"), yes: t("analysis.discard_yes") };
    askToConfirm(question, () => replay.draft?.discard());
  }

  function render() {
    const { node, editable, draft } = replay;
    form.hidden = !editable;
    locked.hidden = editable;
    comment.render();
    pen.render();
    const signs = node.marks.map(signOf);
    MOVE_MARKS.forEach(([sign], index) =>
      setAttributes(marks[index], { "aria-pressed": `${signs.includes(sign)}`, "aria-disabled": `${!node.parent}` }),
    );
    COLOURS.forEach((colour, index) => setAttributes(colours[index], { "aria-pressed": `${colour === pen.colour}` }));
    const choices = [
      node.branches.length > 1 && { label: t("analysis.promote"), act: () => lines.promote() },
      lines.canPromote && { label: t("analysis.make_main"), act: () => lines.makeMain() },
      lines.canDelete && { label: t("analysis.delete"), act: () => lines.remove() },
      lines.canUndo && { label: t("analysis.undo_delete"), act: () => lines.undo() },
      readComment(node.comment).shapes.length > 0 && { label: t("analysis.rub_out"), act: () => pen.redraw(() => []) },
      draft?.changed && { label: t("analysis.discard"), act: askToDiscard },
    ];
    buttons.show(choices.flatMap((choice) => choice || []));
  }

  function caption() {
    if (pen.colour) {
      const offer = { label: t("analysis.draw_done"), act: () => pen.take(null) };
      return { headline: t(`analysis.draw.${pen.colour}`), detail: t("analysis.draw_text"), tone: "trying", offer };
    }
    if (!lines.notice) return null;
    const { move, count } = lines.notice;
    const detail = t("analysis.deleted_text", { move: moveText(replay.record.game, move), count });
    const offer = { label: t("analysis.undo"), act: () => lines.undo() };
    return { headline: t("analysis.deleted"), detail, tone: "trying", offer };
  }

  function keys() {
    if (!replay.editable) return {};
    const marking = MOVE_MARKS.map(([sign, word], index) => [
      index + 1,
      { label: `${sign} ${t(`analysis.mark.${word}`)}`, act: () => mark(sign) },
    ]);
    return {
      c: { label: t("analysis.comment"), act: write },
      d: { label: t("keys.draw"), act: draw },
      p: { label: t("analysis.promote"), act: () => lines.promote() },
      m: { label: t("analysis.make_main"), act: () => lines.makeMain() },
      Delete: { label: t("analysis.delete"), act: () => lines.remove() },
      u: { label: t("analysis.undo_delete"), act: () => lines.undo() },
      ...Object.fromEntries(marking),
      ...(pen.colour && { Escape: { label: t("analysis.draw_done"), act: () => pen.take(null) } }),
    };
  }
  return { panel, render, caption, keys, shapes: () => pen.sketch, picked: () => unfold(panel) };
}

/** @param {string} name @param {() => void} onclick @param {string} sign @param {string} [colour] */
function toggle(name, onclick, sign, colour) {
  return h("button", { "aria-label": name, title: name, "data-colour": colour, onclick }, sign);
}
