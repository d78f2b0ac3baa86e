import { Emitter } from "../emitter.js";
import { fetchPatiently } from "./directory.js";
import { keepIdentity, recallIdentity } from "./identity.js";
import { Link } from "./link.js";
import { Matches } from "./matches.js";
import { asRefusal, PROTOCOL, Refusal } from "./protocol.js";
/** @import { HallInfo, Me, Message } from "./protocol.js" */

const RETRY_MS = [200, 400, 800, 1500];

/** A person's stay in the hall, across any number of connections. */
export class Session {
  identity = recallIdentity();
  /** @type {Me | null} Null until the hall has answered `hello`. */
  me = null;
  /** @type {HallInfo} */
  hall = { name: null, guests: true, closed: false, shared_devices: false, children: false };
  online = false;
  /** Whether the hall has stopped because it cannot write. */
  stalled = false;
  /** Whether the hall turned out not to know the stored identity. */
  forgotten = false;
  /** @type {Refusal | null} Why there is no connection. Null while online, and during the first attempt. */
  trouble = null;
  /** @type {Matches} */
  matches = new Matches((command) => this.request(command));
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {Emitter<Message>} Every event from the hall. */
  events = new Emitter();

  /** @type {Link | null} */
  #link = null;
  #greeting = Promise.resolve();
  #failures = 0;
  #retry = 0;

  start() {
    this.events.on((event) => this.#receive(event));
    fetchPatiently("/api/hall").then((hall) => this.online || this.#receive({ t: "hall", hall }));
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect());
    this.#connect();
  }

  /** @param {Message} command @returns {Promise<Message>} The `ok` reply. Rejects with a `Refusal`. */
  async request(command) {
    if (!this.online && !this.trouble) await this.#greeting;
    if (!this.online || !this.#link) throw this.trouble ?? new Refusal({ reason: "offline" });
    return this.#link.request(command);
  }

  /**
   * Becomes a new guest. If the name is refused, the session stays who it was.
   * @param {string} name
   * @param {{tabOnly?: boolean}} options `tabOnly` leaves the device's identity to the other tabs.
   */
  async signIn(name, { tabOnly = false } = {}) {
    const link = new Link();
    const reply = await link.request({ t: "hello", protocol: PROTOCOL, name }).catch((error) => {
      link.close();
      throw error;
    });
    this.#adopt(link);
    this.matches.clear();
    this.#welcome(reply, tabOnly ? null : this.identity);
  }

  #connect() {
    if (this.#link || !this.identity) return;
    const link = new Link();
    this.#adopt(link);
    this.#greeting = link.request({ t: "hello", protocol: PROTOCOL, token: this.identity.token }).then(
      (reply) => {
        if (link === this.#link) this.#welcome(reply, this.identity);
      },
      (error) => {
        if (link === this.#link) this.#lose(asRefusal(error));
      },
    );
  }

  /** @param {Link | null} link */
  #adopt(link) {
    clearTimeout(this.#retry);
    const old = this.#link;
    this.#link = link;
    old?.close();
    link?.events.on((event) => this.events.emit(event));
    link?.closed.on(() => link === this.#link && this.#lose(new Refusal({ reason: "offline" })));
  }

  /** @param {Message} reply @param {import("./identity.js").Identity | null} replaced */
  #welcome(reply, replaced) {
    this.identity = { name: reply.user.name, token: reply.token };
    keepIdentity(this.identity, replaced);
    this.me = reply.me;
    this.hall = reply.hall ?? this.hall;
    this.online = true;
    this.forgotten = false;
    this.trouble = null;
    this.#failures = 0;
    this.matches.resume(reply.matches);
    this.changed.emit();
  }

  /** @param {Refusal} cause */
  #lose(cause) {
    this.#adopt(null);
    this.online = this.stalled = false;
    this.trouble = cause;
    this.matches.freeze();
    if (cause.reason === "unknown_token") {
      keepIdentity(null, this.identity);
      this.identity = this.me = this.trouble = null;
      this.forgotten = true;
      this.matches.clear();
    } else {
      // The spread keeps a whole class from knocking in the same instant after a restart.
      const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] * (0.75 + Math.random() / 2);
      this.#retry = setTimeout(() => this.#connect(), delay);
    }
    this.changed.emit();
  }

  /** @param {Message} event */
  #receive(event) {
    if (event.t === "notice") return this.#notice(event.reason);
    if (event.t === "me") this.me = event.me;
    else if (event.t === "hall") this.hall = event.hall;
    else return this.matches.receive(event);
    this.changed.emit();
  }

  /** @param {string} reason */
  #notice(reason) {
    if (reason !== "storage_stalled" && reason !== "storage_resumed") return;
    this.stalled = reason === "storage_stalled";
    if (this.stalled) this.matches.freeze();
    else this.matches.thaw();
    this.changed.emit();
  }
}
