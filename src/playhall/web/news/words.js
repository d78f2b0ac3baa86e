/** How an item of news is shown, and where it leads. */
import { h } from "../dom/build.js";
import { naming } from "../social/phrases.js";
import { lookUp, t } from "../text/language.js";
import { momentText } from "../text/moment.js";
import { gameName } from "../text/wording.js";
/** @import { IconName } from "../dom/icons.js" */
/** @import { NewsItem } from "./list.js" */

/** @typedef {{icon: IconName, path: (item: NewsItem) => string, words: (item: NewsItem) => Child[]}} Kind */
/** @typedef {import("../dom/build.js").Child} Child */

const toMatch = (/** @type {NewsItem} */ { subject }) => `/match/${subject}`;
const toPairing = (/** @type {NewsItem} */ { subject }) => `/tournament/${subject.replace("/", "/pairing/")}`;
const toPerson = (/** @type {NewsItem} */ { user }) => `/user/${user?.id}`;

/** @type {Record<string, Kind>} */
export const KINDS = {
  match_began: { icon: "play", path: toMatch, words: about("news.match_began") },
  moved: { icon: "forward", path: toMatch, words: about("news.moved") },
  draw_offered: { icon: "equal", path: toMatch, words: about("news.draw_offered") },
  wrote: { icon: "speech", path: toMatch, words: about("news.wrote") },
  deadline_near: { icon: "hourglass", path: toMatch, words: about("news.deadline_near") },
  match_ended: { icon: "flag", path: toMatch, words: endingWords },
  challenged: { icon: "person", path: () => "/", words: about("news.challenged") },
  challenge_accepted: { icon: "tick", path: toMatch, words: about("news.challenge_accepted") },
  challenge_declined: { icon: "cross", path: toPerson, words: about("news.challenge_declined") },
  challenge_expired: { icon: "hourglass", path: toPerson, words: about("news.challenge_expired") },
  table_expired: { icon: "hourglass", path: () => "/", words: () => [t("news.table_expired")] },
  round_began: { icon: "play", path: ({ subject }) => `/tournament/${subject}`, words: roundWords },
  notice_posted: {
    icon: "speech",
    path: ({ subject }) => `/tournament/${subject}`,
    words: within("news.notice_posted"),
  },
  pairing_message: { icon: "speech", path: toPairing, words: within("news.pairing_message") },
  time_proposed: { icon: "hourglass", path: toPairing, words: within("news.time_proposed") },
  time_accepted: { icon: "tick", path: toPairing, words: within("news.time_accepted") },
};

/** The game, and when it happened. @param {NewsItem} item */
export function detailText({ game, at }) {
  return `${gameName(game)} · ${momentText(at, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" })}`;
}

/** @param {Parameters<typeof naming>[0]} key @returns {Kind["words"]} */
function about(key) {
  return ({ user }) => (user ? naming(key, user) : [t(key, { name: t("news.opponent") })]);
}

/** After the tournament's name. @param {Parameters<typeof naming>[0]} key @returns {Kind["words"]} */
function within(key) {
  return (item) => [h("bdi", {}, item.tournament_name), " · ", ...about(key)(item)];
}

/** @param {NewsItem} item */
function endingWords(item) {
  const result = /** @type {"won" | "lost" | "drawn" | "void"} */ (item.result);
  const cause = lookUp(`news.${result}.${item.reason}`);
  return [...about(`news.${result}`)(item), cause && ` ${cause}`];
}

/** @param {NewsItem} item */
function roundWords({ tournament_name, round }) {
  return [h("bdi", {}, tournament_name), " · ", t("news.round_began", { round: round ?? 1 })];
}
