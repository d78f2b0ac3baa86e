import { h } from "../../dom/build.js";
import { patch } from "../../dom/patch.js";
import { standings, standingsTitle } from "../tournament/standings.js";

/** @type {import("./tabs.js").Tab} */
export function standingsTab(tournament) {
  const element = h("section", { class: "card standings" });
  return {
    element,
    render: () => patch(element, h("h2", {}, standingsTitle(tournament)), standings(tournament, true)),
  };
}
