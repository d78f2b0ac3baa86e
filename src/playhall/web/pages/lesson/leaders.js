import { h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { bareName } from "../../text/wording.js";

/** The top of the lesson's standings, which is all that the hall sends. @param {import("./messages.js").Lesson} lesson */
export function leaders({ top }) {
  const rows = top.map(({ user, points }) =>
    h(
      "li",
      {},
      h("bdi", { class: "ellipsis" }, bareName(user)),
      h("strong", {}, t("lesson.points", { count: points })),
    ),
  );
  return rows.length > 0 && h("section", { class: "leaders" }, h("h2", {}, t("lesson.top")), h("ol", {}, ...rows));
}
