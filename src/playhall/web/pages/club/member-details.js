import { h } from "../../dom/build.js";
import { VERBATIM } from "../../dom/fields.js";
import { Refusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";

/** @typedef {{name: string, rating: number | null, club: string, category: string, federation_id: string}} Details */
/** @typedef {keyof Details} Key */

const LENGTHS = { name: 80, rating: 6, club: 60, category: 30, federation_id: 20 };
const HIGHEST_RATING = 4000;
export const KEYS = /** @type {Key[]} */ (Object.keys(LENGTHS));

/** A line of fields for an entrant's or a member's details. */
export class DetailFields {
  /** @type {Partial<Details>} As they were last shown. */
  #shown = {};
  inputs = /** @type {Record<Key, HTMLInputElement>} */ (Object.fromEntries(KEYS.map((key) => [key, input(key)])));
  element = h("div", { class: "person-details" }, ...Object.values(this.inputs));

  /** What someone is typing stays. @param {Partial<Details>} details @param {string} [whose] For a screen reader. */
  show(details, whose) {
    for (const key of KEYS) {
      const field = this.inputs[key];
      if (details[key] !== this.#shown[key] && field !== document.activeElement)
        field.value = String(details[key] ?? "");
      if (whose) field.setAttribute("aria-label", t("details.of", { detail: t(`details.${key}`), whose }));
    }
    this.#shown = details;
    return this;
  }

  /** @param {Key[]} keys */
  reset(keys = KEYS) {
    for (const key of keys) this.inputs[key].value = String(this.#shown[key] ?? "");
  }

  /** Throws a refusal if the rating is no number. @returns {Details} */
  values() {
    const { name, rating, club, category, federation_id } = this.inputs;
    return {
      name: name.value,
      rating: ratingIn(rating.value),
      club: club.value,
      category: category.value,
      federation_id: federation_id.value,
    };
  }

  /** Each field is saved as it is left, and Escape undoes typing. @param {(key: Key) => unknown} save */
  editInPlace(save) {
    for (const key of KEYS) {
      this.inputs[key].onchange = () => save(key);
      this.inputs[key].onkeydown = (event) => void (event.key === "Escape" && this.reset([key]));
    }
    return this;
  }
}

/** The names of the columns, which a narrow screen does without. */
export function detailHeadings() {
  return h("div", { class: "person-details" }, ...KEYS.map((key) => h("span", {}, t(`details.${key}`))));
}

/** Enter and the arrows go up and down a column of a list, as in a spreadsheet. @param {KeyboardEvent} event */
export function moveInColumn(event) {
  const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
  const { target, currentTarget } = event;
  if (!step || event.isComposing || !(target instanceof HTMLInputElement && currentTarget instanceof Element)) return;
  event.preventDefault();
  const column = [...currentTarget.querySelectorAll(`li:not([hidden]) input[name="${target.name}"]:enabled`)];
  const next = /** @type {HTMLInputElement} */ (column[column.indexOf(target) + step] ?? target);
  target.blur();
  next.focus();
  next.select();
}

/** @param {Key} key */
function input(key) {
  const label = t(`details.${key}`);
  const shape = { maxlength: LENGTHS[key], inputmode: key === "rating" && "numeric", dir: "auto" };
  return h("input", { name: key, placeholder: label, "aria-label": label, ...shape, ...VERBATIM });
}

/** @param {string} text */
function ratingIn(text) {
  if (/^\s*(nr|nc|-)?\s*$/i.test(text)) return null;
  const [, thousands, rest] = /^(?:(\d)[\s,.])?(\d{1,4})(?:[.,]0)?$/.exec(text.trim()) ?? [];
  const rating = Number(`${thousands ?? ""}${rest}`);
  if (!(rating <= HIGHEST_RATING))
    throw new Refusal({ reason: "not_a_rating", params: { text, limit: HIGHEST_RATING } });
  return rating || null;
}
