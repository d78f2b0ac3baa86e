import { forgetAnnouncements } from "../../dom/announcer.js";
import { h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { dropDrafts } from "../../forms/drafts.js";
import { playersWith } from "../../hall/device-players.js";
import { t } from "../../text/language.js";
import { heading } from "../page.js";
import { MatchScreen } from "./screen.js";
/** @import { Match } from "../../hall/match.js" */
/** @import { Session } from "../../hall/session.js" */

/** @typedef {{session: Session, match: Match}} Sitter One of the device's players, and the match as they are told it. */

/**
 * Shows a match to whoever has the device. If both of its players sit at the match, a board that hides nothing takes
 * the move of each in turn. Any other is one player's at a time, and is covered while the device changes hands.
 */
export class Seating {
  /** @type {MatchScreen | HTMLElement} */
  element;
  #holder;
  /** @type {Sitter | null} The other of the two. */
  #partner = null;
  #screen;
  #until;

  /** @param {Sitter} sitter @param {AbortSignal} until */
  constructor(sitter, until) {
    this.#holder = sitter;
    this.#until = until;
    this.element = this.#screen = new MatchScreen(sitter.session, sitter.match);
  }

  /** Call it once `element` is on the page. */
  start() {
    playersWith(this.#holder.session).changed.on(() => this.#follow(), this.#until);
    this.#follow();
  }

  takeFocus() {
    if (this.element === this.#screen) this.#screen.takeFocus();
    else this.element.querySelector("h1")?.focus({ preventScroll: true });
  }

  #follow() {
    if (!this.#partner) return this.#seatPartner();
    const covered = this.element !== this.#screen;
    if (this.#hasSecrets) return this.#screen.offerHandOver(this.#handOver(this.#partner));
    if (covered) this.#uncover();
    this.#screen.offerHandOver(null);
    if (!isAwaitedFirst(this.#partner.match, this.#holder.match)) return;
    this.#swap();
    if (this.#screen.hidesNothing) this.#screen.takeMovesOf(this.#holder);
    else this.#uncover();
  }

  get #hasSecrets() {
    return !this.#screen.hidesNothing && this.#holder.match.state.status !== "over";
  }

  #seatPartner() {
    const { session, match } = this.#holder;
    const other = playersWith(session).otherThan(session);
    const theirs = other.matches.seatedAt(match.id);
    if (!theirs || [null, theirs.info.seat].includes(match.info.seat) || match.info.real_time) return;
    if (theirs.state.status !== match.state.status) return;
    this.#partner = { session: other, match: theirs };
    for (const each of [match, theirs]) each.share(this.#until);
    if (this.#hasSecrets && isAwaitedFirst(theirs, match)) this.#swap();
    if (this.#hasSecrets) this.#cover();
    other.matches.show(match.id, this.#until, other.online);
  }

  /** @param {Sitter} partner */
  #handOver({ session }) {
    const act = () => {
      this.#swap();
      this.#cover();
    };
    return { label: t("sharing.pass", { name: session.name }), act, primary: !this.#holder.match.canMove };
  }

  #swap() {
    if (this.#partner) [this.#holder, this.#partner] = [this.#partner, this.#holder];
  }

  #cover() {
    const { name } = this.#holder.session;
    const uncover = () => {
      this.#uncover();
      this.#follow();
    };
    dropDrafts(this.#screen);
    forgetAnnouncements();
    this.#show(
      h(
        "section",
        { class: "card notice hand-over large-choices" },
        heading(t("sharing.handing", { name })),
        h("p", {}, t("sharing.look_away", { name: this.#partner?.session.name ?? "" })),
        button(t("sharing.taken", { name }), uncover, "primary"),
      ),
    );
  }

  #uncover() {
    this.#screen = new MatchScreen(this.#holder.session, this.#holder.match);
    this.#show(this.#screen);
  }

  /** @param {HTMLElement} element */
  #show(element) {
    this.element.replaceWith(element);
    this.element = element;
    this.takeFocus();
  }
}

/** Each is told of a move on their own connection, so both must have heard. @param {Match} one @param {Match} other */
function isAwaitedFirst(one, other) {
  return !other.pending && one.state.ply === other.state.ply && urgency(one) > urgency(other);
}

/** An offer is answered before a move is made. @param {Match} match */
function urgency({ state, info, canMove }) {
  if (state.offers.some(({ seats }) => !seats.includes(info.seat ?? -1))) return 2;
  return canMove ? 1 : 0;
}
