import { arbitersTab } from "./arbiters.js";
import { entrantsTab } from "./entrants.js";
import { logTab } from "./log.js";
import { printTab } from "./print.js";
import { roundsTab } from "./rounds.js";
import { settingsTab } from "./settings.js";
import { standingsTab } from "./standings.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */

/**
 * @typedef {(tournament: Tournament, until: AbortSignal) => {element: HTMLElement, render: () => void}} Tab
 * Builds a tab, once the tournament has arrived. `render` is called at once, at each change, and every second.
 */

/**
 * Each is named by the text `desk.tab.NAME`.
 * @satisfies {Record<string, Tab>}
 */
export const TABS = {
  entrants: entrantsTab,
  rounds: roundsTab,
  standings: standingsTab,
  print: printTab,
  settings: settingsTab,
  arbiters: arbitersTab,
  log: logTab,
};
