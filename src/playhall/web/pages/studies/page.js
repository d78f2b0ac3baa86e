import { showAgain } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { loadingHeading } from "../../dom/lines.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";
import { PersonalPage } from "../account/personal-page.js";
import { homeworkTool } from "../homework/study-tool.js";
import { Review } from "../replay/review.js";
import { ReplayScreen } from "../replay/screen.js";
import { TOOLS } from "../replay/tools.js";
import { studyBar } from "./bar.js";
import { FollowedStudy } from "./followed.js";
import { Live } from "./live.js";
import { rescuedComments } from "./rescued.js";
import { saveTool } from "./save-tool.js";
import { projectorTool, studyTool } from "./study-tool.js";

/** A study on the analysis board. Its argument is `ID`, `ID/CHAPTER` or `ID/projector`. */
export class StudyPage extends PersonalPage {
  /** @override */
  drawStranger() {
    this.afterSignIn(t("study.tab"), t("study.needs_name"), t("name.action"), () => {});
  }

  /** @override @param {import("../../hall/protocol.js").Me} _ @param {AbortSignal} until */
  draw(_, until) {
    const { session } = this;
    const [id, part] = this.argument.split("/");
    const projector = part === "projector";
    const chapter = projector ? undefined : part;
    const study = new FollowedStudy(session, id, chapter, until);
    const live = new Live(study, { projector, chapter }, until);
    const rescued = rescuedComments(session, until);
    const bar = studyBar(study, live, until);
    fill(this, loadingHeading(t("account.loading")));
    this.addEventListener(
      "input",
      ({ target }) => target instanceof HTMLTextAreaElement && study.chapter?.noteTyping(),
      { signal: until },
    );

    /** @type {import("../replay/tools.js").ToolMaker[]} */
    const tools = projector
      ? [(bench) => projectorTool(bench, study, live)]
      : TOOLS.map((tool) => (tool === saveTool ? (bench) => studyTool(bench, study, live) : tool));
    if (!projector) tools.push((bench) => homeworkTool(bench, id, (next) => live.choose(next)));
    study.opened.on((replay) => {
      const hadFocus = this.contains(document.activeElement);
      const screen = new ReplayScreen(session, replay, new Review(session, replay.record, until), tools);
      if (bar.isConnected) this.lastElementChild?.replaceWith(screen);
      else fill(this, rescued, bar, screen);
      this.#project(projector);
      if (!projector) history.replaceState(null, "", `#/study/${id}/${study.chapter?.id}`);
      if (hadFocus && !this.contains(document.activeElement)) this.takeFocus();
    }, until);
    study.changed.on(
      () => study.info.name && study.info.name !== this.subject && this.setSubject(study.info.name),
      until,
    );
    study.failed.on((refusal) => {
      this.#project(false);
      const all = h("a", { class: "button primary", href: "#/studies" }, t("study.all"));
      this.showNotice(t("study.cannot_open"), h("p", {}, refusalText(refusal)), button(t("out.again"), showAgain), all);
      this.append(rescued);
    }, until);
  }

  /** @param {boolean} projecting */
  #project(projecting) {
    this.markBody("projecting", projecting);
    this.classList.toggle("study-projector", projecting);
  }
}

customElements.define("study-page", StudyPage);
