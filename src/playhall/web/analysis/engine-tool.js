/** The engine on the analysis board: its switch, its best lines, the evaluation bar and an arrow for the best move. */
import { announce } from "../dom/announcer.js";
import { fill, h, setAttributes, setText } from "../dom/build.js";
import { withName } from "./with-name.js";
import { t } from "../text/language.js";
import { moveText, playerName, refusalText } from "../text/wording.js";
import { analyse, BestLines, canAnalyse } from "./best-lines.js";
import { shapeOf } from "./shapes.js";
/** @import { BestLine } from "./best-lines.js" */

const ROWS = 3;

/** @type {import("../pages/replay/tools.js").ToolMaker} */
export function engineTool({ session, replay, review, signal, refresh, side }) {
  const { record } = replay;
  if (!canAnalyse(record.game)) return null;
  const best = new BestLines((moves, step) => analyse(session, record, moves, `step=${step}`));
  const toggle = h("button", { class: "switch", role: "switch", onclick: () => flick() }, t("engine.title"));
  const reading = h("p", { class: "quiet" });
  const rows = Array.from({ length: ROWS }, () => lineRow(record.game, playLine));
  const list = h("div", { role: "group", "aria-label": t("engine.lines") }, ...rows.map(({ element }) => element));
  const problem = h("p", { class: "problem" });
  const again = h("button", { class: "button small", onclick: () => retry() }, t("out.again"));
  const refusal = h("div", { class: "refusal" }, problem, again);
  const strip = h("div", { class: "engine" }, h("div", { class: "head" }, toggle, reading), list, refusal);
  const bar = h("div", { class: "evaluation-bar", "aria-hidden": "true" }, h("div"));
  let isOn = false;
  /** @type {import("./tree.js").MoveNode | null} The one that `best` is about. */
  let followed = null;
  /** The first seat's. It stays while the next position's is awaited, so that the bar does not flicker. */
  let share = 0.5;

  best.changed.on(() => {
    refresh();
    const [first] = best.lines;
    if (best.refusal) announce(refusalText(best.refusal));
    else if (first && !best.working)
      announce(t("engine.said", { move: moveText(record.game, first.moves[0]), chances: chancesText(first.chance) }));
  }, signal);
  signal.addEventListener("abort", () => best.stop());

  function flick() {
    withName(session, t("engine.title"), () => {
      isOn = !isOn;
      refresh();
    });
  }

  function retry() {
    followed = null;
    toggle.focus();
    refresh();
  }

  /** Adds the moves to the tree, and goes to the last. @param {string[]} moves */
  async function playLine(moves) {
    const path = [...replay.path, ...moves];
    if (list.contains(document.activeElement)) toggle.focus({ preventScroll: true });
    await replay.play(moves[0], moves.slice(1));
    const last = replay.tree.at(path);
    if (last && last !== replay.node && last.ancestry.includes(replay.node)) await replay.show(last);
  }

  /** @param {number} chance */
  function chancesText(chance) {
    const percent = Math.round(100 * Math.max(chance, 1 - chance));
    const name = playerName(record.players[chance > 0.5 ? 0 : 1]);
    return percent < 55 ? t("review.even") : t("review.ahead", { name, percent });
  }

  function render() {
    const isShown = isOn && !review.practising;
    const isOver = !replay.moment.legal.length;
    const wanted = isShown && !isOver ? replay.node : null;
    if (wanted !== followed) {
      followed = wanted;
      if (wanted) void best.follow(wanted.path);
      else best.stop();
    }
    const [first] = best.lines;
    const winners = isOver ? replay.outcome?.winners : undefined;
    share = winners ? (winners.length ? 1 - winners[0] : 0.5) : (first?.chance ?? share);
    const isRefused = Boolean(best.refusal) && !first;
    setAttributes(strip, { hidden: review.practising, "data-working": best.working });
    setAttributes(toggle, { "aria-checked": String(isOn), "aria-keyshortcuts": "L" });
    setAttributes(bar, { hidden: !isShown || isRefused });
    bar.style.setProperty("--share", String(side() ? 1 - share : share));
    setText(reading, !isShown || isRefused ? "" : isOver ? t("engine.over") : readingText(first));
    setAttributes(list, { hidden: !isShown || isRefused });
    rows.forEach((row, number) => row.show(best.lines[number]));
    setAttributes(refusal, { hidden: !isRefused });
    setText(problem, best.refusal ? refusalText(best.refusal) : "");
    again.hidden = best.working;
  }

  /** @param {BestLine | undefined} line */
  function readingText(line) {
    return line ? `${chancesText(line.chance)} · ${t("engine.depth", { depth: line.depth })}` : t("engine.thinking");
  }

  return {
    strip,
    beside: bar,
    render,
    shapes: () => (replay.pending ? [] : best.lines.slice(0, 1).map(({ moves }) => shapeOf(moves[0], "B"))),
    keys: () => ({ l: { label: t("engine.key"), act: () => review.practising || flick() } }),
  };
}

/**
 * A line's score and its moves. The buttons stay as the line deepens, so that none vanishes in mid-click.
 * @param {string} game @param {(moves: string[]) => unknown} play
 */
function lineRow(game, play) {
  const score = h("b");
  const moves = h("div", { class: "plies" });
  const element = h("div", { class: "best-line" }, score, moves);

  /** @param {BestLine | undefined} line */
  function show(line) {
    setText(score, line ? scoreText(line) : "");
    if (!line) return fill(moves);
    while (moves.children.length > line.moves.length) moves.lastElementChild?.remove();
    line.moves.forEach((move, ply) => {
      // The keyboard takes a line's first move, and finds the next at the top of the new lines.
      const button =
        moves.querySelectorAll("button")[ply] ?? moves.appendChild(h("button", { tabindex: ply ? -1 : 0 }));
      setText(button, moveText(game, move));
      button.onclick = () => play(line.moves.slice(0, ply + 1));
    });
  }
  return { element, show };
}

/** For the first seat. @param {BestLine} line */
function scoreText({ lead, chance }) {
  if (lead === null) return chance > 0.5 ? "1–0" : "0–1";
  return lead.toLocaleString(document.documentElement.lang, {
    signDisplay: "exceptZero",
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
}
