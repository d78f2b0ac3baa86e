import { boardFor } from "../../boards/registry.js";
import { announce } from "../../dom/announcer.js";
import { fill, h, setAttributes, setText } from "../../dom/build.js";
import { ButtonRow } from "../../dom/button-row.js";
import { HallComponent } from "../../dom/component.js";
import { field } from "../../dom/fields.js";
import { measured } from "../../dom/measured.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { fetchReference, games } from "../../hall/directory.js";
import { t } from "../../text/language.js";
import { dateText } from "../../text/moment.js";
import { gameName, moveText, playerName, refusalText, timeControlText } from "../../text/wording.js";
import { overruledNote } from "../../tournaments/overruled.js";
import { continuation } from "../continuation.js";
import { heading } from "../page.js";
import { offerMatch } from "../records/export.js";
import { captionOf } from "./caption.js";
import { Controls } from "./controls.js";
import { graph } from "./graph.js";
import { askToPlayOn } from "./play-on.js";
import { canReview } from "./review.js";
import { scoresheet } from "./scoresheet.js";
import { seatBar } from "./seat-bar.js";
import { offerLinks } from "./share.js";
/** @import { Choice } from "../../dom/button-row.js" */
/** @import { Move } from "../../hall/protocol.js" */

/** A replay on screen, laid out as a match is. */
export class ReplayScreen extends HallComponent {
  #replay;
  #review;
  #graph;
  #board;
  #sheet;
  #expected;
  /** @type {ReturnType<typeof seatBar>[]} */
  #bars;
  /** The seat at the foot of the board. */
  #side;
  #far = measured(h("div", { class: "players far" }));
  #near = measured(h("div", { class: "players near" }));
  #headline = h("h2", { tabindex: -1 });
  #detail = h("p");
  #offer = new ButtonRow(() => this.#takeFocus());
  #status = h("div", { class: "status" }, this.#headline, this.#detail, this.#offer.element);
  #actions = new ButtonRow(() => this.#takeFocus());

  /**
   * @param {import("../../hall/session.js").Session} session
   * @param {import("./replay.js").Replay} replay
   * @param {import("./review.js").Review} review
   */
  constructor(session, replay, review) {
    super(session);
    const { players } = replay.record;
    this.#replay = replay;
    this.#review = review;
    this.#graph = graph(replay, review);
    this.#board = boardFor(replay.moment.view);
    this.#sheet = scoresheet(replay);
    this.#expected = continuation(replay.record.game);
    this.#detail.after(this.#expected.element);
    this.#bars = players.map((_, seat) => seatBar(replay, seat, this.#board));
    const own = players.findIndex(({ id, name }) => id > 0 && name === session.identity?.name);
    this.#side = Math.max(0, own);
    this.#actions.element.classList.add("actions");
  }

  connectedCallback() {
    const { signal } = this;
    const replay = this.#replay;
    const controls = new Controls(replay, replay.hasPositions ? () => this.#flip() : null, signal);
    const stage = h("div", { class: "stage" }, this.#board);
    // The arrow keys roam the board while it has the focus, which is not what someone with a mouse wants of them.
    stage.onpointerup = () => setTimeout(() => document.activeElement?.matches(".spot") && this.#takeFocus());
    const parts = [this.#title(), this.#sheet.element, this.#status, controls.element, this.#actions.element];
    this.style.setProperty("--aspect", String(this.#board.aspect));
    fill(this, this.#far, stage, this.#near, this.#graph.element, h("section", { class: "card panel" }, ...parts));

    this.#board.moved.on((move) => replay.play(move), signal);
    this.#board.hinted.on((hint) => this.#remark(hint), signal);
    replay.refused.on((refusal) => this.#remark(refusalText(refusal)), signal);
    replay.changed.on((moved) => {
      this.#render(moved);
      if (!replay.pending && (replay.byMove || !controls.playing)) this.#narrate(moved);
    }, signal);
    this.#review.changed.on(() => {
      this.#graph.draw();
      this.classList.toggle("reviewing", !this.#graph.element.hidden);
      this.#sheet.annotate(this.#review.judged);
      this.#renderPanel();
    }, signal);
    this.#seatPlayers();
    this.#render(null);
  }

  #title() {
    const { record } = this.#replay;
    const facts = [
      dateText(record),
      (record.clock || record.days) && timeControlText(record.clock, record.days).replaceAll(" ", "\u00a0"),
      record.rated && t("archive.rated"),
      record.imported && t("archive.imported"),
    ];
    return h(
      "div",
      { class: "title" },
      heading(gameName(record.game)),
      h("a", { class: "rules-link", href: "#/archive" }, t("archive.title")),
      h("p", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
      overruledNote(this.session, record),
    );
  }

  #flip() {
    this.#side = (this.#side + 1) % this.#bars.length;
    this.#seatPlayers();
    this.#render(null);
  }

  #seatPlayers() {
    this.#far.classList.toggle("side-by-side", this.#bars.length > 2 && !this.#replay.frames[0].clocks);
    fill(this.#near, this.#bars[this.#side].element);
    fill(this.#far, ...this.#bars.filter((_, seat) => seat !== this.#side).map((bar) => bar.element));
  }

  /** @param {Move | null} moved */
  #render(moved) {
    const replay = this.#replay;
    const { record, moment, pending, index, depth } = replay;
    setAttributes(this, { "data-index": index, "data-depth": depth, "data-pending": pending });
    this.#board.show({
      view: moment.view,
      seat: replay.hasPositions ? this.#side : null,
      mover: moment.to_move[0],
      legal: moment.legal,
      active: moment.legal.length > 0 && !pending,
      pending,
      moved,
      suggested: replay.suggested,
      begun: true,
      replayed: true,
      title: gameName(record.game),
      names: record.players.map(playerName),
      reference: () => fetchReference(record.game, record.options),
    });
    for (const bar of this.#bars) bar.render();
    this.#sheet.show();
    this.#graph.point();
    this.#renderPanel();
  }

  #renderPanel() {
    const { headline, detail, tone, offer, line } = captionOf(this.#replay, this.#review);
    setText(this.#headline, headline);
    setText(this.#detail, detail);
    this.#detail.classList.remove("problem");
    this.#expected.show(line ?? []);
    this.#status.dataset.tone = tone;
    this.#offer.show(offer ? [offer] : []);
    this.#actions.show(this.#choices());
  }

  /** @returns {Choice[]} */
  #choices() {
    const replay = this.#replay;
    /** @type {Choice[]} */
    const choices = [];
    if (canReview(replay.record) && !this.#review.wanted)
      choices.push({ label: t("review.title"), icon: "graph", primary: true, act: () => this.#askForReview() });
    if (replay.hasPositions && games.find(({ id }) => id === replay.record.game)?.computer) {
      const act = () => askToPlayOn(this.session, replay, this.#board);
      choices.push({ label: t("replay.play_on"), icon: "computer", disabled: !replay.moment.legal.length, act });
    }
    return [
      ...choices,
      { label: t("replay.share"), icon: "link", act: () => offerLinks(replay) },
      { label: t("export.open"), icon: "download", act: () => offerMatch(this.session, replay.record) },
    ];
  }

  #askForReview() {
    if (this.session.identity) return this.#review.run();
    const name = h("input", { type: "text", autocomplete: "nickname", autofocus: true });
    const submit = () => this.session.signIn(name.value).then(() => void this.#review.run());
    const words = { title: t("review.title"), action: t("name.action") };
    actionDialog({ ...words, submit }, h("p", {}, t("error.help_needs_name")), field(t("name.label"), name));
  }

  /** @param {Move | null} moved */
  #narrate(moved) {
    const { record, moment, depth, hasPositions } = this.#replay;
    const name = moved && playerName(record.players[moved.seat]);
    const played = hasPositions && moved && name && t("say.played", { name, move: moveText(record.game, moved.move) });
    const caption =
      (!played || this.#status.dataset.tone !== "calm") && `${this.#headline.textContent}. ${this.#detail.textContent}`;
    const lines = [played, played && this.#board.effects(moment.view), caption, !depth && moment.comment];
    announce(lines.filter(Boolean).join(" "));
  }

  /** @param {string} text */
  #remark(text) {
    setText(this.#detail, text);
    this.#detail.classList.add("problem");
    announce(text);
  }

  #takeFocus() {
    this.#headline.focus({ preventScroll: true });
  }
}

customElements.define("replay-table", ReplayScreen);
