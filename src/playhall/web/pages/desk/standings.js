import { h } from "../../dom/build.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../text/language.js";
import { standings, standingsTitle } from "../tournament/standings.js";

/** @type {import("./tabs.js").Tab} */
export function standingsTab(tournament) {
  const element = h("section", { class: "card standings" });
  function render() {
    const href = `#/tournament/${tournament.id}/print/crosstable`;
    const crossed = tournament.begun && tournament.state.traits.rounds;
    const link = crossed && h("a", { class: "button small", href }, t("desk.sheet.crosstable"));
    const top = h("div", { class: "title-row" }, h("h2", {}, standingsTitle(tournament)), link);
    patch(element, top, standings(tournament, true));
  }
  return { element, render };
}
