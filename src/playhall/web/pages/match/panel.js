import { h, setText } from "../../dom/build.js";
import { ButtonRow } from "../../dom/button-row.js";
import { askToConfirm } from "../../dom/dialog.js";
import { icon } from "../../dom/icons.js";
import { stakesText } from "../../ratings/marks.js";
import { LESSONS } from "../../rules/lessons.js";
import { t } from "../../text/language.js";
import { gameName, timeControlText } from "../../text/wording.js";
import { tournamentLine } from "../../tournaments/match-line.js";
import { continuation } from "../continuation.js";
import { heading } from "../page.js";
import { actionsFor } from "./actions.js";
import { confirmationBox } from "./confirmation-box.js";
import { MoveList } from "./move-list.js";
import { promptFor } from "./prompt.js";
import { slowBox } from "./slow-box.js";
import { statusOf } from "./status.js";

const REMARK_MS = 6000;

/**
 * Beside the board: what is going on, what can be done about it, and the moves so far.
 * @param {import("../../hall/session.js").Session} session
 * @param {import("../../hall/match.js").Match} match
 * @param {import("../../boards/board.js").Board} board
 * @param {object} aids
 * @param {import("./hint.js").Hint} aids.hint
 * @param {import("./premove.js").Premove} aids.premove
 * @param {import("./confirmation.js").Confirmation} aids.confirmation
 */
export function panel(session, match, board, { hint, premove, confirmation }) {
  const moves = new MoveList(match.info.game);
  const headlineText = h("h2", { tabindex: -1 });
  const detailText = h("p");
  const expected = continuation(match.info.game);
  const confirming = confirmationBox(confirmation, match.info.game, rescueFocus);
  const slow = slowBox(session, match, rescueFocus);
  const status = h(
    "div",
    { class: "status" },
    headlineText,
    detailText,
    expected.element,
    slow.element,
    confirming.element,
  );
  const handOver = new ButtonRow(rescueFocus);
  const promptText = h("p");
  const answers = new ButtonRow(rescueFocus);
  const promptBox = h("div", { class: "prompt" }, promptText, answers.element);
  const actions = new ButtonRow(rescueFocus);
  /** @type {{text: string, moment: string, until: number} | null} */
  let lastRemark = null;
  /** @type {HTMLDialogElement | null} */
  let question = null;

  handOver.element.classList.add("hand-over-button");
  const tournament = tournamentLine(session, match);
  const { game, clock, days } = match.info;
  const terms = h("span", { class: "quiet" });
  const title = h(
    "div",
    { class: "title" },
    heading(gameName(game)),
    terms,
    LESSONS.has(game) && h("a", { class: "rules-link", href: `#/rules/${game}` }, icon("book"), t("match.rules")),
  );
  actions.element.classList.add("actions");
  const parts = [title, tournament.element, board.aside ?? moves.element, status, promptBox, actions.element];
  const element = h("section", { class: "card panel" }, ...parts);

  function render() {
    const stakes = stakesText(match.info);
    setText(terms, [timeControlText(clock, days), stakes].filter(Boolean).join(" · "));
    terms.classList.toggle("below", Boolean(stakes));
    const reachable = session.online && !session.stalled;
    const { headline, detail, tone } = statusOf(match, session, board);
    const remarked = currentRemark();
    tournament.render();
    setText(headlineText, headline);
    setText(detailText, remarked ?? hint.text ?? (reachable ? premove.text : null) ?? detail);
    detailText.classList.toggle("problem", remarked !== null);
    expected.show(remarked === null ? hint.line : []);
    status.dataset.tone = tone;
    confirming.render();
    slow.render();

    const prompt = reachable ? promptFor(match) : null;
    setText(promptText, prompt?.text ?? "");
    answers.show(prompt?.choices ?? []);
    promptBox.hidden = !prompt;
    actions.show([...hint.choices(reachable), ...actionsFor(match, reachable, askToResign), ...tournament.choices()]);
    if (!board.aside)
      moves.show(match.info.moves, match.info.players.length, match.pending?.move ?? null, match.info.seat);
    if (match.state.status === "over") closeQuestion();
  }

  /**
   * Shows a refusal or a hint for a while, or until the match moves on.
   * @param {string} text
   */
  function remark(text) {
    lastRemark = { text, moment: moment(), until: performance.now() + REMARK_MS };
    render();
  }

  /** @param {import("../../dom/button-row.js").Choice | null} choice */
  function offerHandOver(choice) {
    handOver.show(choice ? [choice] : []);
    if (!choice) handOver.element.remove();
    else if (!handOver.element.isConnected) status.append(handOver.element);
  }

  function isPrompting() {
    return !promptBox.hidden;
  }

  function takeFocus() {
    headlineText.focus({ preventScroll: true });
  }

  function closeQuestion() {
    question?.close();
    question = null;
  }

  function moment() {
    const { state, pending } = match;
    return `${state.status} ${state.ply} ${pending?.move}`;
  }

  function currentRemark() {
    if (lastRemark?.moment !== moment() || performance.now() > lastRemark.until) lastRemark = null;
    return lastRemark?.text ?? null;
  }

  function askToResign() {
    const words = { title: t("resign.title"), text: t("resign.text"), yes: t("action.resign") };
    question = askToConfirm(words, () => match.send("resign"));
  }

  function rescueFocus() {
    if (match.state.status === "playing") board.takeFocus();
    else takeFocus();
  }
  return { element, render, isPrompting, offerHandOver, remark, takeFocus, closeQuestion };
}
