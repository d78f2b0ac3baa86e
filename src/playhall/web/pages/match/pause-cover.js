import { h } from "../../dom/build.js";
import { icon } from "../../dom/icons.js";
import { t } from "../../text/language.js";

/** What takes a board's place while the teacher is talking. */
export function pauseCover() {
  return h(
    "section",
    { class: "card pause-cover" },
    icon("eye"),
    h("h2", { tabindex: -1 }, t("paused.title")),
    h("p", {}, t("paused.text")),
  );
}
