import { deviceStorage } from "../device/storage.js";
import { h } from "../dom/build.js";
import { picker } from "../forms/picker.js";
import { t } from "../text/language.js";

const CHOICES = ["none", "3+2", "5+3", "10+5", "15+10", "custom", "days"];
const DAYS = Array.from({ length: 14 }, (_, index) => index + 1);
const USUAL_DAYS = 3;
const USUAL_CLOCK = "3+2";

/** No clock, a preset, minutes and an increment of one's own, or days a move. */
export class ClockPicker {
  #scope;
  #wish;
  #days;
  #minutes;
  #increment;
  #choices;
  #custom;
  #dayChoices;
  #offered = CHOICES;

  /** @param {string} scope With one, it remembers its own choices. Without, it begins with the last made anywhere. */
  constructor(scope) {
    this.#scope = scope;
    this.#wish = CHOICES.find((choice) => choice === this.#recall("clock")) ?? "none";
    this.#days = DAYS.find((days) => days === this.#recall("days")) ?? USUAL_DAYS;
    this.#minutes = this.#numberInput("minutes", 20, { min: 0.1, max: 1440, step: "any" });
    this.#increment = this.#numberInput("increment", 0, { min: 0, max: 3600, step: 1 });
    this.#choices = picker({
      name: "clock",
      legend: t("clock.legend"),
      values: CHOICES,
      chosen: this.#wish,
      label: (choice) => [choiceLabel(choice)],
      choose: (choice) => {
        this.#remember("clock", (this.#wish = choice));
        this.#render();
      },
    });
    this.#custom = h(
      "div",
      { class: "custom-clock" },
      h("label", { class: "field" }, t("clock.minutes"), this.#minutes),
      h("label", { class: "field" }, t("clock.increment"), this.#increment),
    );
    this.#dayChoices = picker({
      name: "days",
      legend: t("clock.days_legend"),
      values: DAYS,
      chosen: this.#days,
      label: (days) => [String(days)],
      choose: (days) => this.#remember("days", (this.#days = days)),
    });
    this.elements = [this.#choices, this.#custom, this.#dayChoices];
  }

  /** @param {{live: boolean, slow: boolean}} kinds With neither, there is no clock, whatever was chosen. */
  offer({ live, slow }) {
    this.#offered = CHOICES.filter((choice) => (choice === "days" ? slow : live));
    this.#render();
  }

  /** Chooses a clock if there is none, which can still be undone. */
  prefer() {
    if (!this.clock) this.#wish = USUAL_CLOCK;
    this.#render();
  }

  get offered() {
    return this.#offered.length > 0;
  }

  /** Whether the choice makes a clock. If not, the field at fault says why. */
  reportValidity() {
    return this.#choice !== "custom" || (this.#minutes.reportValidity() && this.#increment.reportValidity());
  }

  /** @returns {import("../hall/protocol.js").TimeControl | undefined} */
  get clock() {
    if (this.#choice === "none" || this.#choice === "days") return undefined;
    const texts = this.#choice === "custom" ? [this.#minutes.value, this.#increment.value] : this.#choice.split("+");
    const [minutes, increment] = texts.map(Number);
    return { base: Math.round(minutes * 60), increment };
  }

  get days() {
    return this.#choice === "days" ? this.#days : undefined;
  }

  get #choice() {
    return this.#offered.includes(this.#wish) ? this.#wish : (this.#offered[0] ?? "none");
  }

  #render() {
    for (const input of this.#choices.querySelectorAll("input")) {
      input.checked = input.value === this.#choice;
      input.parentElement?.toggleAttribute("hidden", !this.#offered.includes(input.value));
    }
    this.#choices.hidden = this.#offered.length < 2;
    this.#custom.hidden = this.#choice !== "custom";
    this.#dayChoices.hidden = this.#choice !== "days";
  }

  /** @param {string} key */
  #recall(key) {
    return deviceStorage.get(this.#scope + key);
  }

  /** @param {string} key @param {unknown} value */
  #remember(key, value) {
    deviceStorage.set(this.#scope + key, value);
    deviceStorage.set(key, value);
  }

  /** @param {string} key @param {number} usual @param {import("../dom/build.js").Attributes} limits */
  #numberInput(key, usual, limits) {
    const input = h("input", { type: "number", required: true, value: this.#recall(key) ?? usual, ...limits });
    input.oninput = () => this.#remember(key, input.value);
    return input;
  }
}

/** @param {string} choice */
function choiceLabel(choice) {
  if (choice === "days") return t("clock.slow");
  return choice === "none" || choice === "custom" ? t(`clock.${choice}`) : choice;
}
