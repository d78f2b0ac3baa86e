import { h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { t } from "../../text/language.js";
import { boardTitle } from "./tile.js";

/**
 * What a teacher may do with one match.
 * @param {import("../../classes/followed.js").FollowedClass} followed
 * @returns {import("./wall.js").Controls}
 */
export function matchControls(followed) {
  return (board, close) => {
    const { match } = board;
    /** @param {"end_match" | "restart_match"} action */
    const offer = (action) => {
      const label = t(`lesson.${action}`);
      const submit = () => followed.request({ t: "run_lesson", action, match }).then(close);
      const question = h("p", {}, t(`lesson.${action}.text`));
      return button(label, () => actionDialog({ title: boardTitle(board), action: label, submit }, question));
    };
    const watch = h("a", { class: "button primary", href: `#/match/${match}` }, t("lesson.watch"));
    const end = offer("end_match");
    return {
      element: buttonGroup(watch, end, offer("restart_match")),
      show: ({ status }) => (end.hidden = status === "over"),
    };
  };
}
