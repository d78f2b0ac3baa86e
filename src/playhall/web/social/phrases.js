/** Words about people and matches, with each name kept from reordering the text around it. */
import { h } from "../dom/build.js";
import { games } from "../hall/directory.js";
import { shownName } from "../hall/real-names.js";
import { stakesText } from "../ratings/marks.js";
import { lookUp, t } from "../text/language.js";
import { gameName, timeControlText } from "../text/wording.js";
/** @import { User } from "../hall/protocol.js" */
/** @import { Terms } from "./messages.js" */

const GAP = "\0";

/**
 * A sentence with `{name}` in it.
 * @param {Parameters<typeof t>[0]} key
 * @param {User} user
 * @param {Node} shown What stands for the name.
 */
export function naming(key, user, shown = marked(user)) {
  const [before, after] = t(key, { name: GAP }).split(GAP);
  return [before, shown, after];
}

/** @param {User} user */
export function profileLink(user) {
  return marked(user, h("a", { class: "person", href: `#/user/${user.id}` }, h("bdi", {}, shownName(user))));
}

/**
 * A name, and after it a mark if it is a bot's.
 * @param {User | null | undefined} user
 * @param {Node} name
 */
export function marked(user, name = h("bdi", {}, user && shownName(user))) {
  const both = new DocumentFragment();
  both.append(name);
  if (user?.bot) both.append(" ", h("span", { class: "bot-mark", title: t("bot.hint") }, t("bot.mark")));
  return both;
}

/**
 * The game, the clock, and whatever else is not as usual.
 * @param {Terms} terms
 */
export function termsText({ game, clock, days, position, rated, same_owner, options }) {
  const unusual = unusualOptions({ game, options });
  const stakes = stakesText({ rated, same_owner });
  return [gameName(game), timeControlText(clock, days), stakes, ...unusual, position && t("terms.position")]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Pick<Terms, "game" | "options">} terms */
export function unusualOptions({ game, options = {} }) {
  const usual = games.find(({ id }) => id === game)?.options ?? {};
  return Object.entries(options)
    .filter(([name, value]) => value !== usual[name]?.default)
    .map(([name, value]) =>
      t("terms.option", {
        option: lookUp(`option.${name}`) ?? name.replaceAll("_", " "),
        value: typeof value === "boolean" ? t(value ? "yes" : "no") : value,
      }),
    );
}

/** @param {{online: boolean, playing: boolean}} person */
export function presenceBadge({ online, playing }) {
  const presence = !online ? "offline" : playing ? "playing" : "online";
  const words = t(!online && playing ? "presence.away" : `presence.${presence}`);
  return h("span", { class: "presence", "data-presence": presence }, words);
}

/** A challenge's terms, with the seat that it offers. @param {import("./messages.js").Challenge} challenge */
export function challengeTerms(challenge) {
  const { seat } = challenge;
  return termsText(challenge) + (seat === null ? "" : ` · ${t("challenge.seat", { number: seat + 1 })}`);
}
