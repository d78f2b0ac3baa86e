import { deviceStorage } from "../device/storage.js";
import { fill, h } from "../dom/build.js";
import { recall, remember } from "../forms/drafts.js";
import { picker } from "../forms/picker.js";
import { lookUp, t } from "../text/language.js";
import { gameName } from "../text/wording.js";
import { ClockPicker } from "./clock-picker.js";
import { ExtraSeats } from "./extra-seats.js";
import { inDisplayOrder } from "./families.js";
/** @import { OptionValue, Playable } from "../hall/protocol.js" */

const DRAFTS = { get: recall, set: remember };

/**
 * @typedef {object} Scope
 * @property {import("./families.js").Family} [family] Offers only its games.
 * @property {string} [keptAs] Has the device remember every choice under this name. A family's are kept as its id.
 * @property {boolean} [live] Whether a live match may be chosen.
 * @property {boolean} [slow] Whether days a move may be chosen.
 */

/** The settings of a new match. The device remembers the game and the clock; the rest are drafts, unless they are kept. */
export class Setup {
  seats = 2;
  /** @type {Record<string, OptionValue>} */
  #options = {};
  #extras = h("div", { class: "extras" });
  #clock;
  #only;
  #changed;
  #form;
  #memory;
  #kinds;

  /**
   * @param {() => void} changed Hears of another game, or another number of seats.
   * @param {Playable[]} [only] All that may be chosen, if not everything.
   * @param {string} form Forms of one name share their drafts.
   * @param {Scope} scope
   */
  constructor(changed, only, form = "table", { family, keptAs = family?.id, live = true, slow = false } = {}) {
    const prefix = keptAs ? `${keptAs} ` : "";
    this.#form = form;
    this.#memory = keptAs ? deviceStorage : DRAFTS;
    this.#kinds = { live, slow };
    this.#clock = new ClockPicker(prefix);
    this.extraSeats = new ExtraSeats(`${form} ${prefix}chair`, this.#memory);
    this.#changed = changed;
    this.#only = only;
    const games = (family?.games ?? inDisplayOrder({ withWordLists: Boolean(only) }))
      .filter(({ id }) => !only || only.some(({ game }) => game === id))
      .filter((game) => live || game.slow);
    const last = deviceStorage.get(`${prefix}game`) ?? deviceStorage.get("game");
    this.game = games.find(({ id }) => id === last) ?? games[0];
    const shelf = picker({
      name: "game",
      legend: t(family ? "home.variant" : "home.game"),
      values: games.map(({ id }) => id),
      chosen: this.game.id,
      label: (id) => [h("strong", {}, gameName(id)), family && h("small", {}, lookUp(`game.${id}.about`))],
      choose: (chosen) => {
        this.game = games.find(({ id }) => id === chosen) ?? this.game;
        deviceStorage.set(`${prefix}game`, chosen);
        deviceStorage.set("game", chosen);
        this.#offerExtras();
        changed();
      },
    });
    shelf.className = "shelf";
    shelf.hidden = family?.games.length === 1;
    this.element = h(
      "div",
      { class: "setup" },
      shelf,
      h("div", { class: "settings" }, ...this.#clock.elements, this.#extras),
    );
    this.#offerExtras();
  }

  /** Whether there is any clock to choose. */
  get timed() {
    return this.#clock.offered;
  }

  /** The fields of `create`, as they stand. */
  get terms() {
    const { clock, days } = this.#clock;
    return { game: this.game.id, clock, days, seats: this.seats, options: this.#options };
  }

  /** The same, or null if the clock needs mending first. */
  settings() {
    return this.#clock.reportValidity() ? this.terms : null;
  }

  /** @param {boolean} slow Whether days a move may be chosen from now on. */
  offerSlow(slow) {
    this.#kinds.slow = slow;
    this.#setSeats(this.seats);
  }

  preferClock() {
    this.#clock.prefer();
  }

  get #limits() {
    return this.#only?.find(({ game }) => game === this.game.id);
  }

  /** @param {number} count */
  #setSeats(count) {
    const { levels, real_time, slow } = this.game;
    this.seats = count;
    this.extraSeats.offer(count, levels);
    this.#clock.offer({
      live: this.#kinds.live && !real_time && (this.#limits?.clock ?? true),
      slow: this.#kinds.slow && slow && count === 2,
    });
  }

  #offerExtras() {
    const { id, seats, options } = this.game;
    const key = (/** @type {string} */ setting) => `${this.#form} ${id} ${setting}`;
    const counts = this.#kinds.live ? seats : [2];
    this.#setSeats(counts.find((count) => count === this.#memory.get(key("seats"))) ?? counts[0]);
    this.#options = { ...this.#limits?.options };
    const free = Object.entries(options).filter(([name]) => !(name in this.#options));
    for (const [name, { choices }] of free) {
      const chosen = this.#memory.get(key(`option ${name}`));
      if (choices.includes(chosen)) this.#options[name] = chosen;
    }
    fill(
      this.#extras,
      counts.length > 1 &&
        picker({
          name: "seats",
          legend: t("home.seats"),
          values: [...counts].sort((a, b) => a - b),
          chosen: this.seats,
          label: (count) => [String(count)],
          choose: (count) => {
            this.#memory.set(key("seats"), count);
            this.#setSeats(count);
            this.#changed();
          },
        }),
      this.extraSeats.element,
      ...free.map(([name, option]) =>
        picker({
          name: `option-${name}`,
          legend: lookUp(`option.${name}`) ?? name.replaceAll("_", " "),
          values: option.choices,
          chosen: this.#options[name] ?? option.default,
          label: (value) => [typeof value === "boolean" ? t(value ? "yes" : "no") : String(value)],
          choose: (value) => {
            this.#options[name] = value;
            this.#memory.set(key(`option ${name}`), value);
          },
        }),
      ),
    );
  }
}
