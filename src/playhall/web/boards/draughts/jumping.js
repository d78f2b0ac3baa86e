import { playSound } from "../../device/sound.js";
import { advanced } from "./entry.js";

export const STEP_MS = 190;
const JUMP_MS = 260;
const LANDING_MS = 90;

/**
 * A move, landing by landing.
 * @param {import("./drawing.js").DraughtsDrawing} drawing
 * @param {string} squares Before the move.
 * @param {{path: number[], captured: number[]}} move
 * @returns {import("../playback.js").Scene}
 */
export function jumping(drawing, squares, { path, captured }) {
  return function* (pace) {
    for (let step = 1; step < path.length; step++) {
      const travelled = path.slice(0, step + 1);
      const picture = { squares: advanced(squares, travelled), marks: { last: travelled } };
      const ms = pace(captured.length ? JUMP_MS : STEP_MS);
      drawing.paint({ ...picture, jumped: captured.slice(0, step - 1) });
      drawing.slide(path[step - 1], path[step], ms);
      yield ms;
      drawing.paint({ ...picture, jumped: captured.slice(0, step) });
      playSound(captured.length ? "capture" : "move");
      yield pace(LANDING_MS);
    }
  };
}
