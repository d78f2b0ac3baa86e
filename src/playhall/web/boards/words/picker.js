import { announce } from "../../dom/announcer.js";
import { fill, h, setAttributes, setText } from "../../dom/build.js";
import { VERBATIM } from "../../dom/fields.js";
import { t } from "../../text/language.js";
import { fold, SIGNS } from "./folding.js";

const WORDS_SHOWN = 60;

/**
 * The form in which a player picks the secret that their opponent must guess.
 * @param {import("../board.js").Board} board
 */
export function picker(board) {
  /** @type {import("./view.js").Bank | null} */
  let stocked = null;
  /** @type {{word: string, folded: string}[]} A teacher's words. The built-in bank is too long to show. */
  let listed = [];
  const title = h("h2");
  const advice = h("p", { class: "quiet", id: "secret-advice" });
  const problem = h("p", { class: "problem", id: "secret-problem" });
  const input = h("input", {
    type: "text",
    dir: "auto",
    maxlength: 60,
    ...VERBATIM,
    "aria-describedby": "secret-advice secret-problem",
    oninput: () => edited(),
  });
  const offer = h("button", { type: "button", class: "button", disabled: true }, t("words.pick.offer"));
  const confirm = h("button", { class: "button primary" }, t("words.pick.confirm"));
  const words = h("div", { class: "chips", role: "group", "aria-label": t("words.pick.list"), hidden: true });
  const element = h(
    "form",
    { class: "word-picker" },
    title,
    advice,
    h("label", { class: "field" }, t("words.pick.field"), input),
    problem,
    h("div", { class: "buttons" }, offer, confirm),
    words,
  );

  offer.onclick = () => offerOne();
  element.onsubmit = () => {
    if (board.frame?.active) submit();
  };

  /** @param {import("./view.js").Bank} bank */
  function stock(bank) {
    stocked = bank;
    listed = bank.custom ? bank.secrets.map((word) => ({ word, folded: fold(word, SIGNS) })) : [];
    const [fewest, most] = bank.lengths;
    const letters = [...bank.distinct].join(" ");
    if (letters) setText(advice, t("words.pick.distinct", { letters }));
    else setText(advice, bank.custom ? t("words.pick.custom") : t("words.pick.built_in", { fewest, most }));
    offer.disabled = false;
    words.hidden = !bank.custom;
    list();
  }

  /** @param {import("./view.js").Frame} frame @param {number} seat */
  function show({ names, active }, seat) {
    setText(title, t("words.pick.title", { name: names[1 - seat] }));
    setAttributes(confirm, { "aria-disabled": !active && "true" });
  }

  /** @param {string} text */
  function remark(text) {
    setText(problem, text);
  }

  function takeFocus() {
    input.focus({ preventScroll: true });
  }

  function submit() {
    const typed = fold(input.value);
    const { hinted, moved } = board;
    if (!typed) return hinted.emit(t("words.pick.empty"));
    const fitting = fittingWords();
    if (fitting.length && !fitting.some(({ word }) => isTyped(word)))
      return fitting.length === 1 ? propose(fitting[0].word) : hinted.emit(t("words.pick.several"));
    if (stocked && !stocked.custom) {
      const [[fewest, most], { length }] = [stocked.lengths, [...typed]];
      if (length < fewest || length > most) return hinted.emit(t("words.pick.length", { fewest, most }));
    }
    moved.emit(input.value.trim());
  }

  function offerOne() {
    const others = (stocked?.offered ?? stocked?.secrets)?.filter((word) => word !== input.value) ?? [];
    if (others.length) propose(others[Math.floor(Math.random() * others.length)]);
  }

  /** @param {string} word */
  function propose(word) {
    input.value = word;
    remark("");
    markChosen();
    announce(t("words.pick.proposed", { word }));
  }

  function edited() {
    remark("");
    list();
  }

  function fittingWords() {
    const typed = fold(input.value, SIGNS);
    return listed.filter(({ folded }) => folded.startsWith(typed));
  }

  function list() {
    const fitting = fittingWords();
    const more = fitting.length - WORDS_SHOWN;
    const choose = (/** @type {string} */ word) => {
      propose(word);
      confirm.focus();
    };
    fill(
      words,
      ...fitting
        .slice(0, WORDS_SHOWN)
        .map(({ word }) => h("button", { type: "button", class: "chip", onclick: () => choose(word) }, word)),
      more > 0 && h("p", { class: "quiet" }, t("words.pick.more", { count: more })),
      !fitting.length && h("p", { class: "quiet" }, t("words.pick.none")),
    );
    markChosen();
  }

  /** @param {string} word */
  function isTyped(word) {
    return fold(word, stocked?.distinct) === fold(input.value, stocked?.distinct);
  }

  function markChosen() {
    for (const chip of words.querySelectorAll("button"))
      setAttributes(chip, { "aria-current": isTyped(chip.textContent ?? "") && "true" });
  }
  return { element, stock, show, remark, takeFocus };
}
