import { copyField } from "../../device/clipboard.js";
import { announce } from "../../dom/announcer.js";
import { fill, h } from "../../dom/build.js";
import { icon } from "../../dom/icons.js";
import { t } from "../../text/language.js";
import { resultText } from "./wording.js";

/** By mark. They differ in shape or in shade as well as in colour. */
const SYMBOLS = ["⬜", "🟡", "🟩"];
const COPIED_MS = 2000;

/** A player's result to pass on, with marks but no letters. */
export class Share {
  #text = h("textarea", { readonly: true, "aria-label": t("words.share.label") });
  #button = h("button", { class: "button", onclick: () => this.#copy() }, icon("copy"), t("words.share.copy"));
  element = h("div", { class: "word-share" }, this.#button, this.#text);

  /** @param {import("./view.js").Frame} frame @param {number} seat */
  show({ view, names, title }, seat) {
    const scores = [seat, 1 - seat].map((at) =>
      t("words.share.score", { name: names[at], state: resultText(view.boards[at]) }),
    );
    const rows = view.boards[seat].guesses.map(({ marks }) => [...marks].map((mark) => SYMBOLS[Number(mark)]).join(""));
    const text = [`${title} · Playhall`, ...scores, ...rows].join("\n");
    if (this.#text.value !== text) this.#text.value = text;
  }

  async #copy() {
    const copied = await copyField(this.#text);
    const result = t(copied ? "invite.copied" : "invite.copy_by_hand");
    fill(this.#button, copied && icon("tick"), result);
    announce(result);
    setTimeout(() => fill(this.#button, icon("copy"), t("words.share.copy")), COPIED_MS);
  }
}
