import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { field, option } from "../../dom/fields.js";
import { actionForm } from "../../forms/action-form.js";
import { keepDrafts, recall, remember } from "../../forms/drafts.js";
import { picker } from "../../forms/picker.js";
import { games } from "../../hall/directory.js";
import { fetchPatiently } from "../../hall/http.js";
import { Setup } from "../../setup/setup.js";
import { lookUp, t } from "../../text/language.js";
import { missedRoundsSetting, pointsSetting, tieBreaksSetting } from "../desk/settings-fields.js";
import { heading, Page } from "../page.js";
import { scheduleFields } from "./schedule/fields.js";

/** @typedef {[HTMLElement, () => boolean]} Shown A part of the form, and whether it applies just now. */

const DAY = 86_400;

export class CreateTournamentPage extends Page {
  connectedCallback() {
    this.afterSignIn(t("create.title"), t("create.sign_in"), t("create.continue"), () => this.#lay());
  }

  async #lay() {
    const formats = await fetchPatiently("/api/tournament-formats");
    if (!this.isConnected) return;
    fill(
      this,
      h("div", { class: "tournament-head title-row" }, heading(t("create.title"))),
      createForm(this.session, formats),
    );
    this.setSubject(t("create.title"));
    this.takeFocus();
  }
}

/**
 * @param {import("../../hall/session.js").Session} session
 * @param {Record<string, import("../../tournaments/messages.js").Traits>} formats
 */
function createForm(session, formats) {
  let format = recall("tournament format") ?? Object.keys(formats)[0];
  const takes = (/** @type {string} */ setting) => formats[format].settings.includes(setting);
  const hasDeadlines = () => formats[format].deadlines;
  const isSlow = () => Boolean(setup.terms.days);
  const forTwo = games
    .filter((game) => !game.needs_word_list)
    .filter(({ seats }) => seats.includes(2))
    .map(({ id }) => ({ game: id, options: {}, clock: true, challenges: false }));
  const setup = new Setup(() => {}, forTwo, "tournament");
  const name = h("input", { type: "text", maxlength: 60, required: true, autocomplete: "off" });
  const rounds = h("input", { type: "number", min: 1, max: 30, placeholder: t("create.rounds.usual") });
  const [firstMove, rest, days] = [number(120, 5, DAY), number(15, 0, DAY), number(7, 1, 365)];
  const minutes = number(60, 1, 720);
  const [double, rated, bots] = [tick(false), tick(false), tick(false)];
  const [automatic, forfeits, guests, late, listed] = [tick(true), tick(true), tick(true), tick(true), tick(true)];
  keepDrafts("tournament", { name, minutes, rounds, firstMove, rest, days });
  keepDrafts("tournament", { double, rated, bots, automatic, forfeits, guests, late, listed });
  const about = h("p", { class: "quiet", "aria-live": "polite" });
  const untimed = h("p", { class: "quiet" }, t("create.untimed"));
  const [realBoards, season] = [tick(false), h("input", { type: "text", maxlength: 60, autocomplete: "off" })];
  keepDrafts("tournament", { realBoards, season });
  const takesRealBoards = () => formats[format].rounds && !isSlow();
  const isLive = () => !isSlow() && !(takesRealBoards() && realBoards.checked);
  const schedule = scheduleFields(() => hasDeadlines() && !isSlow());
  const [points, missedRounds] = [pointsSetting([1, 0.5, 0]), missedRoundsSetting("zero")];
  const tieBreaks = new Map(
    Object.entries(formats).map(([each, traits]) => [each, tieBreaksSetting(traits.tie_breaks, [])]),
  );
  /** @type {Shown[]} */
  const numbers = [
    [field(t("create.minutes"), minutes), () => takes("minutes")],
    [field(t("create.rounds"), rounds), () => takes("rounds")],
    [field(t("create.days"), days), () => takes("round_time") && !isSlow()],
    ...schedule.fields,
  ];
  /** @type {Shown[]} */
  const options = [
    ...schedule.options,
    [option(t("scoring.real_boards"), realBoards, t("create.real_boards.hint")), takesRealBoards],
    [option(t("create.double"), double), () => takes("double")],
    [
      option(t("create.automatic"), automatic, t("create.automatic.hint")),
      () => takes("automatic") && !hasDeadlines() && isLive(),
    ],
    [option(t("create.rated"), rated, t("create.rated.hint")), () => true],
    [option(t("create.listed"), listed, t("create.listed.hint")), () => true],
  ];
  /** @type {Shown[]} */
  const rarerNumbers = [
    [field(t("create.first_move"), firstMove, t("create.first_move.hint")), isLive],
    [field(t("create.rest"), rest), () => takes("rest") && automatic.checked && isLive()],
    [points.element, () => takes("points")],
    [missedRounds.element, () => takes("missed_rounds")],
    [field(t("scoring.season"), season), () => true],
  ];
  /** @type {Shown[]} */
  const rarerOptions = [
    [
      option(t("create.forfeits"), forfeits, t("create.forfeits.hint")),
      () => takes("automatic") && hasDeadlines() && isLive(),
    ],
    [option(t("create.guests"), guests), () => !rated.checked],
    [option(t("create.bots"), bots), () => true],
    [option(t("create.late"), late), () => takes("late_entry")],
  ];
  /** @type {Shown[]} */
  const orders = [...tieBreaks].map(([each, { element }]) => [
    h("div", {}, h("p", { class: "field-hint" }, t("create.tie_breaks.hint")), element),
    () => each === format && formats[each].tie_breaks.length > 0,
  ]);
  const rarer = h(
    "details",
    {},
    h("summary", {}, t("scoring.more")),
    group("numbers", rarerNumbers),
    group("options", rarerOptions),
    group("orders", orders),
  );
  rarer.addEventListener("invalid", () => (rarer.open = true), true);

  function adapt() {
    setup.offerSlow(hasDeadlines());
    about.textContent = isSlow() ? t("create.slow_league") : (lookUp(`format.${format}.about`) ?? "");
    const hasClock = Boolean(setup.game.real_time) || !form.querySelector("[name=clock][value=none]:checked");
    untimed.hidden = hasClock || hasDeadlines() || !isLive() || !formats[format].rounds;
    for (const [element, applies] of [numbers, options, rarerNumbers, rarerOptions, orders].flat()) {
      element.hidden = !applies();
    }
  }

  /** @param {HTMLInputElement} input */
  const inUse = (input) => !input.closest("[hidden]");
  /** @param {HTMLInputElement} input @param {number} unit */
  const amount = (input, unit = 1) => (inUse(input) && input.value ? Number(input.value) * unit : undefined);

  async function submit() {
    const order = tieBreaks.get(format)?.read();
    const match =
      [name, minutes, rounds, days, firstMove, rest].filter(inUse).every((input) => input.reportValidity()) &&
      schedule.isValid() &&
      setup.settings();
    if (!match) return false;
    const { tournament } = await session.request({
      t: "create_tournament",
      name: name.value,
      format,
      game: match.game,
      clock: match.clock,
      days: match.days,
      options: match.options,
      minutes: amount(minutes),
      rounds: amount(rounds),
      first_move: amount(firstMove),
      rest: amount(rest),
      round_time: amount(days, DAY),
      double: inUse(double) && double.checked,
      automatic: (hasDeadlines() ? forfeits : automatic).checked,
      rated: rated.checked,
      guests: inUse(guests) && guests.checked,
      bots: bots.checked,
      late_entry: late.checked,
      listed: listed.checked,
      real_boards: inUse(realBoards) && realBoards.checked,
      points: takes("points") ? points.read() : undefined,
      missed_rounds: takes("missed_rounds") ? missedRounds.read() : undefined,
      tie_breaks: order?.length ? order : undefined,
      season: season.value,
      ...schedule.read(),
    });
    go(`/tournament/${tournament}`, { replace: true });
  }

  const form = actionForm(
    { action: t("create.action"), tone: "primary", submit },
    field(t("create.name"), name),
    picker({
      name: "format",
      legend: t("create.format"),
      values: Object.keys(formats),
      chosen: format,
      label: (each) => [lookUp(`format.${each}`) ?? each],
      choose(each) {
        remember("tournament format", (format = each));
        if (formats[format].timed) setup.preferClock();
      },
    }),
    about,
    setup.element,
    untimed,
    group("numbers", numbers),
    group("options", options),
    rarer,
  );
  form.classList.add("card");
  form.addEventListener("change", adapt);
  adapt();
  return form;
}

/** @param {string} name @param {Shown[]} parts */
function group(name, parts) {
  return h("div", { class: name }, ...parts.map(([element]) => element));
}

/** @param {number} value @param {number} min @param {number} max */
function number(value, min, max) {
  return h("input", { type: "number", required: true, value, min, max });
}

/** @param {boolean} checked */
function tick(checked) {
  return h("input", { type: "checkbox", checked });
}

customElements.define("create-tournament-page", CreateTournamentPage);
