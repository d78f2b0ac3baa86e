/** The cards that have just been made. They are held in this page's memory only, and go when their teacher does. */
import { Emitter } from "../emitter.js";
import { sharedAddress } from "../hall/directory.js";
import { fetchPatiently } from "../hall/http.js";
import { perSession } from "../hall/per-session.js";
/** @import { Session } from "../hall/session.js" */
/** @import { Pupil } from "./followed.js" */

const LINKS_AT_ONCE = 50;

/** @typedef {Pupil & {card: string, qr?: string, printed?: boolean}} Card `qr` is an image's source. */

export const newCardsOf = perSession((session) => new NewCards(session));

class NewCards {
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** Where the cards lead. */
  address = { url: location.origin, shared: true };
  /** @type {Map<number, Card>} */
  #byPupil = new Map();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    let teacher = session.me?.user.id;
    session.changed.on(() => {
      if (teacher !== session.me?.user.id) this.#byPupil.clear();
      teacher = session.me?.user.id;
    });
  }

  /** The cards of those pupils who have one here, under their present names. @param {Pupil[]} pupils */
  of(pupils) {
    return pupils.flatMap(({ user, name }) => {
      const card = this.#byPupil.get(user.id);
      return card ? [{ ...card, name }] : [];
    });
  }

  /** Holds them at once, and adds their QR codes when the hall has drawn those. @param {Card[]} cards */
  async add(cards) {
    for (const card of cards) this.#byPupil.set(card.user.id, card);
    this.changed.emit();
    this.address = await sharedAddress();
    for (let start = 0; start < cards.length; start += LINKS_AT_ONCE) {
      const some = cards.slice(start, start + LINKS_AT_ONCE);
      const body = JSON.stringify({ links: some.map(({ card }) => `${this.address.url}/#/card/${card}`) });
      const wanted = () => some.some((card) => this.#byPupil.get(card.user.id) === card);
      const drawn = await fetchPatiently("/api/classes/qr-codes", this.#session, { method: "POST", body }, wanted);
      if (!drawn) continue;
      some.forEach((card, index) => (card.qr = `data:image/svg+xml,${encodeURIComponent(drawn.images[index])}`));
      this.changed.emit();
    }
  }

  /** @param {Pupil[]} pupils */
  markPrinted(pupils) {
    for (const { user } of pupils) Object.assign(this.#byPupil.get(user.id) ?? {}, { printed: true });
    this.changed.emit();
  }

  /** @param {Pupil[]} pupils */
  forget(pupils) {
    for (const { user } of pupils) this.#byPupil.delete(user.id);
    this.changed.emit();
  }
}
