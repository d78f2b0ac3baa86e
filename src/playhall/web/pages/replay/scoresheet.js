import { SIGNS, signsOf } from "../../analysis/marks.js";
import { readComment } from "../../analysis/shapes.js";
import { fill, h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { moveText, playerName } from "../../text/wording.js";
/** @import { MoveNode } from "../../analysis/tree.js" */

/** Within a variation, another of at most so many moves is set in brackets, and not on a line of its own. */
const BRACKETED = 6;

/**
 * The main line in columns, each move a way to its position, with comments and variations set in among them.
 * @param {import("../../analysis/replay.js").Replay} replay
 */
export function scoresheet(replay) {
  const { record, tree } = replay;
  const element = h("div", { class: "moves scoresheet", role: "group", tabindex: 0, "aria-label": t("moves.label") });
  const list = h("ol");
  /** @type {Map<MoveNode, HTMLElement>} */
  const cells = new Map();
  /** @type {WeakMap<EventTarget, MoveNode>} */
  const nodes = new WeakMap();
  /** @type {Map<MoveNode, {row: HTMLElement, content: string}>} By its first move. An edit builds only its own row. */
  let rows = new Map();
  /** @type {import("./review.js").Judgement[]} */
  let judged = [];
  let shownVersion = -1;
  /** @type {Element | undefined} */
  let current;

  element.style.setProperty("--seats", String(record.players.length));
  element.onclick = (event) => {
    const node = nodeAt(event);
    if (node) void replay.show(node);
  };
  new ResizeObserver(reveal).observe(element);

  /** The move that an event happened on. @param {Event} event */
  function nodeAt({ target }) {
    return nodes.get((target instanceof Element && target.closest("button")) || element);
  }

  function show() {
    if (!replay.byMove) return showRound();
    if (tree.version !== shownVersion) listMoves();
    current?.removeAttribute("aria-current");
    current = cells.get(replay.node);
    current?.setAttribute("aria-current", "step");
    reveal();
  }

  /** @param {import("./review.js").Judgement[]} judgements */
  function annotate(judgements) {
    judged = judgements;
    shownVersion = -1;
    show();
  }

  /** @param {MoveNode} node */
  function markOf(node) {
    return (replay.wasPlayed(node) && judged[node.ply - 1]?.mark) || null;
  }

  function listMoves() {
    shownVersion = tree.version;
    /** @type {MoveNode[][]} */
    const rounds = [];
    for (const node of tree.root.onward.slice(1)) (rounds[node.round - 1] ??= []).push(node);
    const former = rows;
    rows = new Map();
    rounds.forEach((round, index) => {
      const shown = round.flatMap((node) => [node, ...alternatives(node).flatMap(({ subtree }) => subtree)]);
      const content = JSON.stringify(shown.map((node) => summary(node)));
      const kept = former.get(round[0]);
      const same = kept?.content === content && shown.every((node) => kept.row.contains(cells.get(node) ?? null));
      const row = same ? kept.row : h("li", {}, ...round.flatMap(mainMove));
      rows.set(round[0], { row, content });
      if (!same) kept?.row.remove();
      if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
    });
    while (list.children.length > rounds.length) list.lastChild?.remove();
    element.classList.toggle("with-moves", rounds.length > 0);
    const empty = h("p", { class: "quiet" }, t(replay.isMatch ? "replay.no_moves" : "analysis.no_moves"));
    for (const child of [...element.children]) if (child !== list || !rounds.length) child.remove();
    if (!element.contains(list)) element.append(rounds.length ? list : empty);
    element.prepend(...remark("p", tree.root.comment));
  }

  /** All that shows of a move. @param {MoveNode} node */
  function summary(node) {
    const { move, marks, before, comment, parent } = node;
    return [move, marks, before, comment, markOf(node), parent?.children.length, node.children.length > 0];
  }

  /** @param {MoveNode} node */
  function mainMove(node) {
    const button = cell(node);
    button.style.gridColumn = String(node.seat + 2);
    const lines = alternatives(node).map((first) => h("div", { class: "side-line" }, ...variation(first)));
    return [...remark("p", node.before), button, " ", ...remark("p", node.comment), ...lines];
  }

  /** @param {MoveNode} first @returns {(HTMLElement | string)[]} */
  function variation(first) {
    let interrupted = true;
    return first.onward.flatMap((node) => {
      const button = cell(node);
      const opens = node.seat === 0;
      if (opens || interrupted) button.dataset.number = `${node.round}${opens ? "." : "…"}`;
      const others = alternatives(node);
      const brief = others.length === 1 && others[0].subtree.length <= BRACKETED;
      const lines = others.map((each) =>
        brief
          ? h("span", { class: "bracketed" }, ...variation(each))
          : h("div", { class: "branch" }, ...variation(each)),
      );
      const after = [...remark("span", node.comment), ...lines];
      interrupted = after.length > 0;
      return [...remark("span", node.before), button, ...after];
    });
  }

  /** @param {MoveNode} node */
  function cell(node) {
    const mark = markOf(node);
    const words = mark && t(`review.${mark}`);
    const played = replay.wasPlayed(node);
    const own = signsOf(node.marks);
    const button = h(
      "button",
      { tabindex: -1, "data-mark": mark, title: words, "data-origin": replay.isMatch && (played ? "match" : "added") },
      moveText(record.game, played ? record.moves[node.ply - 1].move : node.move),
      ...own.map(({ sign, name }) => h("b", { role: "img", "aria-label": name, title: name, "data-sign": sign }, sign)),
      mark && !own.length && h("b", { role: "img", "aria-label": words }, SIGNS[mark]),
    );
    cells.set(node, button);
    nodes.set(button, node);
    return button;
  }

  /** Thousands of orders would make no list worth reading, so only the round on show has its own. */
  function showRound() {
    const orders = replay.latest.flatMap(({ seat, move }) => [
      h("dt", {}, h("bdi", {}, playerName(record.players[seat]))),
      h("dd", {}, move),
    ]);
    fill(element, h("dl", {}, ...orders));
  }

  /** Scrolls the list alone: `scrollIntoView` would move the page too. */
  function reveal() {
    const box = element.getBoundingClientRect();
    const place = current?.getBoundingClientRect();
    if (!place) element.scrollTo(0, 0);
    else if (place.top < box.top || place.bottom > box.bottom - place.height)
      element.scrollBy(0, place.top - box.top - (box.height - place.height) / 2);
  }
  return { element, show, annotate, nodeAt };
}

/** The lines that might have been played instead, which are listed after the first. @param {MoveNode} node */
function alternatives(node) {
  const [main, ...others] = node.parent?.children ?? [];
  return node === main ? others : [];
}

/** @param {"p" | "span"} tag @param {string} comment */
function remark(tag, comment) {
  const { text } = readComment(comment);
  return text ? [h(tag, { class: "comment", dir: "auto" }, text)] : [];
}
