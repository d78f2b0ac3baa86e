import { h } from "../../dom/build.js";
import { lookUp, t } from "../../text/language.js";
import { momentText } from "../../text/moment.js";
import { pagedList } from "../admin/paged-list.js";
import { rulingAt, rulingText } from "./rulings.js";
/** @import { User } from "../../hall/protocol.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/** @typedef {{at: string, by: User, action: string, details: Record<string, any>}} Entry */

/** Who has changed what. @type {import("./tabs.js").Tab} */
export function logTab(tournament, until) {
  const list = pagedList(tournament.session, until, t("desk.log_empty"));
  const refresh = () =>
    list.show(async (page) => {
      const { entries, more } = await tournament.send("tournament_log", { page });
      return { rows: entries.map((/** @type {Entry} */ entry) => row(tournament, entry)), more };
    });
  const again = h("button", { class: "button small", onclick: refresh }, t("desk.log_refresh"));
  const top = h("div", { class: "title-row" }, h("h2", {}, t("desk.tab.log")), again);
  const element = h("section", { class: "card stack desk-log" }, top, list.element);
  refresh();
  return { element, render() {} };
}

/** @param {Tournament} tournament @param {Entry} entry */
function row(tournament, entry) {
  const time = h("time", { class: "quiet", datetime: entry.at }, momentText(entry.at));
  return h("li", {}, h("p", {}, sentence(tournament, entry)), time);
}

/** Each is the text `desk.log.ACTION`, or `desk.log.ACTION.VARIANT`. @param {Tournament} tournament @param {Entry} entry */
function sentence(tournament, { by, action, details }) {
  const { terms, arbiters, standings } = tournament.state;
  /** @type {string[]} */
  const names = (details.entrants ?? [details.entrant]).map(
    (/** @type {number} */ number) => tournament.entrant(number)?.name ?? t("desk.log_someone"),
  );
  const [old, result] = [{ result: details.old_result, reason: details.old_reason }, details]
    .map(rulingAt)
    .map((ruling) => (ruling ? rulingText(ruling, terms.points) : ""));
  const user = [by, ...arbiters, ...standings.map((line) => line.user)].find((each) => each?.id === details.user);
  const settings = Object.keys(details.settings ?? {}).map((key) => lookUp(`desk.changed.${key}`) ?? key);
  const values = {
    by: by.name,
    action,
    round: details.round,
    table: details.table,
    count: names.length,
    name: names.join(", "),
    first: names[0],
    second: names[1],
    user: user?.name ?? `#${details.user}`,
    settings: settings.join(", "),
    old,
    result,
  };
  const key = `desk.log.${action}`;
  return lookUp(`${key}.${variantOf(details)}`, values) ?? lookUp(key, values) ?? t("desk.log_unknown", values);
}

/** @param {Entry["details"]} details */
function variantOf({ old_result, worth, arbiter, present, entrant }) {
  if (old_result) return "again";
  if (worth === null || arbiter === false || present === false) return "undone";
  return worth ?? (entrant ? "entrant" : "");
}
