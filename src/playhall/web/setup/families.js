import { offeredGames } from "../hall/directory.js";
import { LESSONS } from "../rules/lessons.js";
import { gameName } from "../text/wording.js";
/** @import { Game } from "../hall/protocol.js" */

/** @typedef {{id: string, name: string, games: Game[]}} Family A game and its variants. */

/** @returns {Game[]} The games with a rules page, in the order of those pages, then the others. */
export function inDisplayOrder({ withWordLists = false } = {}) {
  const offered = offeredGames().filter((game) => withWordLists || !game.needs_word_list);
  const familiar = [...LESSONS.keys()].flatMap((id) => offered.filter((game) => game.id === id));
  return [...familiar, ...offered.filter((game) => !familiar.includes(game))];
}

/** @returns {Family[]} Each is named after the game whose id it bears, or else after its first. */
export function families() {
  const ordered = inDisplayOrder();
  return [...new Set(ordered.map(({ family }) => family))].map((id) => {
    const members = ordered.filter(({ family }) => family === id);
    const namesake = members.find((game) => game.id === id) ?? members[0];
    return { id, name: gameName(namesake.id), games: members };
  });
}
