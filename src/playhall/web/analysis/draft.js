import { recall, remember } from "../forms/drafts.js";
import { analysisPlace } from "./place.js";
/** @import { Replay } from "./replay.js" */

/** How many analyses a tab keeps. The one that was changed longest ago goes first. */
const KEPT = 10;

/** Keeps an analysis that is saved nowhere else, and the reader's place in it, as long as a form's draft. */
export class Draft {
  #replay;
  #key;
  #original;

  /** Puts back what the tab has kept under this name. @param {Replay} replay @param {string} name */
  constructor(replay, name) {
    this.#replay = replay;
    this.#key = `analysis.${name}`;
    this.#original = replay.tree.toRecord();
    const kept = recall(this.#key);
    if (kept) replay.tree.reset(kept);
    /** Whether the reader has changed anything. */
    this.changed = Boolean(kept);
    const path = analysisPlace.pathIn(this.#key);
    /** Where the reader was, if this is the analysis that the tab showed last. */
    this.place = path && replay.tree.nearest(path);
    replay.revised.on(() => this.#save());
    replay.changed.on(() => analysisPlace.keep(this.#key, replay.path));
  }

  discard() {
    this.#replay.tree.reset(this.#original);
  }

  #save() {
    const record = this.#replay.tree.toRecord();
    this.changed = JSON.stringify(record) !== JSON.stringify(this.#original);
    /** @type {string[]} */
    const keys = (recall("analyses") ?? []).filter((/** @type {string} */ key) => key !== this.#key);
    if (this.changed) keys.unshift(this.#key);
    for (const key of keys.splice(KEPT)) remember(key, undefined);
    remember("analyses", keys);
    remember(this.#key, this.changed ? record : undefined);
  }
}
