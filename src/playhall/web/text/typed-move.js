import { squareName } from "./notation.js";

/**
 * The legal moves that hurried typing may mean. Case and separators do not matter, and a capture may be given by its
 * ends alone, so "3228", "c3d4" and "26x1" all do.
 * @param {string} typed @param {string[]} legal @param {import("./notation.js").Notation} notation
 */
export function movesTypedAs(typed, legal, notation) {
  const parts = typed.toLowerCase().split(/[^a-wyz\d]+/);
  const unpadded = parts.map((part) => part.replace(/^0/, "")).join();
  /** @param {string[]} names */
  const fits = (names) =>
    parts.length > 1
      ? names.join() === unpadded
      : [names, names.map((name) => name.replace(/^\d$/, "0$&"))].some((each) => each.join("") === parts[0]);
  const namesOf = (/** @type {string} */ move) =>
    move.split(/[-x]/).map((spot) => (Number(spot) ? squareName(notation, Number(spot)) : spot.toLowerCase()));
  const whole = legal.filter((move) => fits(namesOf(move)));
  const ends = (/** @type {string[]} */ names) => [names[0], names[names.length - 1]];
  return whole.length ? whole : legal.filter((move) => move.includes("x") && fits(ends(namesOf(move))));
}
