import { Emitter } from "../emitter.js";
import { fetchJson } from "../hall/http.js";
import { asRefusal } from "../hall/protocol.js";
import { socialOf } from "./state.js";
/** @import { Message } from "../hall/protocol.js" */
/** @import { LobbyPage } from "./messages.js" */

const RETRY_MS = 2000;
const GLIMPSE_MS = 5000;

/** A subscription to one page of the lobby, renewed after each reconnection. */
export class Lobby {
  /** @type {LobbyPage | null} Null until the hall has answered. */
  shown = null;
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {Emitter<void>} Someone may have come, gone, sat down or got up. A new score does not count. */
  peopleChanged = new Emitter();

  #session;
  #until;
  #page = 0;
  /** Whether what is shown was meant for someone who has a name. */
  #inside = false;
  #people = "";

  /** @param {import("../hall/session.js").Session} session @param {AbortSignal} until */
  constructor(session, until) {
    this.#session = session;
    this.#until = until;
    session.events.on((event) => event.t === "lobby" && this.#show(event), until);
    session.matches.resumed.on(() => this.turnTo(this.#page), until);
    until.addEventListener("abort", () => {
      socialOf(session).chats.forget(null);
      if (session.online) session.request({ t: "leave_lobby" }).catch(asRefusal);
    });
    session.changed.on(() => {
      if (this.#inside && !session.identity) {
        this.shown = null;
        this.#inside = false;
      }
    }, until);
    if (session.online) this.turnTo(0);
  }

  /** Lets a visitor with no name, who has no connection, look in now and then, if the hall is open to all. */
  async showToStrangers() {
    const session = this.#session;
    if (this.#until.aborted) return;
    if (!session.identity && !document.hidden) {
      const snapshot = await fetchJson(session, "/api/lobby").catch((error) => void asRefusal(error));
      if (!session.identity) {
        this.#page = 0;
        this.shown = snapshot ?? null;
        this.changed.emit();
      }
    }
    setTimeout(() => this.showToStrangers(), GLIMPSE_MS);
  }

  /** @param {number} page */
  async turnTo(page) {
    if (this.#until.aborted) return;
    this.#page = page;
    try {
      const reply = await this.#session.request({ t: "lobby", page });
      this.#people = "";
      this.#show(reply);
    } catch (error) {
      asRefusal(error);
      if (this.#session.online) setTimeout(() => this.turnTo(this.#page), RETRY_MS);
    }
  }

  /** Every open table, on whichever page. They are listed ahead of the matches in progress. */
  async openTables() {
    /** @type {LobbyPage["matches"]} */
    const tables = [];
    for (let page = 0, more = true; more; page++) {
      const { matches, page_size } = /** @type {Message & LobbyPage} */ (
        await this.#session.request({ t: "lobby", page })
      );
      const waiting = matches.filter(({ status }) => status === "waiting");
      tables.push(...waiting);
      more = waiting.length === page_size;
    }
    await this.turnTo(this.#page);
    return tables;
  }

  /** @param {Message} message */
  #show(message) {
    const shown = /** @type {Message & LobbyPage} */ (message);
    if (this.#until.aborted || shown.page !== this.#page) return;
    const lastPage = Math.max(0, Math.ceil(Math.max(shown.user_count, shown.match_count) / shown.page_size) - 1);
    if (shown.page > lastPage) return void this.turnTo(lastPage);
    this.shown = shown;
    this.#inside = true;
    this.changed.emit();
    const tables = shown.matches.map(({ match, status }) => [match, status]);
    const people = JSON.stringify([shown.users, shown.user_count, shown.match_count, tables]);
    if (people === this.#people) return;
    this.#people = people;
    this.peopleChanged.emit();
  }
}
