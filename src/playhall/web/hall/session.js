import { Emitter } from "../emitter.js";
import { Connection } from "./connection.js";
import { fetchPatiently } from "./http.js";
import { Matches } from "./matches.js";
import { outageOf } from "./outage.js";
import { Preferences } from "./preferences.js";
import { asRefusal, PROTOCOL, Refusal } from "./protocol.js";
import { learnRealNames, shownName } from "./real-names.js";
/** @import { Identity, KeptIdentity } from "./identity.js" */
/** @import { Credentials, HallInfo, Me, Message } from "./protocol.js" */

/** The same for both players at this device, so that a teacher's pairing can put them together. */
const DEVICE_ID = crypto.getRandomValues(new Uint32Array(2)).join("-");
const HELLO = { t: "hello", protocol: PROTOCOL, own_boards: true, slow: true, device_id: DEVICE_ID };
const RETRY_MS = [200, 400, 800, 1500];
/** The hall keeps the person out, but their token is still good. */
const BARRED = ["kicked", "banned", "accounts_only"];
/** A name was not enough to come in. */
const WANTS_MORE = ["accounts_only", "entry_code_needed", "name_taken"];

/** @typedef {(name: string, refusal: Refusal, options: {tabOnly?: boolean}) => Promise<void>} CredentialsPrompt */

/** A person's stay in the hall, across any number of connections. */
export class Session {
  /** @type {Identity | null} */
  identity;
  /** @type {Me | null} Null until the hall has answered `hello`. */
  me = null;
  /** @type {HallInfo} */
  hall = { name: null, guests: true, closed: false, shared_devices: false, children: false };
  /** @type {import("./protocol.js").Holiday | null} */
  holiday = null;
  online = false;
  /** Whether the hall has stopped because it cannot write. */
  stalled = false;
  /** Whether the hall turned out not to know the stored identity. */
  forgotten = false;
  /** @type {Refusal | null} Why there is no connection. Null while online, and during the first attempt. */
  trouble = null;
  /** @type {import("./outage.js").Outage} What has failed, while there is `trouble`. */
  outage = "unknown";
  /** @type {Refusal | null} Why the hall sent the person away. While it stands, nothing reconnects by itself. */
  dismissal = null;
  /** @type {Matches} */
  matches = new Matches((command) => this.request(command));
  /** @type {Preferences} */
  preferences = new Preferences((command) => this.request(command));
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {Emitter<Message>} Every event from the hall. */
  events = new Emitter();
  /** @type {Emitter<Me>} The name differs from the one that this device last knew the person by. */
  renamed = new Emitter();
  /** @type {Emitter<void>} The person is no longer here, for whatever reason. */
  released = new Emitter();
  /** Settles once `hall` holds what the hall says. */
  hallLoaded = this.#loadHall();

  /** @type {Connection | null} */
  #connection = null;
  #greeting = Promise.resolve();
  #failures = 0;
  #hallIsStopping = false;
  #retry = 0;
  #prompt;
  #deviceLabel;
  #kept;

  /**
   * @param {CredentialsPrompt} prompt Asks for what a name lacked, and enters; or rejects if the person gives up.
   * @param {() => string} deviceLabel What the person's list of devices will call this one.
   * @param {KeptIdentity} kept
   */
  constructor(prompt, deviceLabel, kept) {
    this.identity = kept.recall();
    this.#kept = kept;
    this.#prompt = prompt;
    this.#deviceLabel = deviceLabel;
    learnRealNames(this);
  }

  /** What to call the person: a pupil's real name once it has come. Empty for a stranger. */
  get name() {
    return this.me ? shownName(this.me.user) : (this.identity?.name ?? "");
  }

  start() {
    const wake = () => this.dismissal || this.#connect();
    this.events.on((event) => this.#receive(event));
    addEventListener("online", wake);
    addEventListener("storage", ({ key }) => key?.endsWith(`.${this.#kept.key}`) && this.#followDevice());
    document.addEventListener("visibilitychange", () => document.hidden || wake());
    this.#connect();
  }

  /** @param {Message} command @returns {Promise<Message>} The `ok` reply. Rejects with a `Refusal`. */
  async request(command) {
    if (!this.online && !this.trouble) await this.#greeting;
    if (!this.online || !this.#connection) throw this.trouble ?? new Refusal({ reason: "offline" });
    return this.#connection.request(command);
  }

  /**
   * Comes in under a name, by way of the prompt if the hall wants a password or its entry code too.
   * @param {string} name
   * @param {{tabOnly?: boolean}} options As for `enter`.
   */
  async signIn(name, options = {}) {
    try {
      await this.enter({ name }, options);
    } catch (error) {
      const refusal = asRefusal(error);
      if (!WANTS_MORE.includes(refusal.reason)) throw refusal;
      await this.#prompt(name, refusal, options);
    }
  }

  /**
   * Becomes someone, and signs out whoever was here. If the hall refuses, the session stays who it was.
   * @param {Credentials} credentials
   * @param {{tabOnly?: boolean, keepToken?: boolean}} options `tabOnly` leaves the device's identity to the other tabs,
   * still signed in. `keepToken` leaves the old token good.
   */
  async enter(credentials, { tabOnly = false, keepToken = tabOnly } = {}) {
    const connection = new Connection();
    const hello = { ...HELLO, device: this.#deviceLabel(), ...credentials };
    const reply = await connection.request(hello).catch(async (error) => {
      connection.close();
      // With no connection to bring news, the settings may have changed since the page was loaded.
      if (WANTS_MORE.includes(asRefusal(error).reason)) await this.#loadHall();
      throw error;
    });
    this.#adopt(connection, { revoke: !keepToken && reply.token !== this.identity?.token });
    this.matches.clear();
    this.#welcome(reply, tabOnly ? null : this.identity);
  }

  /** Takes effect here at once, whether or not the hall can be told. */
  signOut() {
    this.#adopt(null, { revoke: true });
    this.release();
  }

  /** Lets the person go, and leaves their token good. */
  release() {
    this.#adopt(null);
    this.#kept.keepOnDevice(null, this.identity);
    this.#forget();
    this.changed.emit();
  }

  /** Becomes someone who has a token, even while the hall cannot be reached. @param {Identity} identity */
  resume(identity) {
    this.#keep(identity, null);
    this.forgotten = false;
    this.dismissal = null;
    this.#connect();
  }

  /** Asks once more to be let in, after a dismissal that may have ended. Rejects if it has not. */
  async reconnect() {
    this.#connect();
    await this.#greeting;
    if (!this.online && this.trouble) throw this.trouble;
  }

  /** Drops a dismissal that has been read. One that still keeps the person out stays. */
  acknowledge() {
    if (this.identity || !this.dismissal) return;
    this.dismissal = null;
    this.changed.emit();
  }

  async #loadHall() {
    const hall = await fetchPatiently("/api/hall");
    if (!this.online) this.#receive({ t: "hall", hall });
  }

  #connect() {
    if (this.#connection || !this.identity) return;
    const connection = new Connection();
    this.#adopt(connection);
    this.#greeting = connection.request({ ...HELLO, token: this.identity.token }).then(
      (reply) => {
        if (connection === this.#connection) this.#welcome(reply, this.identity);
      },
      (error) => {
        if (connection === this.#connection) this.#lose(asRefusal(error));
      },
    );
  }

  /** @param {Connection | null} connection @param {{revoke?: boolean}} options `revoke` ends the old connection's token as well. */
  #adopt(connection, { revoke = false } = {}) {
    clearTimeout(this.#retry);
    const old = this.#connection;
    const close = () => old?.close();
    this.#connection = connection;
    if (revoke) old?.request({ t: "sign_out" }).then(close, close);
    else close();
    connection?.events.on((event) => connection === this.#connection && this.events.emit(event));
    connection?.closed.on(() => connection === this.#connection && this.#lose(new Refusal({ reason: "offline" })));
  }

  /** @param {Message} reply @param {Identity | null} replaced */
  #welcome(reply, replaced) {
    const renamed = this.identity?.token === reply.token && this.identity?.name !== reply.user.name;
    this.me = reply.me;
    this.hall = reply.hall;
    this.holiday = reply.holiday ?? null;
    this.#keep({ name: reply.user.name, token: reply.token }, replaced);
    this.online = true;
    this.forgotten = this.#hallIsStopping = false;
    this.trouble = this.dismissal = null;
    this.#failures = 0;
    this.preferences.receive(reply.preferences);
    this.matches.resume(reply.matches);
    this.changed.emit();
    if (renamed) this.renamed.emit(reply.me);
  }

  /** @param {Identity} identity @param {Identity | null} replaced */
  #keep(identity, replaced) {
    this.identity = identity;
    this.#kept.keepInTab(identity);
    if (this.hall.shared_devices) this.#kept.clearDevice();
    else this.#kept.keepOnDevice(identity, replaced);
  }

  #forget() {
    this.#kept.keepInTab(null);
    this.identity = this.me = this.holiday = this.trouble = this.dismissal = null;
    this.online = this.stalled = false;
    this.preferences.clear();
    this.matches.clear();
    this.released.emit();
  }

  /** @param {Refusal} cause */
  #lose(cause) {
    this.#weighOutage(cause);
    this.#adopt(null);
    this.online = this.stalled = false;
    this.trouble = cause;
    if (cause.reason === "unknown_token") {
      this.#kept.keepOnDevice(null, this.identity);
      this.#forget();
      this.forgotten = true;
    } else if (BARRED.includes(cause.reason)) {
      this.dismissal = cause;
    } else if (!this.dismissal) {
      // The spread keeps a whole class from reconnecting in the same instant after a restart.
      const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] * (0.75 + Math.random() / 2);
      this.#retry = setTimeout(() => this.#connect(), delay);
    }
    this.changed.emit();
  }

  /**
   * The clocks are drawn running unless the hall is known to have stopped.
   * @param {Refusal} cause
   */
  #weighOutage({ reason }) {
    const warned = this.#hallIsStopping || reason === "storage_stalled";
    // An attempt to reconnect fails in the same way whatever the cause, so only the first loss tells of silence.
    const timedOut = this.online ? Boolean(this.#connection?.timedOut) : this.outage !== "hall";
    this.outage = outageOf({ warned, timedOut });
    if (this.outage === "hall") this.matches.freeze();
    else this.matches.thaw();
  }

  /** @param {Refusal} cause */
  #dismiss(cause) {
    if (BARRED.includes(cause.reason)) return this.#lose(cause);
    const dead = this.identity;
    this.#adopt(null);
    // A tab that signs out sees to the device itself, and may just have put the next player there.
    if (cause.reason !== "signed_out") this.#kept.keepOnDevice(null, dead);
    this.#forget();
    this.dismissal = cause;
    this.changed.emit();
    if (this.#kept.onDevice()?.token !== dead?.token) this.#followDevice();
  }

  /** After another tab has switched player, becomes that player too. */
  #followDevice() {
    const next = this.#kept.onDevice();
    if (!next || this.dismissal?.reason !== "signed_out") return;
    this.identity = next;
    this.dismissal = null;
    this.#connect();
    this.changed.emit();
  }

  /** @param {Message} event */
  #receive(event) {
    if (event.t === "notice") this.#notice(event.reason);
    else if (event.t === "signed_out") this.#dismiss(new Refusal({ reason: event.reason }));
    else if (event.t === "me") this.#describeMe(event.me);
    else if (event.t === "preferences") this.preferences.receive(event.preferences);
    else if (event.t === "hall") this.#describeHall(event.hall);
    else if (event.t === "holiday") this.#describeHoliday(event);
    else this.matches.receive(event);
  }

  /** @param {Message} event */
  #describeHoliday({ until, days_left }) {
    this.holiday = { until, days_left };
    this.changed.emit();
  }

  /** @param {Me} me */
  #describeMe(me) {
    const renamed = this.me?.user.name !== me.user.name;
    this.me = me;
    if (this.identity) this.#keep({ ...this.identity, name: me.user.name }, this.identity);
    this.changed.emit();
    if (renamed) this.renamed.emit(me);
  }

  /** @param {HallInfo} hall */
  #describeHall(hall) {
    this.hall = hall;
    if (hall.shared_devices) {
      this.#kept.keepInTab(this.identity);
      this.#kept.clearDevice();
    }
    this.changed.emit();
  }

  /** @param {string} reason */
  #notice(reason) {
    if (reason === "shutting_down") this.#hallIsStopping = true;
    if (reason !== "storage_stalled" && reason !== "storage_resumed") return;
    this.stalled = reason === "storage_stalled";
    if (this.stalled) this.matches.freeze();
    else this.matches.thaw();
    this.changed.emit();
  }
}
