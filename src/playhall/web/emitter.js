/**
 * One kind of news, and those who listen for it.
 * @template [News=void]
 */
export class Emitter {
  /** @type {Set<(news: News) => void>} */
  #listeners = new Set();

  /** @param {(news: News) => void} listener @param {AbortSignal} [until] */
  on(listener, until) {
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @param {News} news */
  emit(news) {
    for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) listener(news);
  }
}
