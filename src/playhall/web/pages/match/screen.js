import { boardFor } from "../../boards/registry.js";
import { playSound } from "../../device/sound.js";
import { announce } from "../../dom/announcer.js";
import { fill, h, setAttributes } from "../../dom/build.js";
import { HallComponent } from "../../dom/component.js";
import { measured } from "../../dom/measured.js";
import { fetchReference } from "../../hall/directory.js";
import { t } from "../../text/language.js";
import { gameName, playerName, refusalText } from "../../text/wording.js";
import { matchAnnouncer } from "./announcer.js";
import { Confirmation } from "./confirmation.js";
import { playForcedMove } from "./forced-move.js";
import { Hint } from "./hint.js";
import { Invitation } from "./invitation.js";
import { panel } from "./panel.js";
import { pauseCover } from "./pause-cover.js";
import { playerBar } from "./player-bar.js";
import { Prediction } from "./prediction.js";
import { Premove } from "./premove.js";
/** @import { Sitter } from "./seating.js" */

const TICK_MS = 100;

/** A match on screen: the board, the players on either side of it, and the panel. */
export class MatchScreen extends HallComponent {
  #match;
  #board;
  #prediction;
  #announcer;
  /** What the screen offers the player whose moves it takes. */
  #controls;
  #listening = new AbortController();
  #cover = pauseCover();
  #far = measured(h("div", { class: "players far" }));
  #near = measured(h("div", { class: "players near" }));
  #stage = h("div", { class: "stage" });
  /** @type {ReturnType<typeof playerBar>[]} */
  #bars = [];
  /** @type {Invitation | null} */
  #invitation = null;
  /** @type {number | null | undefined} */
  #seat;

  /** @param {import("../../hall/session.js").Session} session @param {import("../../hall/match.js").Match} match */
  constructor(session, match) {
    super(session);
    this.#match = match;
    this.#board = boardFor(match.state.view);
    this.#prediction = new Prediction(this.#board, match.state.ply);
    this.#controls = controlsFor(session, match, this.#board);
    this.#announcer = matchAnnouncer(match, this.#board);
  }

  get hidesNothing() {
    return this.#board.hidesNothing;
  }

  connectedCallback() {
    const { signal } = this;
    this.style.setProperty("--aspect", String(this.#board.aspect));
    this.markBody("at-match");
    fill(this.#stage, this.#board);
    fill(this, this.#far, this.#stage, this.#near, this.#controls.panel.element);

    this.#listenForMoves();
    this.#board.hinted.on((hint) => this.#remark(hint), signal);
    this.session.changed.on(() => this.#render(), signal);
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(ticker);
      this.#listening.abort();
    });
    this.#followControls();
  }

  /** Turns to the other player at this device. The board stays the same way up. @param {Sitter} sitter */
  takeMovesOf({ session, match }) {
    const before = this.#controls.panel.element;
    const hadFocus = before.contains(document.activeElement);
    this.#controls = controlsFor(session, match, this.#board);
    before.replaceWith(this.#controls.panel.element);
    this.#followControls();
    if (hadFocus) this.takeFocus();
  }

  /** @param {import("../../dom/button-row.js").Choice | null} choice */
  offerHandOver(choice) {
    this.#controls.panel.offerHandOver(choice);
  }

  #followControls() {
    this.#listening.abort();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const { session, match, hint, premove, confirmation } = this.#controls;
    signal.addEventListener("abort", this.#controls.panel.closeQuestion);
    match.refused.on((refusal) => {
      playSound("refused");
      this.#remark(refusalText(refusal));
    }, signal);
    match.declined.on(({ kind, seat }) => {
      if (seat !== match.info.seat)
        this.#remark(t(`offer.${kind}.declined`, { name: playerName(match.info.players[seat]) }));
    }, signal);
    const news = [match.changed, session.preferences.changed];
    for (const source of [...news, hint.changed, premove.changed, confirmation.changed])
      source.on(() => this.#render(), signal);
    // After the drawing, so that the board shows the opponent's move before the answer to it.
    for (const source of news) source.on(() => this.#moveUnasked(), signal);
    this.#render();
    this.#moveUnasked();
  }

  takeFocus() {
    if (this.#invitation) this.#invitation.takeFocus();
    else if (this.#match.state.status === "playing") this.#board.takeFocus();
    else this.#controls.panel.takeFocus();
  }

  #listenForMoves() {
    const { signal } = this;
    const cancel = () => {
      this.#controls.premove.cancel();
      this.#controls.confirmation.cancel();
    };
    /** @param {Event} event @param {string} selector */
    const isIn = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;
    this.#board.moved.on((move) => this.#controls.confirmation.submit(move), signal);
    this.#board.premoved.on((spots) => this.#controls.premove.queue(spots), signal);
    this.#board.cancelled.on(cancel, signal);
    this.#stage.addEventListener("click", (event) => isIn(event, "button") || cancel(), { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && !isIn(event, "dialog") && cancel(), { signal });
  }

  #moveUnasked() {
    const { session, match, premove } = this.#controls;
    premove.follow();
    if (this.#board.hasForcedMoves && session.preferences.values.play_forced_moves) playForcedMove(match);
  }

  #render() {
    const { match, hint, premove, confirmation } = this.#controls;
    const { info, state, pending, canMove } = match;
    const { seat } = this.#match.info;
    const ownMove = pending?.move ?? confirmation.move;
    if (seat !== this.#seat) this.#seatPlayers();
    setAttributes(this, { "data-status": state.status, "data-ply": state.ply, "data-pending": pending?.move });
    this.#board.show({
      ...this.#prediction.next(state, ownMove),
      seat,
      mover: info.seat ?? undefined,
      legal: state.legal,
      active: canMove && ownMove === null,
      pending: ownMove,
      mayPremove: premove.allowed && !match.shared,
      premove: premove.spots,
      suggested: ownMove === null ? hint.move : null,
      begun: state.status !== "waiting",
      live: state.status === "playing",
      title: gameName(info.game),
      names: info.players.map(playerName),
      reference: async () => info.reference ?? fetchReference(info.game, info.options),
    });
    this.#renderInvitation();
    this.#renderPause();
    this.#tick();
  }

  #seatPlayers() {
    const { players, seat } = this.#match.info;
    this.#seat = seat;
    this.#bars = players.map((_, index) => playerBar(this.#match, index, this.#board));
    const own = this.#bars[seat ?? 0];
    fill(this.#near, own.element);
    fill(this.#far, ...this.#bars.filter((bar) => bar !== own).map((bar) => bar.element));
  }

  #renderInvitation() {
    const { info, state } = this.#match;
    const inviting = state.status === "waiting" && info.invite !== null;
    setAttributes(this.#board, { inert: inviting });
    if (inviting && !this.#invitation) {
      this.#invitation = new Invitation(this.session, this.#match);
      this.#stage.append(this.#invitation.element);
    } else if (!inviting && this.#invitation) {
      const hadFocus = this.#invitation.element.contains(document.activeElement);
      this.#invitation.element.remove();
      this.#invitation = null;
      if (hadFocus) this.takeFocus();
    }
  }

  /** A teacher who watches still sees the board. */
  #renderPause() {
    const { info, state } = this.#match;
    const paused = Boolean(state.paused) && (info.seat !== null || Boolean(this.session.me?.pupil_of));
    if (paused === this.#cover.isConnected) return;
    const hadFocus = this.#stage.contains(document.activeElement);
    this.classList.toggle("paused", paused);
    if (paused) {
      this.#stage.append(this.#cover);
      announce(t("paused.title"));
      if (hadFocus) this.#cover.querySelector("h2")?.focus({ preventScroll: true });
    } else {
      this.#cover.remove();
      if (hadFocus) this.takeFocus();
    }
  }

  #tick() {
    for (const bar of this.#bars) bar.render();
    this.#far.classList.toggle("side-by-side", this.#bars.length > 2 && !this.#match.state.clocks);
    this.#controls.panel.render();
    this.classList.toggle("prompting", this.#controls.panel.isPrompting());
    this.#announcer.observe();
  }

  /** @param {string} text */
  #remark(text) {
    if (!this.#board.remark(text)) this.#controls.panel.remark(text);
    announce(text);
  }
}

/** @param {Sitter["session"]} session @param {Sitter["match"]} match @param {import("../../boards/board.js").Board} board */
function controlsFor(session, match, board) {
  const aids = {
    hint: new Hint(session, match),
    premove: new Premove(match, board.premoves, session.preferences),
    confirmation: new Confirmation(match, session.preferences),
  };
  return { session, match, ...aids, panel: panel(session, match, board, aids) };
}

customElements.define("match-table", MatchScreen);
