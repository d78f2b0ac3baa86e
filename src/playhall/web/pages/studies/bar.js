import { fill, h, setAttributes, setText } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { shownName } from "../../hall/real-names.js";
import { t } from "../../text/language.js";
import { heading } from "../page.js";
/** @import { FollowedStudy } from "./followed.js" */
/** @import { Live } from "./live.js" */

/**
 * Above the board: the study's name, its chapters, and whether it is saved or followed.
 * @param {FollowedStudy} study @param {Live} live @param {AbortSignal} signal
 */
export function studyBar(study, live, signal) {
  const name = heading("");
  const list = h("select", { "aria-label": t("study.chapter") });
  const state = h("p", { class: "quiet study-state" });
  const followAgain = () => {
    name.focus({ preventScroll: true });
    live.rejoin();
  };
  const rejoin = button(t("study.rejoin"), followAgain, "small primary");
  name.dir = "auto";
  list.onchange = () => live.choose(list.value);
  /** @type {unknown} */
  let drawn = null;

  function draw() {
    const { info } = study;
    if (drawn !== info) {
      const chosen = list.value;
      fill(list, ...info.chapters.map((each, n) => h("option", { value: each.chapter }, `${n + 1}. ${each.name}`)));
      list.value = chosen;
      drawn = info;
    }
    setText(name, info.name);
    setText(state, stateText(study, live));
    setAttributes(state, { "data-delayed": study.unsent.delayed });
    rejoin.hidden = study.isOwn || !live.shown || live.following;
  }

  study.changed.on(draw, signal);
  study.opened.on(() => {
    draw();
    list.value = study.chapter?.id ?? "";
  }, signal);
  return h("div", { class: "study-bar" }, name, h("div", { class: "field" }, list), state, rejoin);
}

/** @param {FollowedStudy} study @param {Live} live */
function stateText({ info, isOwn, unsent, id }, live) {
  const name = shownName(info.author);
  if (!isOwn) return t(!live.shown ? "study.by" : live.following ? "study.following" : "study.wandering", { name });
  const waiting = unsent.waiting.some(({ study }) => study === id);
  const delayed = unsent.isAtRisk ? "study.unkept" : "study.delayed";
  const saved = t(!waiting ? "study.saved" : unsent.delayed ? delayed : "study.saving");
  return `${t(info.removed ? "study.removed" : `study.access.${info.access}`)} · ${saved}`;
}
