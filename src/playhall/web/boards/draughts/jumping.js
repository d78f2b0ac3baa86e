import { playSound } from "../../device/sound.js";
import { underWay } from "./crowning.js";
import { advanced } from "./entry.js";

export const STEP_MS = 190;
const JUMP_MS = 260;
const LANDING_MS = 90;

/**
 * A move, landing by landing.
 * @param {import("./drawing.js").DraughtsDrawing} drawing
 * @param {import("./board.js").DraughtsView} view Before the move.
 * @param {{path: number[], captured: number[]}} move
 * @returns {import("../playback.js").Scene}
 */
export function jumping(drawing, view, { path, captured }) {
  return function* (pace) {
    for (let step = 1; step < path.length; step++) {
      const travelled = path.slice(0, step + 1);
      const marks = { last: travelled };
      // A man is crowned when it lands, so it travels as what it was on the square before.
      const travelling = advanced(underWay(view, path.slice(0, step)), travelled.slice(-2));
      const ms = pace(captured.length ? JUMP_MS : STEP_MS);
      drawing.paint({ squares: travelling, marks, jumped: captured.slice(0, step - 1) });
      drawing.slide(path[step - 1], path[step], ms);
      yield ms;
      drawing.paint({ squares: underWay(view, travelled), marks, jumped: captured.slice(0, step) });
      playSound(captured.length ? "capture" : "move");
      yield pace(LANDING_MS);
    }
  };
}
