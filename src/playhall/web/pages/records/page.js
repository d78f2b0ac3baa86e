import { openRecord } from "../../analysis/open.js";
import { showAgain } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { loadingHeading } from "../../dom/lines.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { playerName, refusalText } from "../../text/wording.js";
import { Page } from "../page.js";
import { Review } from "../replay/review.js";
import { ReplayScreen } from "../replay/screen.js";
import { TOOLS } from "../replay/tools.js";
import { mendingTool } from "./mending-tool.js";
import { keepOpened, opened } from "./opened.js";
/** @import { Opened } from "./opened.js" */

/** The analysis board with a record that only this tab has. Its argument is the draft's key. */
export class RecordPage extends Page {
  async connectedCallback() {
    const draft = opened(this.argument);
    const other = h("a", { class: "button primary", href: "#/analysis" }, t("opening.record"));
    if (!draft) return this.showNotice(t("analysis.cannot_open"), h("p", {}, t("opening.gone")), other);
    fill(this, loadingHeading(t("match.loading")));
    try {
      const replay = await openRecord(this.session, draft.record, draft.path);
      if (!this.signal.aborted) this.#lay(replay, draft);
    } catch (error) {
      const problem = h("p", {}, refusalText(asRefusal(error)));
      if (!this.signal.aborted) this.showNotice(t("analysis.cannot_open"), problem, button(t("out.again"), showAgain));
    }
  }

  /** @param {import("../../analysis/replay.js").Replay} replay @param {Opened} draft */
  #lay(replay, draft) {
    const { session, signal, argument: key } = this;
    const hadFocus = this.contains(document.activeElement);
    // Once a draft has been sent, or wiped with its author's others, it must not come back.
    const keep = () => opened(key) && keepOpened(key, { ...draft, record: replay.toRecord(), path: replay.path });
    const save = () => {
      draft.changed = true;
      keep();
    };
    replay.revised.on(save, signal);
    replay.changed.on(() => replay.pending || keep(), signal);
    /** @type {import("../replay/tools.js").ToolMaker} */
    const mending = (bench) => mendingTool(bench, draft, { save, drop: () => keepOpened(key, undefined) });
    // A move that another tool played would be taken for a correction.
    const correcting = Boolean(draft.pairing ?? draft.slip);
    this.classList.toggle("to-correct", correcting);
    const tools = correcting ? [mending] : [...TOOLS, mending];
    fill(this, new ReplayScreen(session, replay, new Review(session, replay.record, signal), tools));
    this.setSubject(replay.record.players.map(playerName).join(" – "));
    if (hadFocus) this.takeFocus();
  }
}

customElements.define("record-page", RecordPage);
