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
import { playerBar } from "./player-bar.js";
import { Prediction } from "./prediction.js";
import { Premove } from "./premove.js";

const TICK_MS = 100;

/** A match on screen: the board, the players on either side of it, and the panel. */
export class MatchScreen extends HallComponent {
  #match;
  #board;
  #hint;
  #prediction;
  #premove;
  #confirmation;
  #panel;
  #announcer;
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
    this.#hint = new Hint(session, match);
    this.#prediction = new Prediction(this.#board, match.state.ply);
    this.#premove = new Premove(match, this.#board.premoves, session.preferences);
    this.#confirmation = new Confirmation(match, session.preferences);
    const aids = { hint: this.#hint, premove: this.#premove, confirmation: this.#confirmation };
    this.#panel = panel(session, match, this.#board, aids);
    this.#announcer = matchAnnouncer(match, this.#board);
  }

  connectedCallback() {
    const { signal } = this;
    const match = this.#match;
    this.style.setProperty("--aspect", String(this.#board.aspect));
    this.markBody("at-match");
    fill(this.#stage, this.#board);
    fill(this, this.#far, this.#stage, this.#near, this.#panel.element);

    this.#listenForMoves();
    this.#board.hinted.on((hint) => this.#remark(hint), signal);
    this.session.changed.on(() => this.#tick(), signal);
    match.refused.on((refusal) => {
      playSound("refused");
      this.#remark(refusalText(refusal));
    }, signal);
    match.declined.on(({ kind, seat }) => {
      if (seat !== match.info.seat)
        this.#remark(t(`offer.${kind}.declined`, { name: playerName(match.info.players[seat]) }));
    }, signal);

    const ticker = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(ticker);
      this.#panel.closeQuestion();
    });
    const news = [match.changed, this.session.preferences.changed];
    this.keepDrawn(
      () => this.#render(),
      ...news,
      this.#hint.changed,
      this.#premove.changed,
      this.#confirmation.changed,
    );
    // After the drawing, so that the board shows the opponent's move before the answer to it.
    for (const source of news) source.on(() => this.#moveUnasked(), signal);
    this.#moveUnasked();
  }

  takeFocus() {
    if (this.#invitation) this.#invitation.takeFocus();
    else if (this.#match.state.status === "playing") this.#board.takeFocus();
    else this.#panel.takeFocus();
  }

  #listenForMoves() {
    const { signal } = this;
    const cancel = () => {
      this.#premove.cancel();
      this.#confirmation.cancel();
    };
    /** @param {Event} event @param {string} selector */
    const isIn = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;
    this.#board.moved.on((move) => this.#confirmation.submit(move), signal);
    this.#board.premoved.on((spots) => this.#premove.queue(spots), signal);
    this.#board.cancelled.on(cancel, signal);
    this.#stage.addEventListener("click", (event) => isIn(event, "button") || cancel(), { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && !isIn(event, "dialog") && cancel(), { signal });
  }

  #moveUnasked() {
    this.#premove.follow();
    if (this.#board.hasForcedMoves && this.session.preferences.values.play_forced_moves) playForcedMove(this.#match);
  }

  #render() {
    const { info, state, pending, canMove } = this.#match;
    const ownMove = pending?.move ?? this.#confirmation.move;
    if (info.seat !== this.#seat) this.#seatPlayers();
    setAttributes(this, { "data-status": state.status, "data-ply": state.ply, "data-pending": pending?.move });
    this.#board.show({
      ...this.#prediction.next(state, ownMove),
      seat: info.seat,
      legal: state.legal,
      active: canMove && ownMove === null,
      pending: ownMove,
      mayPremove: this.#premove.allowed,
      premove: this.#premove.spots,
      suggested: ownMove === null ? this.#hint.move : null,
      begun: state.status !== "waiting",
      live: state.status === "playing",
      title: gameName(info.game),
      names: info.players.map(playerName),
      reference: async () => info.reference ?? fetchReference(info.game, info.options),
    });
    this.#renderInvitation();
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
      this.#invitation = new Invitation(this.#match);
      this.#stage.append(this.#invitation.element);
    } else if (!inviting && this.#invitation) {
      const hadFocus = this.#invitation.element.contains(document.activeElement);
      this.#invitation.element.remove();
      this.#invitation = null;
      if (hadFocus) this.takeFocus();
    }
  }

  #tick() {
    for (const bar of this.#bars) bar.render();
    this.#far.classList.toggle("side-by-side", this.#bars.length > 2 && !this.#match.state.clocks);
    this.#panel.render();
    this.classList.toggle("prompting", this.#panel.isPrompting());
    this.#announcer.observe();
  }

  /** @param {string} text */
  #remark(text) {
    if (!this.#board.remark(text)) this.#panel.remark(text);
    announce(text);
  }
}

customElements.define("match-table", MatchScreen);
