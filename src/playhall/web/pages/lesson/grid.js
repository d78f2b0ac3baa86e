/** The room that a board's two names and its margins take, as parts of its width. `css/lesson-wall.css` agrees. */
const CELL = { width: 1.2, height: 1.42 };

/**
 * The grid in which a number of boards are largest, with all of them in sight.
 * @param {number} count
 * @param {{width: number, height: number}} room In pixels.
 * @returns {{columns: number, side: number}} `side` is a board's, in pixels.
 */
export function bestGrid(count, { width, height }) {
  let best = { columns: 1, side: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const side = Math.floor(Math.min(width / columns / CELL.width, height / rows / CELL.height));
    if (side > best.side) best = { columns, side };
  }
  return best;
}
