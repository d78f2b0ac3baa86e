import { fill, setAttributes, svg } from "../dom/build.js";
/** @import { Shape } from "../analysis/shapes.js" */

const WIDTH = 1000;

/**
 * Arrows and circles over any board that has spots.
 * @param {import("./board.js").Board} board
 */
export function shapeLayer(board) {
  const element = svg("svg", { class: "shapes", "aria-hidden": "true" });

  /** Each spot's centre and radius, by its name. */
  function places() {
    const [across, down] = [WIDTH / 100, WIDTH / board.aspect / 100];
    const spots = /** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll(".spot"));
    return new Map(
      [...spots].map(({ dataset, style }) => {
        const [left, top, width, height] = [style.left, style.top, style.width, style.height].map(parseFloat);
        const place = { x: (left + width / 2) * across, y: (top + height / 2) * down, r: (width * across) / 2 };
        return [board.spotName(Number(dataset.spot)), place];
      }),
    );
  }

  /** A shape on a spot that the board lacks is left out. @param {Shape[]} shapes */
  function draw(shapes) {
    if (!shapes.length) return element.remove();
    const known = places();
    const drawn = shapes.map(({ colour, spots, faint }) => {
      const points = spots.flatMap((name) => known.get(name) ?? []);
      if (points.length < spots.length) return null;
      const [{ x, y, r }] = points;
      const parts = points.length > 1 ? arrow(points) : [svg("circle", { cx: x, cy: y, r: 0.88 * r })];
      const stroke = points.length > 1 ? Math.min(0.3 * r, 18) : 0.16 * r;
      return svg("g", { "data-colour": colour, "data-faint": faint, "stroke-width": stroke }, ...parts);
    });
    setAttributes(element, { viewBox: `0 0 ${WIDTH} ${WIDTH / board.aspect}` });
    fill(element, ...drawn);
    board.append(element);
  }
  return { draw };
}

/** @param {{x: number, y: number, r: number}[]} points */
function arrow(points) {
  const [from, tip] = points.slice(-2);
  const length = Math.hypot(tip.x - from.x, tip.y - from.y) || 1;
  const head = Math.min(0.8 * tip.r, 48);
  const [dx, dy] = [(head * (tip.x - from.x)) / length, (head * (tip.y - from.y)) / length];
  const neck = { x: tip.x - dx, y: tip.y - dy };
  const wings = [0.6, -0.6].map((side) => ({ x: neck.x + side * dy, y: neck.y - side * dx }));
  const listed = (/** @type {{x: number, y: number}[]} */ some) => some.map(({ x, y }) => `${x},${y}`).join(" ");
  return [
    svg("polyline", { points: listed([...points.slice(0, -1), neck]) }),
    svg("polygon", { points: listed([tip, ...wings]) }),
  ];
}
