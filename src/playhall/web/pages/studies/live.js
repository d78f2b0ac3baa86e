import { asRefusal } from "../../hall/protocol.js";
/** @import { FollowedStudy } from "./followed.js" */

/** @typedef {{chapter: string, path: string[]}} Place */

/** The author's place in a study, which the author's board tells and the readers' boards follow. */
export class Live {
  /** @type {Place | null} Null while the author is not here. */
  shown = null;
  following = true;
  #study;
  #projector;
  /** A reader who came for one chapter is not taken to another at once. */
  #cameFor;
  #arriving = 0;
  #telling = false;
  /** @type {string[]} The places that this tab has told, and whose events are still to come. */
  #told = [];

  /** @param {FollowedStudy} study @param {{projector: boolean, chapter?: string}} how @param {AbortSignal} signal */
  constructor(study, { projector, chapter }, signal) {
    const { session } = study;
    this.#study = study;
    this.#projector = projector;
    this.#cameFor = chapter;
    session.events.on((event) => {
      if (event.study !== study.id) return;
      if (event.t === "study_shown") this.#hear(event.shown);
      // After a new connection, and once a move that the author is at has reached the hall.
      else if (["chapter", "chapter_edited"].includes(event.t) && !projector && document.hasFocus()) void this.#tell();
    }, signal);
    session.changed.on(() => {
      if (session.online) return;
      this.shown = null;
      this.#told = [];
    }, signal);
    study.opened.on((replay) => {
      replay.changed.on(() => replay === study.chapter?.replay && this.#moved(), signal);
      if (this.#follows && this.shown) void this.#arrive();
      else if (!projector) void this.#tell();
      this.#cameFor = undefined;
    }, signal);
  }

  rejoin() {
    this.following = true;
    this.#study.changed.emit();
    void this.#arrive();
  }

  /** The reader's own choice of chapter. @param {string} chapter */
  async choose(chapter) {
    if (this.shown) this.following = false;
    await this.#study.open(chapter);
  }

  get #follows() {
    return this.following && (this.#projector || !this.#study.isOwn);
  }

  /** @returns {Place | null} */
  get #here() {
    const { chapter } = this.#study;
    return chapter?.replay ? { chapter: chapter.id, path: chapter.replay.path } : null;
  }

  /** @param {Place | null} shown */
  #hear(shown) {
    // The hall cuts a path short at a move that has not reached it yet.
    const steps = (/** @type {Place} */ { chapter, path }) => `${[chapter, ...path]},`;
    const echo = this.#told.findIndex((told) => shown && steps(JSON.parse(told)).startsWith(steps(shown)));
    this.#told.splice(0, echo + 1);
    this.shown = shown;
    if (this.#projector || !shown) this.following = true;
    else if (this.#cameFor && this.#cameFor !== shown.chapter) this.following = false;
    this.#study.changed.emit();
    if (echo < 0 && this.#follows) void this.#arrive();
  }

  async #arrive() {
    const { shown } = this;
    const { chapter } = this.#study;
    if (shown && shown.chapter !== chapter?.id) return this.#study.open(shown.chapter);
    if (!shown || !chapter?.replay) return;
    this.#arriving++;
    await chapter.replay.show(chapter.replay.tree.nearest(shown.path));
    this.#arriving--;
  }

  #moved() {
    const replay = this.#study.chapter?.replay;
    if (this.#arriving || !replay) return;
    if (this.#study.isOwn) return void this.#tell();
    if (!this.shown || replay.node === replay.tree.nearest(this.shown.path)) return;
    this.following = false;
    this.#study.changed.emit();
  }

  /** One at a time, so that a key held down sends only as many as the hall keeps up with. */
  async #tell() {
    const place = JSON.stringify(this.#here);
    const isKnown = place === (this.#told.at(-1) ?? JSON.stringify(this.shown));
    if (this.#telling || isKnown || !this.#here || !this.#study.isOwn) return;
    this.#telling = true;
    this.#told = [...this.#told, place].slice(-10);
    await this.#study.request("show_chapter", this.#here).catch((error) => {
      asRefusal(error);
      this.#told = [];
    });
    this.#telling = false;
    if (place !== JSON.stringify(this.#here)) await this.#tell();
  }
}
