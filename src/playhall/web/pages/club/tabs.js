import { membersTab } from "./members.js";
import { ratingsTab } from "./ratings.js";
import { seasonTab } from "./season.js";

/**
 * @typedef {(session: import("../../hall/session.js").Session, until: AbortSignal, rest: string) => HTMLElement} Tab
 * Builds a tab for someone who is signed in. `rest` is what follows `/club/TAB/` in the address.
 */

/** @type {Record<"ratings" | "season" | "members", Tab>} The club opens at the first. Each is named by the text `club.tab.NAME`. */
export const TABS = {
  ratings: ratingsTab,
  season: seasonTab,
  members: membersTab,
};
