import { SIGNS } from "../../analysis/marks.js";
import { announce } from "../../dom/announcer.js";
import { fill, h, setAttributes, setText, svg } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { playerName, refusalText } from "../../text/wording.js";
/** @import { Mark } from "./review.js" */

const HEIGHT = 100;
const MARGIN = 6;
const SIDES = ["▲", "▼"];

/**
 * A review as a graph: the higher, the better for the first seat. Pointing at it goes to that move.
 * @param {import("../../analysis/replay.js").Replay} replay @param {import("./review.js").Review} review
 */
export function graph(replay, review) {
  const area = svg("path", { class: "area" });
  const curve = svg("path", { class: "curve" });
  const marks = svg("g");
  const cursor = svg("path", { class: "cursor" });
  const tallies = [h("p", { class: "tally" }), h("p", { class: "tally" })];
  const reading = h("p");
  const button = h("button", { class: "button small", onclick: () => act() });

  const even = svg("path", { class: "even", d: `M0 ${HEIGHT / 2}H${replay.last}` });
  const box = { viewBox: `0 0 ${replay.last} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" };
  const drawing = svg("svg", box, area, even, cursor, curve, marks);
  drawing.onpointerdown = drawing.onpointermove = ({ buttons, clientX }) => {
    const { left, width } = drawing.getBoundingClientRect();
    const index = Math.round(((clientX - left) / width) * replay.last);
    if (buttons === 1 && (index !== replay.index || replay.depth)) replay.goTo(index);
  };
  const element = h(
    "div",
    { class: "card review flush", role: "group", "aria-label": t("review.title"), hidden: true },
    h("div", { class: "plot" }, drawing),
    h("div", { class: "foot" }, h("div", {}, ...tallies), reading, button),
  );

  /** Draws the judgements so far. */
  function draw() {
    const { judged, wanted, complete, refusal } = review;
    const y = (/** @type {number} */ share) => (MARGIN + (1 - share) * (HEIGHT - 2 * MARGIN)).toFixed(1);
    const shares = [judged.at(0)?.before ?? 0.5, ...judged.map(({ after }) => after)];
    const points = shares.map((share, index) => `${index} ${y(share)}`).join("L");
    setAttributes(element, { hidden: !wanted, "data-complete": complete });
    setAttributes(curve, { d: `M${points}` });
    setAttributes(area, { d: `M0 ${HEIGHT / 2}L${points}V${HEIGHT / 2}Z` });
    // A line of no length keeps its round ends round, however the drawing is stretched.
    const dots = judged.map(
      ({ mark, after }, index) => mark && svg("path", { "data-mark": mark, d: `M${index + 1} ${y(after)}h0` }),
    );
    fill(marks, ...dots);
    tallies.forEach((tally, seat) => fill(tally, ...tallyOf(seat)));
    point();
    if (refusal) announce(refusalText(refusal));
    else if (complete) announce(t("review.done", { count: dots.filter(Boolean).length }));
  }

  /** Shows where the reader is. */
  function point() {
    const { wanted, refusal, complete } = review;
    if (!wanted) return;
    const { index } = replay;
    const next = review.markAfter(index);
    setAttributes(cursor, { d: `M${index} 0V${HEIGHT}` });
    fill(reading, refusal ? refusalText(refusal) : chances());
    element.classList.toggle("refused", Boolean(refusal));
    reading.className = refusal ? "problem" : "quiet";
    setText(button, t(refusal ? "out.again" : next || !complete ? "review.next" : "review.flawless"));
    setAttributes(button, { "aria-disabled": String(!refusal && !next) });
  }

  function act() {
    const next = review.markAfter(replay.index);
    if (review.refusal) review.run();
    else if (next) replay.goTo(next);
  }

  function chances() {
    const { judged, total, complete } = review;
    const { index, depth, record } = replay;
    if (!complete) return t("review.progress", { percent: Math.floor((100 * judged.length) / total) });
    if (depth) return "";
    const share = index ? judged[index - 1].after : judged[0].before;
    const percent = Math.round(100 * Math.max(share, 1 - share));
    if (percent < 55) return t("review.even");
    const seat = share > 0.5 ? 0 : 1;
    const words = t("review.ahead", { name: playerName(record.players[seat]), percent });
    return h("span", spelledOut(words), `${SIDES[seat]} ${t("review.percent", { percent })}`);
  }

  /** @param {number} seat */
  function tallyOf(seat) {
    const own = review.judged.filter((each) => each.seat === seat);
    const counts = /** @type {Mark[]} */ (Object.keys(SIGNS)).map((mark) => {
      const count = own.filter((each) => each.mark === mark).length;
      const words = t(`review.count.${mark}`, { count });
      return count > 0 && h("b", { "data-mark": mark, ...spelledOut(words) }, `${count}${SIGNS[mark]}`);
    });
    const side = h("span", { "aria-hidden": "true" }, SIDES[seat]);
    return [side, h("bdi", { class: "ellipsis" }, playerName(replay.record.players[seat])), ...counts];
  }
  return { element, draw, point };
}

/** @param {string} words What a sign stands for, for a pointer and for a screen reader. */
function spelledOut(words) {
  return { role: "img", "aria-label": words, title: words };
}
