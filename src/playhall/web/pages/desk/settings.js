import { fill, h, setText } from "../../dom/build.js";
import { actionForm } from "../../forms/action-form.js";
import { games } from "../../hall/directory.js";
import { t } from "../../text/language.js";
import {
  choiceSetting,
  clockSetting,
  missedRoundsSetting,
  numberSetting,
  pointsSetting,
  textSetting,
  tickSetting,
  tieBreaksSetting,
} from "./settings-fields.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */
/** @import { TournamentEvent } from "../../tournaments/messages.js" */
/** @typedef {Record<string, import("./settings-fields.js").Setting | false | undefined>} Settings */

const DAY = 86_400;
const SPECTATORS = /** @type {const} */ (["anyone", "friends", "ask", "nobody"]);

/**
 * The settings that can still change. The form follows another arbiter's changes, unless it is being filled in.
 * @type {import("./tabs.js").Tab}
 */
export function settingsTab(tournament) {
  const [holder, note] = [h("div", {}), h("p", { class: "quiet" })];
  const saved = h("p", { class: "success", role: "status" });
  let [drawn, edited] = ["", false];
  holder.addEventListener("input", () => {
    edited = true;
    setText(saved, "");
  });

  function onSaved() {
    edited = false;
    setText(saved, t("scoring.saved"));
  }

  function render() {
    const { name, status, rounds, terms, tie_breaks, traits } = tournament.state;
    const canGoOn = status === "finished" && traits.settings.includes("rounds");
    setText(note, tournament.over ? t(canGoOn ? "scoring.extra_round" : "error.tournament_over") : "");
    note.hidden = !tournament.over;
    const current = JSON.stringify([name, status, rounds, terms, tie_breaks]);
    if (edited || current === drawn) return;
    drawn = current;
    const [hadFocus, wasOpen] = [holder.contains(document.activeElement), holder.querySelector("details[open]")];
    fill(holder, (status === "finished" || !tournament.over) && settingsForm(tournament, Boolean(wasOpen), onSaved));
    if (hadFocus) holder.querySelector("button")?.focus();
  }

  return { element: h("div", { class: "stack desk-settings" }, note, holder, saved), render };
}

/** It sends only what has been changed in it. @param {Tournament} tournament @param {boolean} open @param {() => void} onSaved */
function settingsForm(tournament, open, onSaved) {
  const { state } = tournament;
  const main = tournament.over ? finishedSettings(state) : mainSettings(state);
  const more = tournament.over ? {} : otherSettings(state);
  const read = () => Object.entries({ ...main, ...more }).map(([name, each]) => ({ name, value: each && each.read() }));
  let before = read();

  async function submit() {
    const now = read();
    const changed = now.filter(({ value }, index) => JSON.stringify(value) !== JSON.stringify(before[index].value));
    if (!form.reportValidity()) return false;
    await tournament.send("change_tournament", Object.fromEntries(changed.map(({ name, value }) => [name, value])));
    before = now;
    onSaved();
  }

  const elements = (/** @type {Settings} */ settings) => Object.values(settings).map((each) => each && each.element);
  const fold = h(
    "details",
    { open },
    h("summary", {}, t("scoring.more")),
    h("div", { class: "stack" }, ...elements(more)),
  );
  const form = actionForm(
    { action: t("scoring.save"), tone: "primary", submit },
    ...elements(main),
    !tournament.over && fold,
  );
  form.classList.add("card");
  return form;
}

/** @param {TournamentEvent} state */
function roundsSetting({ rounds, round }) {
  const range = { min: Math.max(1, round), max: 30, placeholder: t("create.rounds.usual") };
  return numberSetting(t("create.rounds"), rounds, range);
}

/** @param {TournamentEvent["terms"]} terms */
function seasonSetting({ season }) {
  return textSetting(t("scoring.season"), season ?? "", 60);
}

/** @param {TournamentEvent} state @returns {Settings} */
function finishedSettings(state) {
  const rounds = state.traits.settings.includes("rounds") && roundsSetting(state);
  return { rounds, season: seasonSetting(state.terms) };
}

/** @param {TournamentEvent} state @returns {Settings} */
function mainSettings(state) {
  const { terms, traits } = state;
  const takes = (/** @type {string} */ setting) => traits.settings.includes(setting);
  return {
    name: textSetting(t("create.name"), state.name, 60),
    rounds: takes("rounds") && roundsSetting(state),
    minutes:
      takes("minutes") &&
      state.status === "open" &&
      numberSetting(t("scoring.minutes"), terms.minutes, { min: 1, max: 720 }),
    points: takes("points") && pointsSetting(terms.points),
    tie_breaks: traits.tie_breaks.length > 0 && tieBreaksSetting(traits.tie_breaks, state.tie_breaks),
    missed_rounds: takes("missed_rounds") && missedRoundsSetting(terms.missed_rounds ?? "zero"),
  };
}

/** @param {TournamentEvent} state @returns {Settings} */
function otherSettings({ terms, traits, status, game }) {
  const takes = (/** @type {string} */ setting) => traits.settings.includes(setting);
  const [open, live] = [status === "open", !terms.real_boards && !terms.days];
  const seconds = { max: DAY, step: "any" };
  const automatic = traits.deadlines ? "create.forfeits" : "create.automatic";
  const audiences = /** @type {[string, string][]} */ (SPECTATORS.map((each) => [each, t(`spectators.${each}`)]));
  return {
    clock: live && !games.find(({ id }) => id === game)?.real_time && clockSetting(terms.clock),
    first_move: live && numberSetting(t("create.first_move"), terms.first_move, { min: 1, ...seconds }),
    rest: live && takes("rest") && numberSetting(t("create.rest"), terms.rest, { min: 0, ...seconds }),
    round_time:
      open &&
      takes("round_time") &&
      numberSetting(t("create.days"), terms.round_time, { min: 0, max: 365, unit: DAY, step: "any" }),
    spectators: !terms.real_boards && choiceSetting(t("spectators.label"), audiences, terms.spectators),
    season: seasonSetting(terms),
    real_boards: open && traits.rounds && !terms.days && tickSetting(t("scoring.real_boards"), terms.real_boards),
    double: open && takes("double") && tickSetting(t("create.double"), terms.double),
    automatic: live && takes("automatic") && tickSetting(t(automatic), terms.automatic),
    rated: open && tickSetting(t("create.rated"), terms.rated),
    guests: !terms.rated && tickSetting(t("create.guests"), terms.guests),
    bots: tickSetting(t("create.bots"), terms.bots),
    late_entry: takes("late_entry") && tickSetting(t("create.late"), terms.late_entry),
    listed: tickSetting(t("create.listed"), terms.listed),
  };
}
