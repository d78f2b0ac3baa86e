import { readComment } from "../../analysis/shapes.js";
import { boardFor } from "../../boards/registry.js";
import { shapeLayer } from "../../boards/shape-layer.js";
import { announce } from "../../dom/announcer.js";
import { fill, h, setAttributes, setText } from "../../dom/build.js";
import { ButtonRow } from "../../dom/button-row.js";
import { HallComponent } from "../../dom/component.js";
import { measured } from "../../dom/measured.js";
import { fetchReference, games } from "../../hall/directory.js";
import { t } from "../../text/language.js";
import { gameName, moveText, playerName, refusalText } from "../../text/wording.js";
import { continuation } from "../continuation.js";
import { ActionBar } from "./action-bar.js";
import { captionOf } from "./caption.js";
import { Controls } from "./controls.js";
import { graph } from "./graph.js";
import { listenForKeys, listKeys } from "./keys.js";
import { askToPlayOn } from "./play-on.js";
import { canReview } from "./review.js";
import { scoresheet } from "./scoresheet.js";
import { seatBar } from "./seat-bar.js";
import { offerExport, offerLinks } from "./share.js";
import { titleOf } from "./title.js";
import { ToolTabs } from "./tool-tabs.js";
import { TOOLS } from "./tools.js";
import { withName } from "../../analysis/with-name.js";
/** @import { Action } from "./action-bar.js" */
/** @import { Move } from "../../hall/protocol.js" */

/** A replay on screen, laid out as a match is. With the tools of `tools.js`, it is the analysis board. */
export class ReplayScreen extends HallComponent {
  #replay;
  #review;
  #graph;
  #board;
  #sheet;
  #expected;
  #shapes;
  #makers;
  /** @type {import("./tools.js").Tool[]} */
  #tools = [];
  #tabs = new ToolTabs();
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
  #actions = new ActionBar(() => this.#takeFocus());

  /**
   * @param {import("../../hall/session.js").Session} session
   * @param {import("../../analysis/replay.js").Replay} replay
   * @param {import("./review.js").Review} review
   * @param {import("./tools.js").ToolMaker[]} tools
   */
  constructor(session, replay, review, tools = TOOLS) {
    super(session);
    const { players } = replay.record;
    this.#replay = replay;
    this.#review = review;
    this.#graph = graph(replay, review);
    this.#board = boardFor(replay.moment.view);
    this.#shapes = shapeLayer(this.#board);
    this.#makers = replay.hasPositions ? tools : [];
    this.#sheet = scoresheet(replay);
    this.#expected = continuation(replay.record.game);
    this.#detail.after(this.#expected.element);
    this.#bars = players.map((_, seat) => seatBar(replay, seat, this.#board));
    const own = players.findIndex(({ id, name }) => id > 0 && name === session.identity?.name);
    this.#side = Math.max(0, own);
  }

  connectedCallback() {
    const { signal } = this;
    const replay = this.#replay;
    const controls = new Controls(replay, replay.hasPositions ? () => this.#flip() : null, signal);
    this.#makeTools();
    const keys = () => ({ ...controls.keys(), ...this.#toolKeys() });
    listenForKeys(keys, signal);
    this.#tabs.lay(
      this.#tools.flatMap(({ panel }) => panel ?? []),
      () => listKeys(keys()),
    );
    this.#sheet.element.oncontextmenu = (event) => this.#pick(event);
    const stage = h("div", { class: "stage" }, this.#board, ...this.#tools.map(({ beside }) => beside));
    // The arrow keys roam the board while it has the focus, which is not what someone with a mouse wants of them.
    stage.onpointerup = () => setTimeout(() => document.activeElement?.matches(".spot") && this.#takeFocus());
    const title = this.#tools.findLast((tool) => tool.title)?.title ?? titleOf(this.session, replay);
    const parts = [
      h("div", { class: "panel-column of-moves" }, title, this.#sheet.element, controls.element),
      h("div", { class: "panel-column of-tools" }, this.#status, this.#tabs.element, this.#actions.element),
    ];
    this.classList.toggle("with-tools", !this.#tabs.element.hidden);
    this.#actions.listen(signal);
    this.style.setProperty("--aspect", String(this.#board.aspect));
    fill(this, this.#far, stage, this.#near, this.#graph.element, h("section", { class: "card panel" }, ...parts));
    this.#status.after(...this.#tools.flatMap(({ strip }) => strip ?? []));
    this.#graph.element.lastElementChild?.append(...this.#tools.flatMap(({ inReview }) => inReview ?? []));

    this.#board.moved.on((move) => this.#play(move), signal);
    replay.revised.on(() => this.#refresh(), signal);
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
      this.#refresh();
    }, signal);
    this.#seatPlayers();
    this.#render(null);
  }

  #makeTools() {
    /** @type {import("./tools.js").Bench} */
    const bench = {
      ...{ session: this.session, replay: this.#replay, review: this.#review, board: this.#board, signal: this.signal },
      refresh: () => this.#refresh(),
      remark: (text) => this.#remark(text),
      play: (move) => this.#play(move),
      side: () => this.#side,
      turnTo: (seat) => this.#turnTo(seat),
      unfold: (panel) => this.#tabs.unfold(panel),
    };
    this.#tools = this.#makers.flatMap((make) => make(bench) ?? []);
  }

  /** @returns {import("./keys.js").Keys} */
  #toolKeys() {
    const keys = this.#tools.flatMap(({ panel, keys: own }) => [
      panel?.key ? { [panel.key]: { label: panel.label, act: () => this.#tabs.toggle(panel) } } : {},
      own?.(),
    ]);
    return Object.assign({}, ...keys);
  }

  /** @param {Event} event */
  async #pick(event) {
    const node = this.#sheet.nodeAt(event);
    if (!node || !this.#tools.some(({ picked }) => picked)) return;
    event.preventDefault();
    await this.#replay.show(node);
    for (const tool of this.#tools) tool.picked?.();
  }

  /** @param {string} move */
  #play(move) {
    if (!this.#tools.some((tool) => tool.veto?.(move))) return void this.#replay.play(move);
    if (this.#replay.pending) return;
    // The board puts back a piece that was moved only once it has been told that no move may be made.
    this.#showBoard(null, false);
    this.#showBoard(null);
  }

  #flip() {
    this.#turnTo((this.#side + 1) % this.#bars.length);
  }

  /** @param {number} seat */
  #turnTo(seat) {
    this.#side = seat;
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
    this.#showBoard(moved);
    for (const bar of this.#bars) bar.render();
    this.#graph.point();
    this.#refresh();
  }

  /** @param {Move | null} moved */
  #showBoard(moved, mayMove = true) {
    const replay = this.#replay;
    const { record, moment, pending } = replay;
    this.#board.show({
      view: moment.view,
      seat: replay.hasPositions ? this.#side : null,
      mover: moment.to_move[0],
      legal: moment.legal,
      active: mayMove && moment.legal.length > 0 && !pending,
      pending,
      moved,
      suggested: replay.suggested,
      begun: true,
      replayed: true,
      title: gameName(record.game),
      names: record.players.map(playerName),
      reference: () => fetchReference(record.game, record.options),
    });
  }

  /** All but the position itself. */
  #refresh() {
    const { index, depth, pending, node } = this.#replay;
    setAttributes(this, { "data-index": index, "data-depth": depth, "data-pending": pending });
    for (const tool of this.#tools) tool.render?.();
    this.#shapes.draw([...this.#tools.flatMap((tool) => tool.shapes?.() ?? []), ...readComment(node.comment).shapes]);
    this.#renderPanel();
    this.#sheet.show();
  }

  #renderPanel() {
    const caption = this.#tools.map((tool) => tool.caption?.()).findLast(Boolean);
    const { headline, detail, tone, offer, line } = caption ?? captionOf(this.#replay, this.#review);
    setText(this.#headline, headline);
    setText(this.#detail, detail);
    this.#detail.classList.remove("problem");
    this.#expected.show(line ?? []);
    this.#status.dataset.tone = tone;
    this.#offer.show(offer ? [offer] : []);
    this.#actions.show(this.#choices());
  }

  /** @returns {Action[]} */
  #choices() {
    const replay = this.#replay;
    /** @type {Action[]} */
    const choices = [];
    if (canReview(replay.record) && !this.#review.wanted)
      choices.push({ label: t("review.title"), icon: "graph", primary: true, act: () => this.#askForReview() });
    if (replay.hasPositions && games.find(({ id }) => id === replay.record.game)?.computer) {
      const act = () => askToPlayOn(this.session, replay, this.#board);
      choices.push({ label: t("replay.play_on"), icon: "computer", disabled: !replay.moment.legal.length, act });
    }
    const links = () => this.#tools.flatMap((tool) => tool.link?.() ?? []);
    return [
      ...choices,
      ...this.#tools.flatMap((tool) => tool.choices?.() ?? []),
      { label: t("replay.share"), icon: "link", rare: true, act: () => offerLinks(replay, links()) },
      { label: t("export.open"), icon: "download", rare: true, act: () => offerExport(this.session, replay) },
    ];
  }

  #askForReview() {
    withName(this.session, t("review.title"), () => this.#review.run());
  }

  /** @param {Move | null} moved */
  #narrate(moved) {
    const { record, moment, node, hasPositions } = this.#replay;
    const name = moved && playerName(record.players[moved.seat]);
    const played = hasPositions && moved && name && t("say.played", { name, move: moveText(record.game, moved.move) });
    const caption =
      (!played || this.#status.dataset.tone !== "calm") && `${this.#headline.textContent}. ${this.#detail.textContent}`;
    const lines = [played, played && this.#board.effects(moment.view), caption, readComment(node.comment).text];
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
