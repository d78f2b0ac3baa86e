import { go } from "../../device/address.js";
import { asRefusal } from "../../hall/protocol.js";
import { usualLevel } from "../../setup/level-picker.js";
import { offerAccount } from "../../sign-in/account-offer.js";
import { askWhichFriend } from "./friend-dialog.js";
import { fits } from "./offers.js";
/** @import { ExtraSeats } from "../../setup/extra-seats.js" */
/** @import { Terms } from "../../social/messages.js" */

/**
 * @typedef {Omit<Terms, "clock"> & {
 *   clock?: Terms["clock"], seats: number, spectators: import("../../hall/protocol.js").Spectators
 * }} Wish The fields of `create` that a tile's settings give.
 */

/** Starts a match against each kind of opponent, and goes to it. */
export class Starter {
  #session;
  #lobby;
  #welcome;

  /**
   * @param {import("../../hall/session.js").Session} session
   * @param {import("../../social/lobby.js").Lobby} lobby
   * @param {import("./welcome.js").Welcome} welcome
   */
  constructor(session, lobby, welcome) {
    this.#session = session;
    this.#lobby = lobby;
    this.#welcome = welcome;
  }

  /** @param {Wish} wish @param {ExtraSeats} extraSeats */
  async friend(wish, extraSeats) {
    if (!(await this.#welcome.signIn())) return;
    if (!wish.days) return this.#create({ ...wish, ...extraSeats.seating() });
    if (await offerAccount(this.#session)) await askWhichFriend(this.#session, wish, () => this.#create(wish));
  }

  /** @param {Wish} wish @param {ExtraSeats} extraSeats */
  async anyone(wish, extraSeats) {
    if (!(await this.#welcome.signIn({ nameOptional: !wish.days }))) return;
    if (!wish.days) return this.#pair(wish, extraSeats);
    if (await offerAccount(this.#session)) await this.#takeOrPostOffer(wish);
  }

  /** The computer plays no slow match, so days become no clock. @param {Wish} wish @param {ExtraSeats} extraSeats */
  async computer(wish, extraSeats) {
    if (!(await this.#welcome.signIn({ nameOptional: true }))) return;
    await this.#create({ ...wish, days: undefined, rated: false, ...extraSeats.seating(usualLevel(wish.game)) });
  }

  /** @param {object} fields */
  async #create(fields) {
    const { match } = await this.#session.request({ t: "create", ...fields });
    go(`/match/${match}`);
  }

  /** @param {Wish} wish @param {ExtraSeats} extraSeats */
  async #pair({ spectators, ...settings }, extraSeats) {
    const { match } = await this.#session.request({ t: "quick", ...settings, bots: extraSeats.seating().bots });
    await this.#enter(match, spectators);
  }

  /** @param {Wish} wish */
  async #takeOrPostOffer(wish) {
    const offers = (await this.#lobby.openTables()).filter((offer) => fits(offer, wish));
    const own = offers.find(({ match }) => this.#session.matches.isMine(match));
    for (const { match } of offers.filter((offer) => !this.#session.matches.isMine(offer.match))) {
      // An offer may just have been taken, or its maker may have no room for another match.
      const joined = await this.#session.request({ t: "join", match }).catch((error) => void asRefusal(error));
      if (joined) return this.#enter(match, wish.spectators);
    }
    if (own) go(`/match/${own.match}`);
    else await this.#create({ ...wish, open: true });
  }

  /**
   * A seat at someone else's table is asked for with no word on spectators, so that wish follows it.
   * @param {string} match @param {Wish["spectators"]} spectators
   */
  async #enter(match, spectators) {
    if (spectators !== this.#session.me?.spectators) {
      await this.#session.request({ t: "set_spectators", match, spectators }).catch((error) => {
        if (asRefusal(error).reason !== "only_stricter") throw error;
      });
    }
    go(`/match/${match}`);
  }
}
