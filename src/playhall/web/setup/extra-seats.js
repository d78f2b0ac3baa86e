import { fill, h } from "../dom/build.js";
import { icon } from "../dom/icons.js";
import { picker } from "../forms/picker.js";
import { t } from "../text/language.js";

/** @typedef {"same" | "person" | number} Sitter Like the second player, a person, or a computer's level. */

/** Who sits at a table for more than two, beyond its maker and the opponent that they choose. */
export class ExtraSeats {
  element = h("div", { class: "chairs", hidden: true });
  /** @type {Sitter[]} */
  #sitters = [];
  #key;
  #memory;

  /**
   * @param {string} key
   * @param {Pick<typeof import("../device/storage.js").deviceStorage, "get" | "set">} memory Keeps the choices.
   */
  constructor(key, memory) {
    this.#key = key;
    this.#memory = memory;
  }

  /** @param {number} seats @param {number[]} levels Empty if the computer does not play. */
  offer(seats, levels) {
    const count = levels.length ? Math.max(0, seats - 2) : 0;
    this.#sitters = Array.from({ length: count }, (_, index) => this.#memory.get(`${this.#key} ${index}`) ?? "same");
    this.element.hidden = !count;
    const pickers = this.#sitters.map((chosen, index) =>
      picker({
        name: `chair-${index + 3}`,
        legend: t("home.chair", { number: index + 3 }),
        values: /** @type {Sitter[]} */ (["same", "person", ...levels]),
        chosen,
        label,
        choose: (sitter) => {
          this.#sitters[index] = sitter;
          this.#memory.set(`${this.#key} ${index}`, sitter);
        },
      }),
    );
    fill(this.element, ...pickers);
  }

  /**
   * The fields of `create` that seat the computers.
   * @param {number} [level] The second player's, if that is a computer.
   */
  seating(level) {
    if (this.#sitters.every((sitter) => sitter === "same")) return { bot: level };
    const others = this.#sitters.map((sitter) => (sitter === "same" ? level : sitter === "person" ? null : sitter));
    return { bots: [null, level, ...others].map((each) => each ?? null) };
  }
}

/** @param {Sitter} sitter */
function label(sitter) {
  if (typeof sitter === "string") return [t(`home.chair.${sitter}`)];
  const name = h("span", { class: "unseen" }, t("player.computer", { level: sitter }));
  return [h("span", { class: "level", "aria-hidden": "true" }, icon("computer"), String(sitter)), name];
}
