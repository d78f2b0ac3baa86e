import { tabStorage } from "../device/storage.js";

/**
 * Where the reader was in the one record of a kind that this tab showed last. It is written at every step, and so is
 * kept apart from the drafts, which may be large.
 * @param {string} kind
 */
function lastPlace(kind) {
  return {
    /** @param {string} key @param {string[]} path */
    keep: (key, path) => tabStorage.set(`${kind}-place`, { key, path }),
    /** @param {string} key @returns {string[] | null} */
    pathIn(key) {
      const place = tabStorage.get(`${kind}-place`);
      return place?.key === key ? place.path : null;
    },
  };
}

export const analysisPlace = lastPlace("analysis");
export const chapterPlace = lastPlace("study");
