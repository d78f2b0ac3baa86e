import { go } from "../../device/address.js";
import { h, setAttributes, setText } from "../../dom/build.js";
import { ButtonRow } from "../../dom/button-row.js";
import { problemLine } from "../../dom/lines.js";
import { patch } from "../../dom/patch.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { attempt } from "../../forms/attempt.js";
import { t } from "../../text/language.js";
import { boardsOf, isGame, publishedRounds } from "./boards.js";
import { nextStep } from "./next-step.js";
import { ResultSheet } from "./result-sheet.js";
import { queueOf, unsavedNotice } from "./unsaved.js";
import { loadSides } from "./sides.js";
import { SwapSheet } from "./swap-sheet.js";
/** @import { Choice } from "../../dom/button-row.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */
/** @import { Step } from "./next-step.js" */

/** @type {import("./tabs.js").Tab} */
export function roundsTab(tournament, until) {
  return new RoundsTab(tournament, until);
}

/** The next step, and under it a draft or a round's results. */
class RoundsTab {
  /** @type {number | null} A round that the arbiter has turned to, in place of the latest. */
  #turnedTo = null;
  #swapping = false;
  /** Whether the focus goes to the results, once the round that this arbiter has started arrives. */
  #owesFocus = false;
  #text = h("p", { role: "status" });
  #button = h("button", { class: "button primary large", onclick: (event) => event.detail > 1 || this.#advance() });
  #problem = problemLine();
  #notices = h("div", { class: "stack" });
  #chips = h("div", { class: "chips", role: "group", "aria-label": t("desk.tab.rounds") });
  #tools = new ButtonRow(() => this.#button.focus());

  /** @param {Tournament} tournament @param {AbortSignal} until */
  constructor(tournament, until) {
    this.tournament = tournament;
    this.queue = queueOf(tournament);
    this.results = new ResultSheet(tournament, this.queue, () => this.#button.focus());
    this.swaps = new SwapSheet(tournament, (entrants) => this.#try(() => this.#revise("swap_entrants", { entrants })));
    const step = h("div", { class: "next-step" }, this.#text, this.#button);
    const top = h("div", { class: "title-row" }, this.#chips, this.#tools.element);
    this.sheets = h("section", { class: "card stack" }, top, this.results.element, this.swaps.element);
    const now = h("section", { class: "card stack" }, step, this.#notices, this.#problem);
    this.element = h("div", { class: "desk-rounds stack" }, now, this.sheets);
    this.element.addEventListener("keydown", (event) => this.results.element.hidden || this.results.press(event));
    this.queue.changed.on(() => this.render(), until);
    loadSides(tournament).then(() => this.render());
  }

  get #missing() {
    const { boards, state, allBoardsOpen } = this.tournament;
    const due = boards.filter((board) => isGame(board) && (allBoardsOpen || board.round <= state.round));
    return due.filter(({ board }) => !this.queue.shownAt(board));
  }

  get #draft() {
    const { draft, over } = this.tournament;
    return draft?.pairs && !over ? { ...draft, pairs: draft.pairs } : null;
  }

  get #round() {
    const turnedTo = publishedRounds(this.tournament).find((round) => round === this.#turnedTo);
    return turnedTo ?? this.#draft?.round ?? this.tournament.state.round;
  }

  render() {
    const count = this.#missing.length;
    const { step, round } = nextStep(this.tournament, count);
    const held = step === "wait" || (step !== "results" && this.queue.waiting.length > 0);
    setText(this.#text, t(`desk.step.${step}.text`, { round, count }));
    setText(this.#button, t(`desk.step.${step}`, { round }));
    setAttributes(this.#button, { "aria-disabled": held && "true" });
    patch(this.#notices, unsavedNotice(this.tournament), this.#draftNotice(), this.#offerToPairAgain());
    this.#renderRound();
    if (this.#owesFocus && step === "results") {
      this.#owesFocus = false;
      this.results.takeFocus();
    }
  }

  #renderRound() {
    const [round, draft] = [this.#round, this.#draft];
    const drafted = draft?.round === round;
    const numbers = [...publishedRounds(this.tournament), ...(draft ? [draft.round] : [])];
    const chips = numbers.map((number) => {
      const [label, onclick] = [t("round.name", { round: number }), () => this.#turnTo(number)];
      const attributes = { class: "chip", "aria-label": label, "aria-current": number === round && "true", onclick };
      return h("button", attributes, number === round ? label : String(number));
    });
    const swappable = boardsOf(this.tournament, round).filter(({ result, reason }) => !result || reason === "bye");
    const latest = round === this.tournament.state.round && !draft && !this.tournament.over;
    const maySwap = latest && swappable.some(isGame);
    this.#swapping &&= maySwap;
    patch(this.#chips, ...chips);
    this.#tools.show(drafted ? [this.#dropDraft()] : this.#roundTools(round, latest, maySwap));
    this.sheets.hidden = !round;
    this.results.element.hidden = drafted || this.#swapping;
    this.swaps.element.hidden = !this.results.element.hidden;
    const drawn = draft?.pairs.map((players, index) => ({ table: index + 1, players }));
    if (this.results.element.hidden) this.swaps.render(round, drafted ? drawn : swappable);
    else this.results.render(round);
  }

  /** @param {number | null} round */
  #turnTo(round) {
    this.#turnedTo = round;
    this.#swapping = false;
    this.render();
  }

  /** @param {number} round @param {boolean} latest @param {boolean} maySwap @returns {Choice[]} */
  #roundTools(round, latest, maySwap) {
    const { id, allBoardsOpen } = this.tournament;
    const toggleSwapping = () => {
      this.#swapping = !this.#swapping;
      this.render();
    };
    const untouched = boardsOf(this.tournament, round).every(
      (each) => !isGame(each) || !this.queue.shownAt(each.board),
    );
    const choices = [
      { label: t("desk.print_pairings"), act: () => go(`/tournament/${id}/print/pairings/${round}`) },
      maySwap && { label: t(this.#swapping ? "desk.swap.done" : "desk.swap"), act: toggleSwapping },
      latest && untouched && !allBoardsOpen && { label: t("desk.take_back"), act: () => this.#askToTakeBack(round) },
    ];
    return choices.flatMap((choice) => choice || []);
  }

  #dropDraft() {
    return { label: t("desk.drop_draft"), act: () => this.#try(() => this.#revise("take_back_round")) };
  }

  /** @param {number} round */
  #askToTakeBack(round) {
    const { revision } = this.tournament.state;
    const submit = () => this.tournament.send("take_back_round", { revision });
    actionDialog(
      { title: t("desk.take_back.title", { round }), action: t("desk.take_back"), tone: "danger", submit },
      h("p", {}, t("desk.take_back.text")),
    );
  }

  #draftNotice() {
    return this.#draft?.redrawn && h("p", { class: "desk-notice" }, t("desk.redrawn"));
  }

  #offerToPairAgain() {
    const { may_pair_again, round } = this.tournament.state;
    const pairAgain = async () => {
      await this.#revise("take_back_round");
      this.#turnTo(null);
      await this.tournament.send("draft_round");
    };
    return (
      may_pair_again &&
      h(
        "div",
        { class: "desk-notice title-row", "data-key": "pair-again" },
        h("p", {}, t("desk.pair_again.text", { round })),
        h("button", { class: "button", onclick: () => this.#try(pairAgain) }, t("desk.pair_again", { round })),
      )
    );
  }

  #advance() {
    if (this.#button.hasAttribute("aria-disabled")) return;
    const { tournament } = this;
    const missing = this.#missing;
    const { step, round } = nextStep(tournament, missing.length);
    const address = `/tournament/${tournament.id}`;
    this.#owesFocus = step === "publish" || step === "start" || step === "results";
    this.#turnTo(step === "results" ? Math.min(...missing.map((board) => board.round)) : null);
    /** @type {Partial<Record<Step, () => unknown>>} */
    const acts = {
      enrol: () => go(`${address}/desk/entrants`),
      pair: () => tournament.send("draft_round"),
      start: () => tournament.organise("start", { round }),
      publish: () => this.#revise("publish_round"),
      resume: () => tournament.organise("resume"),
      watch: () => go(`${address}/public`),
      finish: () => tournament.organise("finish"),
      print: () => go(`${address}/print/standings`),
    };
    this.#try(async () => acts[step]?.());
  }

  /** Sends a command that holds only for the pairings on show. @param {string} command @param {object} [fields] */
  #revise(command, fields) {
    return this.tournament.send(command, { ...fields, revision: (this.#draft ?? this.tournament.state).revision });
  }

  /** @param {() => Promise<unknown>} action */
  #try(action) {
    return attempt(this.element, this.#problem, action);
  }
}
