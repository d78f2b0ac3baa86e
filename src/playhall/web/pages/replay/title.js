import { h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { dateText } from "../../text/moment.js";
import { gameName, timeControlText } from "../../text/wording.js";
import { overruledNote } from "../../tournaments/overruled.js";
import { heading } from "../page.js";

/** @param {import("../../hall/session.js").Session} session @param {import("../../analysis/replay.js").Replay} replay */
export function titleOf(session, { record, isMatch }) {
  if (!isMatch)
    return h(
      "div",
      { class: "title" },
      heading(gameName(record.game)),
      h("p", { class: "quiet" }, t("analysis.title")),
    );
  const facts = [
    dateText(record),
    (record.clock || record.days) && timeControlText(record.clock, record.days).replaceAll(" ", "\u00a0"),
    record.rated && t("archive.rated"),
    record.imported && t("archive.imported"),
  ];
  return h(
    "div",
    { class: "title" },
    heading(gameName(record.game)),
    h("a", { class: "rules-link", href: "#/archive" }, t("archive.title")),
    h("p", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
    record.outcome && overruledNote(session, { ...record, outcome: record.outcome }),
  );
}
