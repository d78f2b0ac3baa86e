import { readComment } from "../../analysis/shapes.js";
import { go } from "../../device/address.js";
import { h, setText } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";
import { arrangeChapters, askToEnd, askToShare, copyStudy, offerDownload } from "./dialogs.js";
import { askForChapters } from "./uploads.js";
/** @import { Bench, Tool } from "../replay/tools.js" */
/** @import { FollowedStudy } from "./followed.js" */
/** @import { Live } from "./live.js" */

/** What can be done with the study, in a panel. @param {Bench} bench @param {FollowedStudy} study @param {Live} live @returns {Tool} */
export function studyTool(bench, study, live) {
  const { session, replay, remark } = bench;
  const addChapters = () =>
    askForChapters(session, { study: study.id, game: replay.record.game }, ({ chapters }) => live.choose(chapters[0]));
  /** @type {(false | [string, () => unknown])[]} */
  const actions = [
    study.isOwn && [t("study.add_chapter"), addChapters],
    study.isOwn && [t("study.arrange"), () => arrangeChapters(study)],
    study.isOwn && [t("study.settings"), () => askToShare(study)],
    [t("study.download"), () => offerDownload(study)],
    [t("study.copy"), () => copyStudy(study)],
    [t("study.projector"), () => go(`/study/${study.id}/projector`)],
    [t("study.all"), () => go("/studies")],
    study.isOwn && [t("study.delete"), () => askToEnd(study, "delete")],
    !study.isOwn &&
      session.me?.role !== "member" &&
      study.info.access !== "class" && [t("study.remove"), () => askToEnd(study, "remove")],
  ];
  const complain = (/** @type {unknown} */ error) => remark(refusalText(asRefusal(error)));
  const buttons = actions.map(
    (each) => each && button(each[0], () => Promise.resolve(each[1]()).catch(complain), "small"),
  );
  study.unsent.refused.on(complain, bench.signal);
  const panel = { label: t("study.tab"), element: h("div", { class: "study-buttons" }, ...buttons) };
  const link = () =>
    study.info.access === "private" ? null : { label: t("study.link_here"), path: `/study/${study.id}` };
  return { title: h("div", { hidden: true }), keys: () => chapterKeys(study, live), link, panel };
}

/** Only what is said of the position. @param {Bench} bench @param {FollowedStudy} study @param {Live} live @returns {Tool} */
export function projectorTool(bench, study, live) {
  const comment = h("p", { class: "study-comment", dir: "auto" });
  const leave = () => go(`/study/${study.id}/${study.chapter?.id}`);
  const title = h("div", { class: "title study-said" }, comment, button(t("study.leave_projector"), leave, "small"));
  const { replay } = bench;
  return {
    title,
    render: () => setText(comment, [replay.node.before, readComment(replay.node.comment).text].join("\n").trim()),
    keys: () => ({ ...chapterKeys(study, live), Escape: { label: t("study.leave_projector"), act: leave } }),
  };
}

/** @param {FollowedStudy} study @param {Live} live */
function chapterKeys(study, live) {
  /** @param {number} by */
  function step(by) {
    const { chapters } = study.info;
    const next = chapters[chapters.findIndex(({ chapter }) => chapter === study.chapter?.id) + by];
    if (next) void live.choose(next.chapter);
  }
  return {
    j: { label: t("study.next_chapter"), act: () => step(1) },
    k: { label: t("study.previous_chapter"), act: () => step(-1) },
  };
}
