/** What the hall tells anyone over HTTP: its games, their public material, and its address. */
import { Emitter } from "../emitter.js";
import { fetchPatiently } from "./http.js";
/** @import { Game } from "./protocol.js" */

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @type {Game[]} Empty until `directoryLoaded`. */
export const games = [];

/** @type {Emitter<void>} */
export const offerChanged = new Emitter();
/** @type {string[] | null} */
let offered = null;

/** The games that the reader may start. */
export function offeredGames() {
  return games.filter(({ id }) => offered?.includes(id) ?? true);
}

/** @param {string[] | null} ids The games of a pupil's class, or null for all. */
export function offerGames(ids) {
  if (JSON.stringify(ids) === JSON.stringify(offered)) return;
  offered = ids;
  offerChanged.emit();
}

/** Keeps trying, since no page can do without the games. */
export const directoryLoaded = (async () => {
  games.push(...(await fetchPatiently("/api/games")));
})();

/**
 * The hall's address for other people, with no final slash. Unless it is `shared`, it works on this computer only.
 * @returns {Promise<{url: string, shared: boolean}>}
 */
export async function sharedAddress() {
  if (!LOOPBACK.test(location.hostname)) return { url: location.origin, shared: true };
  const { url } = await fetchPatiently("/api/hall");
  return url ? { url: url.replace(/\/$/, ""), shared: true } : { url: location.origin, shared: false };
}

/**
 * A game's public material, such as the words that may be picked.
 * @param {string} game
 * @param {Record<string, import("./protocol.js").OptionValue>} options
 */
export function fetchReference(game, options) {
  const query = new URLSearchParams(Object.entries(options).map(([name, value]) => [name, String(value)]));
  return fetchPatiently(`/api/games/${encodeURIComponent(game)}/reference?${query}`);
}
