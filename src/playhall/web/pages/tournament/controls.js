import { h } from "../../dom/build.js";
import { ButtonRow } from "../../dom/button-row.js";
import { problemLine } from "../../dom/lines.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { attempt } from "../../forms/attempt.js";
import { t } from "../../text/language.js";
import { choiceDialog } from "./choice-dialog.js";
import { askToAdd, askWhomToMute } from "./entrant-dialogs.js";
/** @import { Choice } from "../../dom/button-row.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/**
 * The organiser's buttons for the tournament as a whole.
 * @param {Tournament} tournament @param {() => void} refuge Takes the focus from a button that goes.
 */
export function controls(tournament, refuge) {
  const problem = problemLine();

  const buttons = new ButtonRow(refuge);
  const attributes = { class: "organising", role: "group", "aria-label": t("organise.label") };
  const element = h("div", attributes, buttons.element, problem);
  // Pause takes the place of Start, so the second half of a double click would undo the first.
  element.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });

  function render() {
    const { organising, over } = tournament;
    buttons.show(organising && !over ? offered() : []);
    element.hidden = !organising || over;
  }

  /** @returns {Choice[]} */
  function offered() {
    const { status, round, pairing, standings, takes_entries, traits } = tournament.state;
    /** @param {string} action @param {Record<string, unknown>} [fields] */
    const does = (action, fields) => () => attempt(element, problem, () => tournament.organise(action, fields));
    const resting = status === "running" && !pairing && tournament.betweenRounds;
    /** @type {(Choice | false)[]} */
    const choices = [
      status === "open" && {
        label: t("organise.start"),
        icon: "play",
        primary: true,
        disabled: standings.length < 2 && !traits.timed,
        act: does("start"),
      },
      resting && {
        label: t("organise.start_round", { round: round + 1 }),
        icon: "play",
        primary: true,
        act: does("start", { round: round + 1 }),
      },
      status === "running" && { label: t("organise.pause"), icon: "pause", act: does("pause") },
      status === "paused" && { label: t("organise.resume"), icon: "play", primary: true, act: does("resume") },
      takes_entries &&
        !traits.timed &&
        !tournament.session.me?.muted && { label: t("organise.add"), act: () => askToAdd(tournament) },
      status !== "open" &&
        !tournament.session.hall.children && {
          label: t("organise.mute_someone"),
          act: () => askWhomToMute(tournament),
        },
      { label: t(status === "open" ? "organise.cancel" : "organise.finish"), act: askToFinish },
    ];
    return choices.flatMap((choice) => choice || []);
  }

  function askToFinish() {
    const { status, round } = tournament.state;
    const kind = status === "open" ? "cancel" : "finish";
    const submit = () => tournament.organise("finish");
    const undecided = tournament.boards.filter((board) => !board.result && (board.match || board.round <= round));
    const live = undecided.filter(({ match }) => match).length;
    if (live) {
      const wait = () => tournament.organise("finish", { wait: true });
      const choices = [
        { label: t("organise.finish.wait"), hint: t("organise.finish.wait.text"), chosen: true, act: wait },
        { label: t("organise.finish.now"), hint: t("organise.finish.text"), act: submit },
      ];
      return choiceDialog(t("organise.finish.title"), choices, t("organise.finish.live", { count: live }));
    }
    actionDialog(
      { title: t(`organise.${kind}.title`), action: t(`organise.${kind}`), tone: "danger", submit },
      undecided.length > 0 && h("p", { class: "problem" }, t("organise.finish.undecided", { count: undecided.length })),
      h("p", {}, t(`organise.${kind}.text`)),
    );
  }
  return { element, render };
}
