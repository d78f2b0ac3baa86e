/** Which games have puzzles, and the reader's choice among them. */
import { deviceStorage, tabStorage } from "../../device/storage.js";
import { offeredGames } from "../../hall/directory.js";
import { fetchJson } from "../../hall/http.js";
import { inDisplayOrder } from "../../setup/families.js";

/** @typedef {Record<string, {daily: {puzzle: string, seat: number, view: any}, themes: string[]}>} Offer By game. */

/** @returns {Promise<Offer>} */
export function fetchOffer() {
  return fetchJson(null, "/api/puzzles");
}

/** Those that the reader may play. @param {Offer} offer */
export function puzzleGames(offer) {
  const offered = offeredGames();
  return inDisplayOrder().flatMap((game) => (game.id in offer && offered.includes(game) ? game.id : []));
}

/** The one last solved on this device, or else the first. @param {Offer} offer @returns {string | undefined} */
export function usualGame(offer) {
  const games = puzzleGames(offer);
  return games.find((id) => id === deviceStorage.get("puzzle-game")) ?? games[0];
}

/** @param {string} game */
export function keepGame(game) {
  deviceStorage.set("puzzle-game", game);
}

/** @param {Offer} offer @param {string} game @returns {string | null} */
export function chosenTheme(offer, game) {
  return offer[game]?.themes.find((theme) => theme === tabStorage.get("puzzle-theme")) ?? null;
}

/** @param {string | null} theme */
export function keepTheme(theme) {
  tabStorage.set("puzzle-theme", theme);
}
