import { Draft } from "../../analysis/draft.js";
import { openRecord } from "../../analysis/open.js";
import { showAgain } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { loadingHeading } from "../../dom/lines.js";
import { explore } from "../../hall/archive.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { gameName, refusalText } from "../../text/wording.js";
import { lobbyLink, Page } from "../page.js";
import { Review } from "./review.js";
import { ReplayScreen } from "./screen.js";

/** The analysis board with no match: a game's id, then perhaps `?position=…&moves=…`. It needs no name. */
export class AnalysisPage extends Page {
  async connectedCallback() {
    const { session, signal } = this;
    const [game, query] = this.argument.split("?");
    fill(this, loadingHeading(t("match.loading")));
    try {
      const replay = await this.#open(game, new URLSearchParams(query));
      if (signal.aborted) return;
      const hadFocus = this.contains(document.activeElement);
      fill(this, new ReplayScreen(session, replay, new Review(session, replay.record, signal)));
      this.setSubject(`${t("analysis.title")} · ${gameName(game)}`);
      if (hadFocus) this.takeFocus();
    } catch (error) {
      const refusal = asRefusal(error);
      if (signal.aborted) return;
      const again = h("button", { class: "button", onclick: showAgain }, t("out.again"));
      this.showNotice(t("analysis.cannot_open"), h("p", {}, refusalText(refusal)), again, lobbyLink());
    }
  }

  /** @param {string} game @param {URLSearchParams} query */
  async #open(game, query) {
    const position = query.get("position")?.trim() || null;
    const replay = await openRecord(this.session, { game, position, moves: [] });
    const { record, tree, moment } = replay;
    const asked =
      query
        .get("moves")
        ?.split(/[\s,]+/)
        .filter(Boolean) ?? [];
    const { moves } = asked.length ? await explore(this.session, record, asked) : { moves: [] };
    const line = moves.map((move, ply) => ({ move, seat: (moment.to_move[0] + ply) % record.players.length }));
    tree.reset({ game, position: position && moment.position, moves: line });
    replay.draft = new Draft(replay, this.argument);
    await replay.show(replay.draft.place ?? tree.nearest(moves));
    return replay;
  }
}

customElements.define("analysis-page", AnalysisPage);
