import { h } from "../dom/build.js";
import { patch } from "../dom/patch.js";
import { t } from "../text/language.js";
import { moveText } from "../text/wording.js";

/**
 * What the computer expects after the move that it advises: as many whole moves as fit on one line.
 * @param {string} game
 */
export function continuation(game) {
  const element = h("p", { class: "continuation", hidden: true });

  /** @param {string[]} line It begins with the advised move. */
  function show(line) {
    const moves = line.slice(1).flatMap((move) => [" ", h("span", {}, moveText(game, move))]);
    element.hidden = moves.length === 0;
    patch(element, ...(moves.length ? [t("review.then"), ...moves] : []));
  }
  return { element, show };
}
