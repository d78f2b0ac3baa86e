import { playSound } from "../../device/sound.js";
import { ownerOf } from "./layout.js";
/** @import { OwareView } from "./board.js" */

const SEED_MS = 170;
const LONGEST_SOWING_MS = 1500;
const CAPTURE_MS = 330;

/**
 * A move, seed by seed and then capture by capture.
 * @param {import("./drawing.js").OwareDrawing} drawing
 * @param {OwareView} before
 * @param {NonNullable<OwareView["last"]>} move
 * @returns {import("../playback.js").Scene}
 */
export function sowing(drawing, before, { pit: origin, sown, captured }) {
  return function* (pace) {
    const [pits, stores] = [[...before.pits], [...before.stores]];
    const marks = { origin: [origin], sown: /** @type {number[]} */ ([]), captured: /** @type {number[]} */ ([]) };
    const picture = { pits, stores, marks };
    drawing.paint(picture);

    let hand = origin;
    for (const pit of sown) {
      const ms = pace(Math.min(SEED_MS, LONGEST_SOWING_MS / sown.length));
      pits[origin] -= 1;
      pits[pit] += 1;
      marks.sown.push(pit);
      drawing.paint(picture, { from: hand, ms });
      hand = pit;
      yield ms;
      playSound("seed");
    }

    marks.captured.push(...captured);
    drawing.paint(picture);
    yield pace(captured.length ? CAPTURE_MS : SEED_MS);
    for (const pit of captured) {
      stores[ownerOf(origin)] += pits[pit];
      pits[pit] = 0;
      drawing.paint(picture, { from: pit, ms: pace(CAPTURE_MS) });
      playSound("capture");
      yield pace(CAPTURE_MS);
    }
  };
}
