import { h } from "../../dom/build.js";
import { patch } from "../../dom/patch.js";

/** @type {import("./tabs.js").Tab} */
export function pupilsTab(followed, until) {
  const list = h("ul", { class: "rows" });
  const render = () => patch(list, ...followed.state.pupils.map(({ name }) => h("li", {}, h("bdi", {}, name))));
  followed.changed.on(render, until);
  render();
  return h("section", { class: "card" }, list);
}
