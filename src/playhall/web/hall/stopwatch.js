/** Milliseconds that pass only while it runs. */
export class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #since = performance.now();

  get elapsed() {
    return this.#banked + (this.#since === null ? 0 : performance.now() - this.#since);
  }

  get running() {
    return this.#since !== null;
  }

  stop() {
    this.#banked = this.elapsed;
    this.#since = null;
  }

  start() {
    this.#since ??= performance.now();
  }
}
