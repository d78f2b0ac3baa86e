import { h } from "../../dom/build.js";
import { inlineField, VERBATIM } from "../../dom/fields.js";
import { keepDraft, saveDraft } from "../../forms/drafts.js";
import { t } from "../../text/language.js";
import { movesTypedAs } from "../../text/typed-move.js";

/**
 * A field that plays each move as a space or Enter ends it. A move that fails stays there, with all that follows it.
 * @param {import("../replay/tools.js").Bench} bench @param {() => boolean} singly Whether to stop after each move.
 */
export function typedMoves({ replay, remark }, singly) {
  const input = h("input", { type: "text", enterkeyhint: "enter", placeholder: t("sheet.type"), ...VERBATIM });
  const form = h(
    "form",
    { class: "typed-moves" },
    inlineField(h("span", { class: "unseen" }, t("sheet.type")), input, t("fallback.play")),
  );
  let playing = false;

  /** @param {string} word */
  async function play(word) {
    const { node, moment } = replay;
    const moves = movesTypedAs(word, moment.legal, moment.view);
    if (moves.length > 1) remark(t("sheet.which", { move: word }));
    // The hall says best what is wrong with a move that is not legal.
    else await replay.play(moves[0] ?? word.replace(/^(\d\d|[a-j]\d)(\d\d|[a-j]\d)$/, "$1-$2"));
    return replay.node !== node;
  }

  async function playEnded() {
    if (playing) return;
    playing = true;
    for (let found; (found = /^\s*(?:\d+\.+\s*)?(?!\d+\.)(\S+)\s+/.exec(input.value));) {
      const once = singly();
      if (!(await play(found[1].replace(/(\w)([!?,]+|\+\d+)$/, "$1")))) break;
      if (input.value.startsWith(found[0])) input.value = input.value.slice(found[0].length);
      saveDraft(input);
      if (once) break;
    }
    playing = false;
  }

  keepDraft(`typed ${location.hash}`, input);
  // Correcting a word that failed must not play it half done.
  input.oninput = (event) => /\s$/.test(/** @type {InputEvent} */ (event).data ?? "") && playEnded();
  form.onsubmit = () => {
    input.value = input.value.replace(/\S$/, "$& ");
    playEnded();
  };
  return { element: form, input };
}
