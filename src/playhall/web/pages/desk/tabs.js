import { settingsTab } from "./settings.js";
import { entrantsTab } from "./entrants.js";
import { standingsTab } from "./standings.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */

/**
 * @typedef {(tournament: Tournament, until: AbortSignal) => {element: HTMLElement, render: () => void}} Tab
 * Builds a tab, once the tournament has arrived. `render` is called at once, at each change, and every second.
 */

/**
 * In the order entrants, rounds, standings, print, settings, log. Each is named by the text `desk.tab.NAME`.
 * @satisfies {Record<string, Tab>}
 */
export const TABS = {
  entrants: entrantsTab,
  standings: standingsTab,
  settings: settingsTab,
};
