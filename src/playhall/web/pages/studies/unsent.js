/** Edits to chapters that the hall has yet to confirm. They outlast the page and the tab, and are sent in order. */
import { readComment } from "../../analysis/shapes.js";
import { deviceStorage, tabStorage } from "../../device/storage.js";
import { Emitter } from "../../emitter.js";
import { perSession } from "../../hall/per-session.js";
import { asRefusal } from "../../hall/protocol.js";
import { refusalText } from "../../text/wording.js";
/** @import { Session } from "../../hall/session.js" */

/** @typedef {import("../../analysis/tree.js").Operation & {base?: string}} Edit */
/** @typedef {{key: string, study: string, chapter: string, edit: Edit}} Unsent */
/** @typedef {{key: string, text: string, why: string}} Rescued A comment that the hall would not take. */

const RETRY_MS = 1000;
/** Sending it again would not help. */
const FINAL =
  /^(study_limit_|unknown_(study|chapter|game)|not_your_study|illegal_line|match_failed|malformed|message_too_large)/;

export class UnsentEdits {
  /** @type {Unsent[]} */
  waiting = [];
  /** Whether the latest attempt failed, and will be made again. */
  delayed = false;
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {Emitter<import("../../hall/protocol.js").Refusal>} */
  refused = new Emitter();
  #session;
  /** @type {number | undefined} */
  #author;
  #sending = false;
  /** @type {WeakSet<Unsent>} Those found in storage, which another tab may be sending too. */
  #found = new WeakSet();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.changed.on(() => this.#resume());
    addEventListener("beforeunload", (event) => this.isAtRisk && event.preventDefault());
    this.#resume();
  }

  /** Whether edits are waiting for which the browser has no room. */
  get isAtRisk() {
    return this.waiting.length > 0 && !this.#storage.isKept(`study-unsent.${this.#author}`);
  }

  /** @returns {Rescued[]} */
  get rescued() {
    return this.#stored("rescued");
  }

  /** @param {string} key */
  dismiss(key) {
    this.#store("rescued", key);
    this.changed.emit();
  }

  /** A comment replaces the one before it, if that is on the same move and not on its way. @param {Omit<Unsent, "key">} made */
  add({ study, chapter, edit }) {
    const last = this.waiting.at(-1);
    const same = last?.chapter === chapter && String(last.edit.path) === String(edit.path);
    const continued = last?.edit.op === "comment" && edit.op === "comment" && last.edit.comment === edit.base;
    const replaced = this.waiting.length > 1 && same && continued ? this.waiting.pop() : undefined;
    const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const unsent = { key, study, chapter, edit: replaced ? { ...edit, base: replaced.edit.base } : edit };
    this.waiting.push(unsent);
    this.#store("unsent", replaced?.key, unsent);
    this.changed.emit();
    void this.#send();
  }

  /** @param {string} key */
  confirm(key) {
    if (!this.waiting.some((each) => each.key === key)) return;
    this.waiting = this.waiting.filter((each) => each.key !== key);
    this.#store("unsent", key);
    this.changed.emit();
  }

  #resume() {
    const author = this.#session.me?.user.id;
    if (author !== this.#author) {
      this.#author = author;
      this.waiting = author ? this.#stored("unsent") : [];
      for (const each of this.waiting) this.#found.add(each);
    }
    void this.#send();
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.waiting.length) {
      this.delayed = !(await this.#deliver(this.waiting[0]));
      this.changed.emit();
      if (this.delayed) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#sending = this.delayed = false;
  }

  /** Tells whether the edit is done with. @param {Unsent} unsent */
  async #deliver(unsent) {
    const { key, edit } = unsent;
    const sentElsewhere = this.#found.has(unsent) && !this.#stored("unsent").some((each) => each.key === key);
    try {
      if (!sentElsewhere) await this.#session.request({ t: "edit_chapter", ...unsent });
    } catch (error) {
      const refusal = asRefusal(error);
      if (!FINAL.test(refusal.reason)) return false;
      const text = edit.op === "comment" && readComment(edit.comment).text;
      const earlier = this.rescued.find((each) => each.text === readComment(edit.base ?? "").text);
      if (text) this.#store("rescued", earlier?.key, { key, text, why: refusalText(refusal) });
      this.refused.emit(refusal);
    }
    this.confirm(key);
    return true;
  }

  /** On a shared device, nothing is left for the next person to find. */
  get #storage() {
    return this.#session.hall.shared_devices ? tabStorage : deviceStorage;
  }

  /** @param {"unsent" | "rescued"} list @returns {any[]} */
  #stored(list) {
    return this.#storage.get(`study-${list}.${this.#author}`) ?? [];
  }

  /** Other tabs have entries in the list too. @param {"unsent" | "rescued"} list @param {string | undefined} dropped @param {object[]} added */
  #store(list, dropped, ...added) {
    const kept = this.#stored(list).filter(({ key }) => key !== dropped);
    this.#storage.set(`study-${list}.${this.#author}`, [...kept, ...added]);
  }
}

/** The first call also sends what an earlier tab left. */
export const unsentEditsOf = perSession((session) => new UnsentEdits(session));
