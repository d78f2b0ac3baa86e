import { h } from "../../../dom/build.js";
import { field } from "../../../dom/fields.js";
import { patch } from "../../../dom/patch.js";
import { actionDialog } from "../../../forms/action-dialog.js";
import { fetchFile } from "../../../hall/http.js";
import { socialOf } from "../../../social/state.js";
import { t } from "../../../text/language.js";
import { appointmentText, dateInput, typedDate } from "./dates.js";
/** @import { Tournament } from "../../../tournaments/tournament.js" */

const STARTING_MS = 5000;

/**
 * When a tournament starts, with the ways to note or to change that.
 * @param {Tournament} tournament
 */
export function startCard(tournament) {
  const calendar = calendarButton(tournament.session, t("schedule.add_to_calendar"), `/${tournament.id}`);
  const move = button(t("schedule.move"), () => askForStart(tournament));
  const stop = button(t("schedule.stop"), () => askToStop(tournament));
  const text = h("div");
  const element = h(
    "section",
    { class: "card start-time" },
    text,
    h("div", { class: "buttons" }, calendar, move, stop),
  );

  function render() {
    const { status, terms } = tournament.state;
    const open = status === "open";
    element.hidden = !terms.starts_at || !(open || terms.weekly);
    const missed = open && new Date(terms.starts_at ?? 0).getTime() < Date.now() - STARTING_MS && !terms.real_boards;
    patch(text, h("p", {}, h("strong", {}, startText(tournament))), missed && h("p", {}, t("schedule.overdue")));
    calendar.hidden = !open;
    move.hidden = !open || !tournament.organising;
    stop.hidden = !terms.weekly || !tournament.organising;
  }
  return { element, render };
}

/** Empty unless it has a set time to wait for, or is to be repeated. @param {Tournament} tournament */
export function startText({ state: { status, terms } }) {
  const start =
    status === "open" && terms.starts_at && t("schedule.starts", { date: appointmentText(terms.starts_at) });
  return [start, terms.weekly && t("schedule.every_week")].filter(Boolean).join(" · ");
}

/** @param {Tournament["session"]} session @param {string} label @param {string} path `/ID`, or empty for them all. */
export function calendarButton(session, label, path = "") {
  const save = () => fetchFile(session, `/api/tournaments${path}/calendar.ics`, "calendar.ics");
  return button(label, () => socialOf(session).notes.report(save()));
}

/** @param {Tournament} tournament */
function askForStart(tournament) {
  const input = dateInput(tournament.state.terms.starts_at);
  const submit = () =>
    tournament.send("move_start", { starts_at: typedDate(input) ?? tournament.state.terms.starts_at });
  actionDialog(
    { title: t("schedule.move"), action: t("schedule.move.action"), submit },
    field(t("schedule.start"), input),
  );
}

/** @param {Tournament} tournament */
function askToStop(tournament) {
  const [title, submit] = [t("schedule.stop"), () => tournament.send("stop_repeating")];
  actionDialog({ title, action: title, tone: "danger", submit }, h("p", {}, t("schedule.stop.text")));
}

/** @param {string} label @param {() => unknown} onclick */
function button(label, onclick) {
  return h("button", { class: "button small", onclick }, label);
}
