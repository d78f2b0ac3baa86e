/**
 * JSON values kept by the browser, or only until the next reload where the browser refuses to keep them.
 * @param {"localStorage" | "sessionStorage"} area
 */
function storage(area) {
  /** @type {Map<string, unknown>} */
  const unsaved = new Map();

  /** @param {string} key @returns {any} Null if there is none. */
  function get(key) {
    if (unsaved.has(key)) return unsaved.get(key);
    try {
      return JSON.parse(window[area].getItem(`playhall.${key}`) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {unknown} value */
  function set(key, value) {
    try {
      window[area].setItem(`playhall.${key}`, JSON.stringify(value));
      unsaved.delete(key);
    } catch {
      unsaved.set(key, value);
    }
  }

  /** Whether the value would outlast a reload. @param {string} key */
  function isKept(key) {
    return !unsaved.has(key);
  }
  return { get, set, isKept };
}

export const deviceStorage = storage("localStorage");
export const tabStorage = storage("sessionStorage");
