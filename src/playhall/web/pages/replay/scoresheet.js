import { fill, h, setAttributes } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { moveText, playerName } from "../../text/wording.js";
import { SIGNS } from "./review.js";

/**
 * The match's moves, each a way to its position, with comments and the line being tried set in among them.
 * @param {import("./replay.js").Replay} replay
 */
export function scoresheet(replay) {
  const { game } = replay.record;
  const element = h("div", { class: "moves scoresheet", role: "group", tabindex: 0, "aria-label": t("moves.label") });
  /** @type {HTMLElement[]} */
  let cells = [];
  const sideLine = h("div", { class: "side-line" });
  /** @type {import("./replay.js").Replay["line"] | null} */
  let shownLine = null;
  /** @type {Element | undefined} */
  let current;

  if (replay.byMove) listMoves();
  new ResizeObserver(reveal).observe(element);

  function show() {
    const { index, depth, line, byMove } = replay;
    if (!byMove) return showRound();
    if (line !== shownLine) setLine();
    current?.removeAttribute("aria-current");
    current = depth ? sideLine.children[depth - 1] : cells[index - 1];
    current?.setAttribute("aria-current", "step");
    reveal();
  }

  /** @param {import("./review.js").Judgement[]} judged */
  function annotate(judged) {
    cells.forEach((cell, index) => {
      const mark = judged[index]?.mark ?? null;
      if (mark === (cell.dataset.mark ?? null)) return;
      const words = mark && t(`review.${mark}`);
      setAttributes(cell, { "data-mark": mark, title: words });
      const sign = mark && h("b", { role: "img", "aria-label": words }, SIGNS[mark]);
      fill(cell, moveText(game, replay.record.moves[index].move), sign);
    });
  }

  function listMoves() {
    const { record, frames } = replay;
    /** @type {HTMLElement[]} */
    const rounds = [];
    cells = record.moves.map(({ seat, move }, index) => {
      if (index === 0 || seat <= record.moves[index - 1].seat) rounds.push(h("li"));
      const cell = h("button", { tabindex: -1, onclick: () => replay.goTo(index + 1) }, moveText(game, move));
      const { comment } = frames[index + 1];
      cell.style.gridColumn = String(seat + 2);
      rounds.at(-1)?.append(cell, comment ? remark(comment) : " ");
      return cell;
    });
    element.style.setProperty("--seats", String(record.players.length));
    element.classList.toggle("with-moves", rounds.length > 0);
    const list = rounds.length ? h("ol", {}, ...rounds) : h("p", { class: "quiet" }, t("replay.no_moves"));
    fill(element, frames[0].comment && remark(frames[0].comment), list);
  }

  /** Under the round of the move that it replaces. */
  function setLine() {
    const { from, trials } = (shownLine = replay.line);
    const buttons = trials.map(({ played }, index) =>
      h("button", { tabindex: -1, onclick: () => replay.goTo(from, index + 1) }, moveText(game, played.move)),
    );
    fill(sideLine, ...buttons);
    if (trials.length) ((cells[from] ?? cells.at(-1))?.parentElement ?? element).append(sideLine);
  }

  /** Thousands of orders would make no list worth reading, so only the round on show has its own. */
  function showRound() {
    const { latest, record } = replay;
    const orders = latest.flatMap(({ seat, move }) => [
      h("dt", {}, h("bdi", {}, playerName(record.players[seat]))),
      h("dd", {}, move),
    ]);
    fill(element, h("dl", {}, ...orders));
  }

  /** Scrolls the list alone: `scrollIntoView` would move the page too. */
  function reveal() {
    const list = element.getBoundingClientRect();
    const cell = current?.getBoundingClientRect();
    if (!cell) element.scrollTo(0, 0);
    else if (cell.top < list.top || cell.bottom > list.bottom - cell.height)
      element.scrollBy(0, cell.top - list.top - (list.height - cell.height) / 2);
  }
  return { element, show, annotate };
}

/** @param {string} text */
function remark(text) {
  return h("p", { class: "comment", dir: "auto" }, text);
}
