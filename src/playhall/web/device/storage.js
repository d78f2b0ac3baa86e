/** JSON values kept by the browser, or only until the next reload where the browser refuses to keep them. */
class Storage {
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();
  #area;

  /** @param {"localStorage" | "sessionStorage"} area */
  constructor(area) {
    this.#area = area;
  }

  /** @param {string} key @returns {any} Null if there is none. */
  get(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      return JSON.parse(window[this.#area].getItem(`playhall.${key}`) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {unknown} value */
  set(key, value) {
    try {
      window[this.#area].setItem(`playhall.${key}`, JSON.stringify(value));
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }
}

export const deviceStorage = new Storage("localStorage");
export const tabStorage = new Storage("sessionStorage");
