import { h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { PASS } from "./view.js";

/**
 * How far a seat has got, with its marked answers if the viewer may read them.
 * @param {import("./view.js").Frame} frame @param {number} seat
 */
export function paperOf({ view, names }, seat) {
  const { answered, answers } = view.papers[seat];
  return h(
    "section",
    { class: "spelling-paper" },
    h("h2", {}, h("bdi", {}, names[seat])),
    h("progress", { value: answered, max: view.total, "aria-hidden": "true" }),
    h("p", { class: "quiet" }, standingText(view, seat)),
    answers.length > 0 && h("ol", {}, ...answers.map(answerLine)),
  );
}

/** The score is kept for the end. @param {import("./view.js").View} view @param {number} seat */
export function standingText({ phase, papers, score, total }, seat) {
  if (phase === "over") return t("spelling.score", { score: score[seat], total });
  return t("spelling.answered", { answered: papers[seat].answered, total });
}

/** @param {import("./view.js").Answer} answer */
function answerLine({ word, text, right }) {
  const label = t(right ? "spelling.right" : "spelling.wrong");
  const mark = h("span", { class: right ? "right" : "wrong", role: "img", "aria-label": label }, right ? "✓" : "✗");
  const written = !right && text !== null && text !== PASS && h("s", { dir: "auto" }, text);
  return h("li", {}, mark, " ", h("bdi", {}, word), " ", written);
}
