import { fetchOwnHomework } from "../../classes/homework.js";
import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";

/**
 * Leads a pupil through the chapters of a study that is homework, and then to the home page.
 * @param {import("../replay/tools.js").Bench} bench
 * @param {string} study
 * @param {(chapter: string) => unknown} open
 * @returns {import("../replay/tools.js").Tool | null}
 */
export function homeworkTool({ session }, study, open) {
  if (!session.me?.pupil_of) return null;
  const strip = h("div", { class: "title-row homework-strip", hidden: true });
  fetchOwnHomework(session).then((all) => {
    const own = all.filter((each) => each.study === study);
    const left = [...new Set(own.flatMap((each) => each.left))];
    const state = left.length ? t("homework.left.chapters", { count: left.length }) : t("homework.last_chapter");
    const onward = left.length
      ? button(t("homework.next_chapter"), () => open(left[0]), "small primary")
      : button(t("puzzle.finish"), () => go("/"), "small primary");
    fill(strip, h("p", {}, state), onward);
    strip.hidden = !own.length;
  }, asRefusal);
  return { strip };
}
