import { Draft } from "../../analysis/draft.js";
import { openMatch } from "../../analysis/open.js";
import { go, showAgain } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { loadingHeading } from "../../dom/lines.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { playerName, refusalText } from "../../text/wording.js";
import { Page } from "../page.js";
import { canReview, Review } from "./review.js";
import { ReplayScreen } from "./screen.js";

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_MS = 400;

/** A finished match's permanent address: its id, then perhaps a frame's number and `?review`. It needs no name. */
export class ReplayPage extends Page {
  #addressTimer = 0;

  async connectedCallback() {
    const { session, signal } = this;
    const [id, index] = this.argument.replace("?review", "").split("/");
    const reader = session.identity?.token;
    signal.addEventListener("abort", () => clearTimeout(this.#addressTimer));
    fill(this, loadingHeading(t("match.loading")));
    try {
      const replay = await openMatch(session, id);
      await resume(replay, Number(index ?? 0));
      if (!signal.aborted) this.#lay(replay);
    } catch (error) {
      const refusal = asRefusal(error);
      if (signal.aborted) return;
      if (refusal.reason === "not_finished") return go(`/match/${id}`, { replace: true });
      if (reader !== session.identity?.token) return showAgain();
      session.changed.on(() => reader !== session.identity?.token && showAgain(), signal);
      this.#explain(refusal);
    }
  }

  /** @param {import("../../analysis/replay.js").Replay} replay */
  #lay(replay) {
    const hadFocus = this.contains(document.activeElement);
    const { match, players } = replay.record;
    const review = new Review(this.session, replay.record, this.signal);
    fill(this, new ReplayScreen(this.session, replay, review));
    this.setSubject(players.map(playerName).join(" – "));
    if (hadFocus) this.takeFocus();
    const keepAddress = () => {
      const address = `#/replay/${match}${replay.index ? `/${replay.index}` : ""}${review.wanted ? "?review" : ""}`;
      clearTimeout(this.#addressTimer);
      this.#addressTimer = setTimeout(() => {
        if (location.hash.startsWith(`#/replay/${match}`)) history.replaceState(null, "", address);
      }, ADDRESS_MS);
    };
    for (const { changed } of [replay, review]) changed.on(keepAddress, this.signal);
    if (this.argument.endsWith("?review") && this.session.identity && canReview(replay.record)) review.run();
  }

  /** @param {import("../../hall/protocol.js").Refusal} refusal */
  #explain(refusal) {
    const missing = refusal.reason === "unknown_match";
    const text = missing ? t(this.session.identity ? "replay.missing" : "replay.missing_stranger") : null;
    this.showNotice(
      t("match.missing"),
      h("p", {}, text ?? refusalText(refusal)),
      !missing && h("button", { class: "button", onclick: showAgain }, t("out.again")),
      h("a", { class: "button primary", href: "#/archive" }, t("archive.title")),
    );
  }
}

/**
 * Goes to the address's frame, or back into the variation from it that the tab was showing.
 * @param {import("../../analysis/replay.js").Replay} replay @param {number} index
 */
async function resume(replay, index) {
  if (replay.hasPositions) replay.draft = new Draft(replay, replay.record.match);
  await replay.fetchFor(index);
  const place = replay.draft?.place;
  const leftAt = place?.ancestry.filter((node) => replay.wasPlayed(node)).length;
  if (place && leftAt === index) await replay.show(place);
  else replay.goTo(index);
}

customElements.define("replay-page", ReplayPage);
