import { openRecord } from "../../analysis/open.js";
import { chapterPlace } from "../../analysis/place.js";
import { Emitter } from "../../emitter.js";
import { asRefusal, Refusal } from "../../hall/protocol.js";
import { OpenChapter } from "./chapter.js";
import { unsentEditsOf } from "./unsent.js";
/** @import { Message } from "../../hall/protocol.js" */
/** @import { Session } from "../../hall/session.js" */

/** @typedef {{chapter: string, name: string, game: string}} ChapterSummary */
/** @typedef {"private" | "class" | "link" | "public"} Access */
/**
 * @typedef {object} StudyInfo
 * @property {string} name
 * @property {{id: number, name: string}} author
 * @property {Access} access
 * @property {string | null} class
 * @property {boolean} removed
 * @property {ChapterSummary[]} chapters
 */

/** Longer than the hall's `chapter_edited` takes to follow its reply. */
const SETTLE_MS = 500;

/** A study that is open, with one of its chapters, across any number of connections. */
export class FollowedStudy {
  /** @type {StudyInfo} */
  info = { name: "", author: { id: 0, name: "" }, access: "private", class: null, removed: false, chapters: [] };
  /** @type {OpenChapter | null} */
  chapter = null;
  /** @type {Emitter<void>} */
  changed = new Emitter();
  /** @type {Emitter<import("../../analysis/replay.js").Replay>} A chapter is ready for the board. */
  opened = new Emitter();
  /** @type {Emitter<Refusal>} It cannot be shown. */
  failed = new Emitter();
  #signal;
  #wanted;
  #online = false;

  /** @param {Session} session @param {string} id @param {string | undefined} chapter @param {AbortSignal} signal */
  constructor(session, id, chapter, signal) {
    this.session = session;
    this.id = id;
    this.unsent = unsentEditsOf(session);
    this.#signal = signal;
    this.#wanted = chapter;
    let settling = 0;
    this.unsent.changed.on(() => {
      // An edit that the hall refuses, or finds needless, brings no event.
      clearTimeout(settling);
      settling = setTimeout(() => this.chapter?.redraw(), SETTLE_MS);
      this.changed.emit();
    }, signal);
    session.events.on((event) => event.study === id && this.#receive(event), signal);
    session.changed.on(() => this.#reconnect(), signal);
    signal.addEventListener("abort", () => session.request({ t: "close_study" }).catch(asRefusal));
    this.#reconnect();
  }

  get isOwn() {
    return this.info.author.id === this.session.me?.user.id;
  }

  /** @param {string} t @param {object} [fields] */
  request(t, fields) {
    return this.session.request({ t, study: this.id, ...fields });
  }

  /** @param {string} [chapter] Left out, the one that the author shows, or else the first. */
  async open(chapter) {
    this.#wanted = chapter;
    try {
      await this.request("open_study", { chapter });
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.reason === "unknown_chapter" && chapter) await this.open();
      else if (refusal.reason === "unknown_study" || (this.session.online && !this.chapter)) this.failed.emit(refusal);
      else this.chapter?.replay?.refused.emit(refusal);
    }
  }

  #reconnect() {
    if (this.session.online && !this.#online) void this.open(this.#wanted);
    this.#online = this.session.online;
    this.changed.emit();
  }

  /** @param {Message} event */
  #receive(event) {
    if (event.t === "study") {
      this.info = /** @type {any} */ (event);
      const isGone = this.#wanted && !this.info.chapters.some(({ chapter }) => chapter === this.#wanted);
      if (isGone) void this.open();
      this.changed.emit();
    } else if (event.t === "chapter") {
      this.#wanted = event.chapter;
      if (this.chapter?.replay && this.chapter.id === event.chapter) this.chapter.replace(event.record);
      else void this.#prepare(new OpenChapter(event, this.isOwn ? this.unsent : null));
    } else if (event.t === "chapter_edited" && event.chapter === this.chapter?.id) {
      this.chapter?.receive(event);
    } else if (event.t === "study_closed") {
      this.failed.emit(new Refusal({ reason: "unknown_study" }));
    }
  }

  /** @param {OpenChapter} chapter */
  async #prepare(chapter) {
    this.chapter = chapter;
    try {
      const replay = await openRecord(this.session, chapter.record, chapterPlace.pathIn(chapter.id) ?? []);
      if (this.chapter !== chapter || this.#signal.aborted) return;
      chapter.attach(replay);
      replay.changed.on(() => chapterPlace.keep(chapter.id, replay.path));
      this.opened.emit(replay);
      this.changed.emit();
    } catch (error) {
      if (this.chapter === chapter) this.failed.emit(asRefusal(error));
    }
  }
}
