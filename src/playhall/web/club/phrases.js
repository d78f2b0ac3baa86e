/** Words about people and matches, with each name kept from reordering the text around it. */
import { h } from "../dom/build.js";
import { games } from "../hall/directory.js";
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
export function naming(key, user, shown = h("bdi", {}, user.name)) {
  const [before, after] = t(key, { name: GAP }).split(GAP);
  return [before, shown, after];
}

/** @param {User} user */
export function profileLink({ id, name }) {
  return h("a", { class: "person", href: `#/user/${id}` }, h("bdi", {}, name));
}

/**
 * The game, the clock, and whatever else is not as usual.
 * @param {Terms} terms
 */
export function termsText({ game, clock, position, options = {} }) {
  const usual = games.find(({ id }) => id === game)?.options ?? {};
  const unusual = Object.entries(options)
    .filter(([name, value]) => value !== usual[name]?.default)
    .map(([name, value]) =>
      t("terms.option", {
        option: lookUp(`option.${name}`) ?? name.replaceAll("_", " "),
        value: typeof value === "boolean" ? t(value ? "yes" : "no") : value,
      }),
    );
  return [gameName(game), timeControlText(clock), ...unusual, position && t("terms.position")]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{online: boolean, playing: boolean}} person */
function presenceOf({ online, playing }) {
  if (!online) return "offline";
  return playing ? "playing" : "online";
}

/** @param {{online: boolean, playing: boolean}} person */
export function presenceBadge(person) {
  const presence = presenceOf(person);
  return h("span", { class: "presence", "data-presence": presence }, t(`presence.${presence}`));
}
