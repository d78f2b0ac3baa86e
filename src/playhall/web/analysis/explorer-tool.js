import { shapeOf } from "./shapes.js";
import { fill, h, setAttributes } from "../dom/build.js";
import { fetchPlayed } from "../hall/archive.js";
import { asRefusal } from "../hall/protocol.js";
import { t } from "../text/language.js";
import { dateText } from "../text/moment.js";
import { bareName, moveText, outcomeText, refusalText } from "../text/wording.js";
/** @import { PlayedFrom } from "../hall/archive.js" */

const WHILE_INDEXING_MS = 3000;
const NARROWEST_LABEL = 14;

/**
 * The moves that the archive's matches played from the position on show.
 * @type {import("../pages/replay/tools.js").ToolMaker}
 */
export function explorerTool(bench) {
  const { session, replay, signal } = bench;
  const { game } = replay.record;
  if (replay.record.players.length !== 2) return null;
  const element = h("div", { class: "explorer", tabindex: -1 });
  let isOpen = false;
  let isAsking = false;
  let timer = 0;
  /** What the panel answers, and in which words. */
  let shown = { question: "", answer: "" };
  /** @type {string | null} */
  let pointedAt = null;
  const question = () => `${session.identity?.token} ${replay.moment.position}`;
  const isStale = () => shown.question !== question();

  /** One request at a time, so a key that is held down asks only for where it stops. */
  async function ask() {
    if (!isOpen || isAsking || signal.aborted) return;
    clearTimeout(timer);
    isAsking = true;
    const asked = question();
    const answer = await fetchPlayed(session, replay.record, replay.moment.position).catch(asRefusal);
    isAsking = false;
    if (asked !== question()) return void ask();
    if ("moves" in answer && answer.indexing) timer = setTimeout(ask, WHILE_INDEXING_MS);
    const text = JSON.stringify(answer);
    if (isStale() || text !== shown.answer) draw("moves" in answer ? contents(answer) : failure(answer));
    shown = { question: asked, answer: text };
    setAttributes(element, { "aria-busy": "false" });
  }

  /** @param {(HTMLElement | false)[]} parts */
  function draw(parts) {
    const hadFocus = element.contains(document.activeElement);
    fill(element, ...parts);
    if (hadFocus) (element.querySelector("button") ?? element).focus({ preventScroll: true });
    if (isStale()) element.parentElement?.scrollTo(0, 0);
  }

  /** @param {import("../hall/protocol.js").Refusal} refusal */
  function failure(refusal) {
    const again = h("button", { class: "button", onclick: ask }, t("out.again"));
    return [h("p", { role: "status" }, refusalText(refusal)), again];
  }

  /** @param {PlayedFrom} answer */
  function contents({ moves, recent, depth, indexing }) {
    const none = replay.node.ply >= depth ? t("explorer.too_deep", { depth }) : t("explorer.none");
    const [first, second] = [0, 1].map((seat) => h("span", {}, t(seat ? "explorer.second" : "explorer.first")));
    const results = h("span", { class: "sides" }, first, second);
    const labels = [h("span", {}, t("explorer.move")), h("span", {}, t("explorer.matches")), results];
    return [
      !moves.length && h("p", { class: "quiet", role: "status" }, none),
      moves.length > 0 && h("div", { class: "columns quiet", "aria-hidden": "true" }, ...labels),
      ...moves.map(moveRow),
      recent.length > 0 && h("h3", {}, t("archive.recent")),
      ...recent.map(matchRow),
      indexing && h("p", { class: "quiet" }, t("explorer.indexing")),
    ];
  }

  /** @param {PlayedFrom["moves"][number]} played */
  function moveRow({ move, matches, wins: [first, second], draws }) {
    const written = moveText(game, move);
    const parts = Object.entries({ first, draws, second }).map(([result, count]) => {
      const percent = Math.round((100 * count) / (first + draws + second));
      const part = h("span", { "data-result": result }, percent >= NARROWEST_LABEL && t("explorer.share", { percent }));
      part.style.flexGrow = String(count);
      return count > 0 && part;
    });
    const summary = t("explorer.row", { move: written, count: matches, first, draws, second });
    const row = h(
      "button",
      { class: "columns", "aria-label": summary, title: summary, onclick: () => isStale() || bench.play(move) },
      h("strong", {}, written),
      h("span", {}, matches.toLocaleString(document.documentElement.lang)),
      h("span", { class: "results" }, ...parts),
    );
    row.onpointerenter = row.onfocus = () => point(move);
    row.onpointerleave = row.onblur = () => point(null);
    return row;
  }

  /** @param {PlayedFrom["recent"][number]} played */
  function matchRow({ ply, move, match }) {
    const { players, outcome } = match;
    const [first, second] = players.map((each) => h("bdi", {}, bareName(each)));
    const facts = [moveText(game, move), outcomeText(outcome, { seat: null, players }).headline, dateText(match)];
    const names = h("span", {}, first, " – ", second);
    return h("a", { href: `#/replay/${match.match}/${ply}` }, names, h("span", { class: "quiet" }, facts.join(" · ")));
  }

  /** @param {string | null} move */
  function point(move) {
    pointedAt = move;
    // A row may lose the focus while the screen is being drawn.
    queueMicrotask(bench.refresh);
  }

  function render() {
    if (!isOpen || !isStale()) return;
    pointedAt = null;
    setAttributes(element, { "aria-busy": "true" });
    void ask();
  }

  /** @param {boolean} open */
  function toggled(open) {
    isOpen = open;
    if (open) void ask();
  }

  session.changed.on(render, signal);
  return {
    panel: { label: t("explorer.title"), element, key: "x", toggled },
    render,
    shapes: () => (isOpen && pointedAt && !isStale() ? [shapeOf(pointedAt, "B", true)] : []),
  };
}
