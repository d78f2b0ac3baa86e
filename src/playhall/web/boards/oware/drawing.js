import { fill, setText, svg } from "../../dom/build.js";
import { grain, scatter } from "../materials.js";
import {
  HEIGHT,
  ownerOf,
  PIT_NAMES,
  PIT_RADIUS,
  pitCentre,
  placeInPit,
  placeInStore,
  STORE,
  storeLevel,
  WIDTH,
} from "./layout.js";
/** @import { Point } from "./layout.js" */

/**
 * @typedef {object} Picture
 * @property {number[]} pits
 * @property {number[]} stores
 * @property {Partial<Record<"origin" | "sown" | "captured" | "playable" | "suggested" | "pending", number[]>>} [marks] Pits.
 */

/** The carved board and its seeds. It only paints: the live board and the rules' diagrams both use it. */
export class OwareDrawing {
  #side;
  #pits;
  #stores;
  #landings = svg("g", { class: "landings" });
  #premove = svg("g", { class: "premove" });

  /** @param {number} side The seat at the bottom. */
  constructor(side) {
    this.#side = side;
    this.#pits = [...PIT_NAMES].map((_, pit) => carvePit(pit, side));
    this.#stores = [0, 1].map((seat) => carveStore(seat, side));
    const hollows = [...this.#pits, ...this.#stores];
    this.element = svg(
      "svg",
      { class: "oware", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
      ...plank(),
      ...hollows.map(({ group }) => group),
      ...hollows.map(({ seeds }) => seeds),
      this.#landings,
      this.#premove,
    );
  }

  /** Marks where seeds would fall, and the last one most. @param {number[]} sown A pit for each seed. */
  showLandings(sown) {
    const marks = [...new Set(sown)].map((pit) =>
      landingMark(pitCentre(pit, this.#side), sown.filter((each) => each === pit).length, pit === sown.at(-1)),
    );
    fill(this.#landings, ...marks);
  }

  /** It stays through any painting. @param {number | null} pit */
  showPremove(pit) {
    fill(this.#premove, pit !== null && premoveMark(pitCentre(pit, this.#side)));
  }

  /**
   * @param {Picture} picture
   * @param {{from: number, ms: number}} [flight] Seeds that are new to a hollow fly there from this pit.
   */
  paint({ pits, stores, marks = {} }, flight) {
    const arrival = flight && { from: pitCentre(flight.from, this.#side), ms: flight.ms };
    this.#pits.forEach((hollow, pit) => {
      const marked = Object.entries(marks).flatMap(([mark, list]) => (list.includes(pit) ? [mark] : []));
      hollow.group.setAttribute("class", ["pit", ...marked, ...(pits[pit] ? [] : ["empty"])].join(" "));
      hollow.seeds.classList.toggle("lifted", marked.includes("pending"));
      heap(hollow, pits[pit], (index) => seed(placeInPit(pit, index, this.#side), pit, index), arrival);
    });
    this.#stores.forEach((hollow, seat) => {
      heap(hollow, stores[seat], (index) => seed(placeInStore(seat, index, this.#side), 12 + seat, index), arrival);
    });
  }
}

/**
 * @param {{seeds: SVGGElement, count: SVGTextElement}} hollow
 * @param {number} wanted
 * @param {(index: number) => {element: SVGGElement, at: Point}} make
 * @param {{from: Point, ms: number}} [arrival]
 */
function heap({ seeds, count }, wanted, make, arrival) {
  setText(count, String(wanted));
  while (seeds.childElementCount > wanted) seeds.lastElementChild?.remove();
  while (seeds.childElementCount < wanted) {
    const { element, at } = make(seeds.childElementCount);
    seeds.append(element);
    if (!arrival) continue;
    const { from, ms } = arrival;
    const path = [
      `translate(${from.x}px, ${from.y}px) scale(1.15)`,
      `translate(${(from.x + at.x) / 2}px, ${(from.y + at.y) / 2 - 22}px) scale(1.5)`,
      `translate(${at.x}px, ${at.y}px) scale(1)`,
    ];
    element.animate({ transform: path }, { duration: ms, easing: "ease-out" });
  }
}

/** @param {Point} at @param {number} hollow @param {number} index */
export function seed(at, hollow, index) {
  const shape = { rx: 11.4 + 1.4 * scatter(index, hollow), ry: 9.6 };
  const tilt = `rotate(${Math.round(110 * scatter(hollow + 3, index) - 55)})`;
  const element = svg(
    "g",
    { class: "seed", transform: `translate(${at.x} ${at.y})` },
    svg("ellipse", { ...shape, class: "shade", transform: `translate(1 3) ${tilt}` }),
    svg("ellipse", {
      ...shape,
      class: "shell",
      transform: tilt,
      fill: `url(#seed-${Math.floor(4 * scatter(hollow, index + 7))})`,
    }),
    svg("ellipse", { class: "glint", cx: -3.2, cy: -4.2, rx: 3, ry: 1.7 }),
  );
  return { element, at };
}

/** A dashed ring, with a badge that points the way of sowing. @param {Point} centre */
function premoveMark({ x, y }) {
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("circle", { class: "outline", r: PIT_RADIUS + 1 }),
    svg("circle", { class: "badge", cy: -PIT_RADIUS, r: 19 }),
    svg("path", { class: "chevrons", d: `M-9 ${-PIT_RADIUS - 8}l8 8l-8 8m11-16l8 8l-8 8` }),
  );
}

/** @param {Point} centre @param {number} seeds @param {boolean} last */
function landingMark({ x, y }, seeds, last) {
  return svg(
    "g",
    { class: last ? "landing final" : "landing", transform: `translate(${x} ${y})` },
    svg("circle", { class: "outline", r: PIT_RADIUS + 1 }),
    svg("circle", { class: "badge", cx: 28, cy: -32, r: 21 }),
    svg("text", { x: 28, y: -32 }, `+${seeds}`),
  );
}

function plank() {
  const zigzag = `M34 ${HEIGHT / 2 + 4}${"l9 -8l9 8".repeat(34)}`;
  return [
    svg("rect", { width: WIDTH, height: HEIGHT, fill: "url(#timber)" }),
    grain(WIDTH, HEIGHT),
    svg("rect", { class: "bevel", x: 1, y: 1, width: WIDTH - 2, height: HEIGHT - 2, rx: 44 }),
    ...["groove-light", "groove"].map((name) =>
      svg(
        "g",
        { class: name },
        svg("rect", { x: 13, y: 13, width: WIDTH - 26, height: HEIGHT - 26, rx: 33 }),
        svg("path", { d: zigzag }),
      ),
    ),
  ];
}

/** @param {number} pit @param {number} side */
function carvePit(pit, side) {
  const { x, y } = pitCentre(pit, side);
  const level = ownerOf(pit) === side ? 73 : -73;
  const count = svg("text", { class: "count", x: 8, y: level });
  const group = svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("circle", { r: PIT_RADIUS + 3, fill: "url(#lip)" }),
    svg("circle", { r: PIT_RADIUS - 1, fill: "url(#hollow)" }),
    svg("circle", { class: "ring", r: PIT_RADIUS + 1 }),
    svg("rect", { class: "plate", x: -14, y: level - 16, width: 44, height: 32, rx: 13 }),
    svg("text", { class: "pit-name", x: -27, y: level }, PIT_NAMES[pit]),
    count,
  );
  return { group, count, seeds: svg("g") };
}

/** @param {number} seat @param {number} side */
function carveStore(seat, side) {
  const { left, width, height } = STORE;
  const near = seat === side;
  const [countAt, emblemAt] = near ? [WIDTH - 68, 68] : [68, WIDTH - 68];
  const count = svg("text", { class: "count", x: countAt });
  /** @param {number} margin @param {string} paint */
  const trough = (margin, paint) =>
    svg("rect", {
      x: left - margin,
      y: -height / 2 - margin,
      width: width + 2 * margin,
      height: height + 2 * margin,
      rx: height / 2 + margin,
      fill: paint,
    });
  // The carved chevrons point the way that this row is sown.
  const chevrons = [-19, -3, 13].map((x) =>
    near ? `M${emblemAt + x} -13l11 13l-11 13` : `M${emblemAt - x} -13l-11 13l11 13`,
  );
  const group = svg(
    "g",
    { class: "store", transform: `translate(0 ${storeLevel(seat, side)})` },
    trough(3, "url(#lip)"),
    trough(-1, "url(#trough)"),
    ...["groove-light", "groove"].map((name) => svg("path", { class: name, d: chevrons.join("") })),
    svg("circle", { cx: countAt, r: 33, fill: "url(#lip)" }),
    svg("circle", { class: "plate", cx: countAt, r: 30 }),
    count,
  );
  return { group, count, seeds: svg("g") };
}
