import { OwareDrawing } from "../../boards/oware/drawing.js";
import { PIT_NAMES } from "../../boards/oware/layout.js";
import { h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { t } from "../../text/language.js";

const SEEDS = 48;

/**
 * A count for each pit. The seeds that are off the board are shared between the stores, until South's is given.
 * @param {unknown} _start @param {() => void} changed @returns {import("./editor.js").Pieces}
 */
export function owareEditor(_start, changed) {
  const drawing = new OwareDrawing(0);
  const counter = () => h("input", { type: "number", min: 0, max: SEEDS, inputmode: "numeric" });
  const [pits, south, north] = [[...PIT_NAMES].map(counter), counter(), counter()];
  const count = (/** @type {HTMLInputElement} */ { value }) => Math.min(SEEDS, Math.max(0, Math.floor(Number(value))));
  const offBoard = () => Math.max(0, SEEDS - pits.map(count).reduce((sum, seeds) => sum + seeds));
  const paint = () => drawing.paint({ pits: pits.map(count), stores: [south, north].map(count) });
  let storesGiven = false;

  /** @param {HTMLInputElement} input */
  function balance(input) {
    storesGiven ||= !pits.includes(input);
    if (!storesGiven) south.value = String(Math.ceil(offBoard() / 2));
    const [kept, other] = input === north ? [north, south] : [south, north];
    other.value = String(Math.max(0, offBoard() - count(kept)));
    paint();
    changed();
  }

  for (const input of [...pits, south, north]) {
    input.oninput = () => balance(input);
    input.onfocus = () => input.select();
  }
  const fields = pits.map((input, pit) => field(PIT_NAMES[pit], input));
  return {
    board: h("div", { class: "board" }, drawing.element),
    controls: h(
      "fieldset",
      {},
      h("legend", {}, t("editor.seeds")),
      h(
        "div",
        { class: "seed-counts" },
        ...fields.slice(6).reverse(),
        ...fields.slice(0, 6),
        field(t("position.south_store"), south),
        field(t("position.north_store"), north),
      ),
    ),
    sides: [t("oware.south"), t("oware.north")],
    show(view) {
      const counts = view?.position.split("-") ?? [...pits.map(() => 0), SEEDS / 2, SEEDS / 2];
      [...pits, south, north].forEach((input, index) => (input.value = counts[index]));
      storesGiven = false;
      paint();
    },
    position: (seat) => [...[...pits, south, north].map(count), "SN"[seat]].join("-"),
  };
}
