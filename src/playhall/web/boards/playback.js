/**
 * An animation, as a generator. It paints a step and yields how many milliseconds to leave it on show. `pace` scales
 * a duration to the present speed.
 * @typedef {(pace: (ms: number) => number) => Generator<number, void, void>} Scene
 */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const HURRIED = 0.55;

/** Plays scenes in turn, and is never more than one behind: with another waiting it hurries, with more it skips. */
export class Playback {
  /** @type {Generator<number, void, void>[]} */
  #scenes = [];
  #timer = 0;
  #settle;

  /** @param {() => void} settle Paints the latest state, at rest. */
  constructor(settle) {
    this.#settle = settle;
  }

  get playing() {
    return this.#scenes.length > 0;
  }

  /** @param {Scene} scene @returns {boolean} False if it was skipped. */
  add(scene) {
    if (!motionWanted() || this.#scenes.length > 1) {
      this.skip();
      return false;
    }
    this.#scenes.push(scene((ms) => (this.#scenes.length > 1 ? ms * HURRIED : ms)));
    if (this.#scenes.length === 1) this.#step();
    return true;
  }

  skip() {
    this.stop();
    this.#settle();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#scenes = [];
  }

  #step() {
    while (this.playing && motionWanted()) {
      const step = this.#scenes[0].next();
      if (!step.done) {
        this.#timer = setTimeout(() => this.#step(), step.value);
        return;
      }
      this.#scenes.shift();
    }
    this.skip();
  }
}

export function motionWanted() {
  return !reducedMotion.matches && !document.hidden;
}
