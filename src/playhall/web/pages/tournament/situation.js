import { go } from "../../device/address.js";
import { announce } from "../../dom/announcer.js";
import { h, setText } from "../../dom/build.js";
import { ButtonRow } from "../../dom/button-row.js";
import { problemLine } from "../../dom/lines.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { attempt } from "../../forms/attempt.js";
import { offerAccount } from "../../sign-in/account-offer.js";
import { nameForm } from "../../sign-in/name-form.js";
import { lengthText } from "../../text/duration.js";
import { t } from "../../text/language.js";
import { arenaAdvice, arenaStep } from "../../tournaments/arena.js";
import { winnerAt } from "../../tournaments/tournament.js";
import { progressText, timeTo } from "../../tournaments/words.js";
/** @import { Choice } from "../../dom/button-row.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/**
 * Where the tournament stands, what that means for the viewer, and the way in or out.
 * @param {Tournament} tournament
 */
export function situation(tournament) {
  const headline = h("h2", { tabindex: -1 });
  const adviceLine = h("p");
  const problem = problemLine();
  const buttons = new ButtonRow(() => takeFocus());
  const form = nameForm({
    action: t(tournament.state.traits.timed ? "arena.join" : "entry.enter"),
    submit: (name) => tournament.session.signIn(name).then(() => join()),
  });
  let toldStage = "";
  const element = h("div", { class: "situation" }, h("div", {}, headline, adviceLine, problem), form, buttons.element);
  // The way out takes the place of the way in, so the second half of a double click would undo the first.
  buttons.element.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });

  function render() {
    const { session, state, entered } = tournament;
    const typing = form.contains(document.activeElement);
    setText(headline, progressText(tournament));
    setText(adviceLine, advice(tournament));
    form.hidden = Boolean(session.identity) || !state.takes_entries;
    buttons.show(session.me ? choices() : []);
    if (typing && form.hidden) takeFocus();
    const stage = `${state.status} ${state.round} ${entered} ${state.traits.timed && adviceLine.textContent}`;
    if (toldStage && stage !== toldStage) announce(`${headline.textContent}. ${adviceLine.textContent}`);
    toldStage = stage;
  }

  function takeFocus() {
    headline.focus({ preventScroll: true });
  }

  /** @returns {Choice[]} */
  function choices() {
    const { state, entered, over, me, organising } = tournament;
    if (state.traits.timed) return arenaChoices();
    if (over) return [];
    if (!entered) {
      const barred = me && (me.status === "removed" || !state.traits.rejoin);
      const enter = { label: t("entry.enter"), primary: !organising, act: () => join() };
      return state.takes_entries && !barred ? [enter] : [];
    }
    const leave = !isKnockedOut(tournament) && { label: t("entry.leave"), act: () => withdraw() };
    return [toBoard(tournament), leave].flatMap((choice) => choice || []);
  }

  /** @returns {Choice[]} */
  function arenaChoices() {
    const step = arenaStep(tournament);
    const leaving = step?.command === "leave_tournament";
    const leave = () => attempt(element, problem, () => tournament.send("leave_tournament"));
    const choice = step && { label: step.label, primary: !leaving, act: leaving ? leave : join };
    return [toBoard(tournament), choice].flatMap((each) => each || []);
  }

  async function join() {
    if (tournament.state.terms.days && !(await offerAccount(tournament.session))) return;
    const refusal = await attempt(element, problem, () => tournament.send("enter_tournament"));
    if (refusal?.reason === "no_guests") problem.append(" ", h("a", { href: "#/account" }, t("account.title")));
  }

  function withdraw() {
    const { status, traits } = tournament.state;
    const submit = () => tournament.send("leave_tournament");
    if (status === "open") return attempt(element, problem, submit);
    const text = h("p", {}, t(traits.rejoin ? "entry.leave.swiss" : "entry.leave.text"));
    return actionDialog({ title: t("entry.leave.title"), action: t("entry.leave"), tone: "danger", submit }, text);
  }
  return { element, render, takeFocus };
}

/** @param {Tournament} tournament @returns {Choice | false} */
function toBoard({ session, id }) {
  const match = session.matches.current;
  return (
    match?.info.tournament === id && { label: t("entry.to_board"), primary: true, act: () => go(`/match/${match.id}`) }
  );
}

/** @param {Tournament} tournament */
function isKnockedOut({ state, ownBoards, me }) {
  return state.traits.bracket && ownBoards.some((board) => board.result && winnerAt(board) !== me?.entrant);
}

/** @param {Tournament} tournament */
function advice(tournament) {
  const { state, me, entered } = tournament;
  if (me?.disqualified) return t("advice.disqualified");
  if (state.finishing) return t("organise.finish.wait.text");
  if (tournament.over)
    return me && tournament.begun ? t("advice.rank", { rank: me.rank, count: tournament.fieldSize }) : "";
  if (state.status === "paused") return t(state.terms.days ? "advice.paused_slow" : "advice.paused");
  if (state.traits.timed) return arenaAdvice(tournament);
  if (!entered) {
    if (me) return t(me.status === "removed" ? "error.removed" : "advice.withdrawn");
    if (tournament.organising && state.status === "open") return t("advice.organiser");
    if (!state.takes_entries) return "";
    if (state.terms.days) return t("create.slow_league");
    return t(state.status === "open" ? "advice.open" : "advice.late");
  }
  if (state.terms.days) return t(state.status === "open" ? "advice.slow_league_open" : "advice.slow_league");
  if (state.traits.deadlines) {
    if (state.status === "open") return t("advice.league_open");
    const rule = t("advice.claim_rule", { time: lengthText(Math.ceil(state.terms.first_move)) });
    return state.terms.automatic ? `${t("advice.league")} ${rule}` : t("advice.league");
  }
  if (isKnockedOut(tournament)) return t("advice.knocked_out");
  const board = tournament.ownBoards.findLast(({ round }) => round === state.round);
  if (state.terms.real_boards && (!board || board.result)) return t("advice.real_boards");
  if (board?.players[1] === null) return t("advice.bye");
  if (!board || board.result) return t("advice.wait");
  const name = tournament.opponentAt(board)?.name ?? "";
  if (board.match) return t("advice.playing", { name });
  if (!board.until) return t(tournament.isOnline(board) ? "advice.wait" : "advice.real_board", { name });
  const time = timeTo(board.until);
  return tournament.session.matches.current ? t("call.busy", { time }) : t("advice.awaiting", { name, time });
}
