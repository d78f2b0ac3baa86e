/** "Learn from your mistakes": at each mistake of one side, the reader looks for a better move. */
import { announce } from "../dom/announcer.js";
import { h } from "../dom/build.js";
import { ButtonRow } from "../dom/button-row.js";
import { asRefusal } from "../hall/protocol.js";
import { SIGNS } from "./marks.js";
import { t } from "../text/language.js";
import { moveText, playerName, refusalText } from "../text/wording.js";
import { analyse, canAnalyse } from "./best-lines.js";
import { Mistakes } from "./mistakes.js";
import { shapeOf } from "./shapes.js";
/** @import { Choice } from "../dom/button-row.js" */
/** @import { Caption } from "../pages/replay/caption.js" */

/** @type {import("../pages/replay/tools.js").ToolMaker} */
export function mistakesTool({ session, replay, review, board, refresh, remark, side, turnTo, unfold }) {
  const { record } = replay;
  if (!replay.isMatch || !canAnalyse(record.game)) return null;
  const written = (/** @type {string} */ move) => moveText(record.game, move);
  const focusButtons = () => buttons.element.querySelector("button")?.focus({ preventScroll: true });
  const buttons = new ButtonRow(focusButtons);
  const strip = h("div", { class: "mistakes", role: "group", "aria-label": t("mistakes.title") }, buttons.element);
  const offer = { label: t("mistakes.title"), act: () => begin(side()) };
  const inReview = h("button", { class: "button small primary learn", onclick: offer.act }, offer.label);
  /** @type {Mistakes | null} */
  let mistakes = null;
  /** @type {Caption | null} What is said of the latest try, or of the solution. */
  let verdict = null;
  /** Goes up whenever a try that the hall is still judging would no longer matter. */
  let turn = 0;

  const isInPlace = () => replay.node === replay.line[mistakes?.current?.index ?? -1];
  const isAsking = () => isInPlace() && !mistakes?.result;

  /** @param {number} seat */
  function begin(seat) {
    mistakes = new Mistakes(review.judged, seat);
    review.practising = true;
    unfold(null);
    turnTo(seat);
    pose();
    focusButtons();
    board.scrollIntoView({ block: "nearest" });
  }

  function end() {
    mistakes = null;
    review.practising = false;
    pose();
    /** @type {HTMLElement | null} */ (strip.parentElement?.querySelector(".status h2") ?? null)?.focus({
      preventScroll: true,
    });
  }

  function next() {
    mistakes?.next();
    pose();
  }

  function pose() {
    turn++;
    verdict = null;
    if (mistakes?.current) replay.goTo(mistakes.current.index);
    else void replay.show(replay.node);
  }

  function reveal() {
    if (!mistakes?.current) return;
    const { better, line } = mistakes.current;
    pose();
    mistakes.reveal();
    verdict = { headline: t("review.is_better", { better: written(better) }), detail: "", tone: "trying", line };
    void replay.play(better, line.slice(1));
  }

  /** Only a good try goes into the tree. @param {Mistakes} asked @param {string} move */
  async function judge(asked, move) {
    const { node } = replay;
    const { move: played, better } = asked.all[asked.at];
    const own = ++turn;
    let isGood = move === better;
    if (!isGood && move !== played) {
      verdict = { headline: t("mistakes.judging"), detail: "", tone: "calm" };
      replay.pending = move;
      replay.changed.emit(null);
      const answer = await analyse(session, record, [...node.path, move], "judge=true").catch(asRefusal);
      if (own !== turn) return;
      verdict = null;
      if (replay.node !== node) return refresh();
      if ("reason" in answer) return replay.show(node).then(() => remark(refusalText(answer)));
      isGood = !answer.mark;
    }
    const names = { move: written(move), better: written(better) };
    if (isGood) {
      asked.solve();
      const detail = t(move === better ? "mistakes.best" : "mistakes.as_good", names);
      verdict = { headline: t("mistakes.good"), detail, tone: "trying" };
      return replay.play(move);
    }
    asked.miss();
    const headline = t(move === played ? "mistakes.same" : "mistakes.bad", names);
    verdict = { headline, detail: t("mistakes.try_again"), tone: "mistake" };
    if (replay.pending) return replay.show(node);
    refresh();
    announce(`${headline}. ${verdict.detail}`);
  }

  /** @returns {Caption | null} */
  function caption() {
    if (!mistakes) return null;
    const { current, all, at, result, seat } = mistakes;
    if (!current) return summary(mistakes, playerName(record.players[seat]));
    if (verdict && (result || isInPlace())) return verdict;
    const headline = t("mistakes.number", { number: at + 1, total: all.length });
    if (!isInPlace())
      return { headline, detail: t("mistakes.away"), tone: "calm", offer: { label: t("mistakes.back"), act: pose } };
    const move = written(current.move) + SIGNS[current.mark];
    return {
      headline,
      detail: t("mistakes.ask", { name: playerName(record.players[seat]), move }),
      tone: current.mark,
    };
  }

  /** @param {Mistakes} asked @returns {Choice[]} */
  function stepsOf({ current, result, all, seat }) {
    const stop = { label: t("replay.close"), act: end };
    if (result) return [{ label: t("mistakes.next"), primary: true, act: next }, stop];
    if (current)
      return [{ label: t("mistakes.solution"), act: reveal }, { label: t("mistakes.skip"), act: next }, stop];
    const again = all.length ? [{ label: t("mistakes.again"), act: () => begin(seat) }] : [];
    return [...again, { label: t("mistakes.other_side"), act: () => begin(1 - seat) }, stop];
  }

  return {
    strip,
    inReview,
    caption,
    render() {
      const isOffered = !mistakes && review.complete && review.judged.some(({ mark }) => mark);
      strip.hidden = !mistakes && !isOffered;
      inReview.hidden = !isOffered;
      strip.closest("replay-table")?.classList.toggle("practising", Boolean(mistakes));
      buttons.show(mistakes ? stepsOf(mistakes) : [offer]);
    },
    shapes: () => (mistakes?.current && isAsking() && !replay.pending ? [shapeOf(mistakes.current.move, "R")] : []),
    veto(move) {
      if (!mistakes || !isAsking()) return false;
      void judge(mistakes, move);
      return true;
    },
    keys: () => Object.fromEntries(mistakes?.current ? [["n", { label: t("mistakes.key"), act: next }]] : []),
  };
}

/** @param {Mistakes} mistakes @param {string} name @returns {Caption} */
function summary(mistakes, name) {
  const total = mistakes.all.length;
  if (!total) return { headline: t("review.flawless"), detail: t("mistakes.none", { name }), tone: "over" };
  const [first, later, shown, skipped] = /** @type {const} */ (["first", "later", "shown", "skipped"]).map((result) =>
    mistakes.count(result),
  );
  const headline = t("mistakes.summary", { found: first + later, total });
  return { headline, detail: t("mistakes.counts", { first, shown, skipped }), tone: "over" };
}
