import { h, setAttributes } from "../../dom/build.js";
import { t } from "../../text/language.js";
/** @import { Panel } from "./tools.js" */

/** A row of tabs, each of which unfolds a tool's panel. */
export class ToolTabs {
  /** @type {Panel | null} */
  open = null;
  element = h("div", { class: "tool-tabs", hidden: true });
  /** @type {{panel: Panel, tab: HTMLElement, body: HTMLElement}[]} */
  #tabs = [];

  /** @param {Panel[]} panels @param {() => void} listKeys */
  lay(panels, listKeys) {
    this.#tabs = panels.map((panel) => ({
      panel,
      tab: h("button", { "aria-expanded": "false", onclick: () => this.toggle(panel) }, panel.label),
      body: h("div", { class: "tool-panel", role: "group", "aria-label": panel.label, hidden: true }, panel.element),
    }));
    const row = h("div", { class: "tab-row", role: "group", "aria-label": t("analysis.tools") });
    const help = h("button", { class: "key-help", "aria-label": t("keys.title"), title: t("keys.title") }, "?");
    help.onclick = listKeys;
    row.append(...this.#tabs.map(({ tab }) => tab), help);
    this.element.append(row, ...this.#tabs.map(({ body }) => body));
    this.element.hidden = !panels.length;
  }

  /** @param {Panel} panel */
  toggle(panel) {
    this.unfold(panel === this.open ? null : panel);
  }

  /** @param {Panel | null} wanted */
  unfold(wanted) {
    const before = this.open;
    if (wanted === before) return;
    this.open = wanted;
    for (const { panel, tab, body } of this.#tabs) {
      if (panel !== wanted && body.contains(document.activeElement)) tab.focus();
      setAttributes(tab, { "aria-expanded": String(panel === wanted) });
      body.hidden = panel !== wanted;
    }
    before?.toggled?.(false);
    wanted?.toggled?.(true);
  }
}
