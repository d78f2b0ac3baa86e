import { arrived } from "./crowning.js";
import { Entry } from "./entry.js";
/** @import { DraughtsView } from "./board.js" */

/**
 * The view after a legal move.
 * @param {DraughtsView} view
 * @param {string} move
 * @returns {DraughtsView | null}
 */
export function predict(view, move) {
  const route = new Entry([move], view.routes).routeOf(move);
  if (!route) return null;
  const { path, captured } = route;
  const letters = [...arrived(view, path)];
  for (const square of captured) letters[square - 1] = ".";
  const crowned = letters[path[path.length - 1] - 1] !== view.squares[path[0] - 1];
  return { ...view, squares: letters.join(""), last: { path, captured, crowned }, routes: [] };
}
