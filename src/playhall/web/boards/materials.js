/** What boards are made of: gradients that every drawing shares, and wood grain. */
import { svg } from "../dom/build.js";

const LIT_FROM_ABOVE = { cx: 0.36, cy: 0.28, r: 0.8 };
const DOWNWARDS = { x2: 0, y2: 1 };
const FIBRES = [
  ["#3b1a0622", 0.8],
  ["#3b1a0618", 1.5],
  ["#3b1a060e", 2.6],
  ["#ffd9a020", 1],
  ["#ffd9a014", 2.2],
];

/** @param {"linearGradient" | "radialGradient"} kind @param {string} id @param {Record<string, number>} shape @param {string[]} colours */
function gradient(kind, id, shape, ...colours) {
  const stops = colours.map((colour, index) =>
    svg("stop", { offset: index / (colours.length - 1), "stop-color": colour }),
  );
  return svg(kind, { id, ...shape }, ...stops);
}

const definitions = svg(
  "svg",
  { class: "materials", "aria-hidden": "true" },
  gradient("linearGradient", "timber", { x2: 0.25, y2: 1 }, "#b9773d", "#a25f2c", "#ab6833", "#874a20"),
  gradient("linearGradient", "walnut", { x2: 1, y2: 1 }, "#5f3820", "#472715", "#54301a"),
  gradient("linearGradient", "lip", DOWNWARDS, "#5a2e12", "#94562a", "#e2ab6c"),
  gradient("radialGradient", "hollow", { cx: 0.5, cy: 0.68, r: 0.68 }, "#7d4620", "#6c3a19", "#522910", "#2a1306"),
  gradient("linearGradient", "trough", DOWNWARDS, "#2f1608", "#552b11", "#683818", "#74411d"),
  gradient("radialGradient", "seed-0", LIT_FROM_ABOVE, "#e6ecd6", "#a7b896", "#5d7055"),
  gradient("radialGradient", "seed-1", LIT_FROM_ABOVE, "#f7efd6", "#cfc197", "#857850"),
  gradient("radialGradient", "seed-2", LIT_FROM_ABOVE, "#dfe5dc", "#9cab9f", "#56665e"),
  gradient("radialGradient", "seed-3", LIT_FROM_ABOVE, "#eeeecb", "#b7ba86", "#6d7246"),
  gradient("radialGradient", "piece-red", LIT_FROM_ABOVE, "#e9664c", "#c8351f", "#981f12"),
  gradient("radialGradient", "piece-white", LIT_FROM_ABOVE, "#fffdf6", "#f3e7cd", "#d6c29b"),
  gradient("radialGradient", "piece-black", LIT_FROM_ABOVE, "#5d5651", "#2f2a28", "#171413"),
);
document.body.append(definitions);

/**
 * A number from 0 to 1 that looks random, and is the same each time for the same arguments.
 * @param {number} a
 * @param {number} b
 */
export function scatter(a, b) {
  const wave = Math.sin(a * 127.1 + b * 311.7 + 1) * 43758.5453;
  return wave - Math.floor(wave);
}

/**
 * Lines of grain across a rectangle. Plain strokes cost far less to repaint than a noise filter.
 * @param {number} width
 * @param {number} height
 */
export function grain(width, height) {
  const count = Math.floor(height / 7);
  const lines = Array.from({ length: count }, (_, line) => {
    const level = ((line + scatter(line, 1)) * height) / count;
    const points = Array.from({ length: 25 }, (__, step) => {
      const drift = 7 * Math.sin(step / 3.3 + level / 70) + 3 * Math.sin(step / 1.4 + level / 31);
      return `${Math.round((step * width) / 24)} ${(level + drift).toFixed(1)}`;
    });
    return `M${points.join("L")}`;
  });
  const paths = FIBRES.map(([stroke, thickness], fibre) => {
    const own = lines.filter((_, line) => Math.floor(scatter(line, 2) * FIBRES.length) === fibre);
    return svg("path", { d: own.join(""), stroke, "stroke-width": thickness });
  });
  return svg("svg", { width, height, fill: "none" }, ...paths);
}
