import { homeworkTab } from "../homework/tab.js";
import { lessonTab } from "../lesson/tab.js";
import { reportTab } from "../report/tab.js";
import { pupilsTab } from "./pupils.js";
import { settingsTab } from "./settings.js";
import { wordsTab } from "./words.js";
/** @import { FollowedClass } from "../../classes/followed.js" */

/**
 * @typedef {(followed: FollowedClass, until: AbortSignal, rest: string) => HTMLElement} Tab
 * Builds a tab, once the class has arrived. `rest` is what follows `/class/ID/TAB/` in the address.
 */

/** @satisfies {Record<string, Tab>} A class opens at the first. Each is named by the text `class.tab.NAME`. */
export const TABS = {
  lesson: lessonTab,
  pupils: pupilsTab,
  words: wordsTab,
  homework: homeworkTab,
  report: reportTab,
  settings: settingsTab,
};
