import { h, setText } from "../dom/build.js";
import { draftsAreKept } from "../forms/drafts.js";
import { t } from "../text/language.js";

/**
 * Warns while the browser has no room for the analysis, and asks before a reload loses it.
 * @type {import("../pages/replay/tools.js").ToolMaker}
 */
export function unkeptTool({ replay, signal }) {
  const strip = h("p", { class: "problem unkept", role: "alert" });
  const isAtRisk = () => Boolean(replay.draft?.changed) && !draftsAreKept();
  addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault(), { signal });
  return { strip, render: () => setText(strip, isAtRisk() ? t("analysis.unkept") : "") };
}
