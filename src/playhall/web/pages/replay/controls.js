import { fill, h, setAttributes, setText } from "../../dom/build.js";
import { icon } from "../../dom/icons.js";
import { t } from "../../text/language.js";

const MOVE_MS = 1400;
const ROUND_MS = 200;
const SPEEDS = [1, 2, 4];

/** Moving through a replay: by buttons, by the slider, by keys, or by itself. */
export class Controls {
  #replay;
  #flip;
  #timer = 0;
  #speed = SPEEDS[0];
  #stepping = false;
  #slider = h("input", { type: "range", min: 0, "aria-label": t("replay.slider") });
  #first = tool("first", t("replay.first"), () => this.#replay.goTo(0));
  #back = tool("back", t("replay.back"), () => this.#replay.back());
  #play = tool("play", t("replay.play"), () => this.#toggle());
  #forward = tool("forward", t("replay.forward"), () => this.#replay.forward());
  #last = tool("last", t("replay.last"), () => this.#replay.goTo(this.#replay.last));
  #pace = h("button", { class: "tool", title: t("replay.speed"), onclick: () => this.#nextSpeed() });

  /** @param {import("../../analysis/replay.js").Replay} replay @param {(() => void) | null} flip @param {AbortSignal} until */
  constructor(replay, flip, until) {
    this.#replay = replay;
    this.#flip = flip;
    this.#slider.oninput = () => replay.goTo(this.#slider.valueAsNumber);
    const buttons = [this.#pace, this.#first, this.#back, this.#play, this.#forward, this.#last];
    const turn = flip ? tool("flip", t("replay.flip"), flip) : h("span");
    this.element = h("div", { class: "replay-controls" }, this.#slider, h("div", {}, ...buttons, turn));
    replay.changed.on(() => (this.#stepping ? this.#render() : this.#pause()), until);
    replay.revised.on(() => this.#render(), until);
    until.addEventListener("abort", () => this.#pause());
    this.#render();
  }

  get playing() {
    return this.#timer !== 0;
  }

  /** @returns {import("./keys.js").Keys} */
  keys() {
    const replay = this.#replay;
    return {
      ArrowLeft: { label: t("keys.back"), act: () => replay.back() },
      ArrowRight: { label: t("keys.forward"), act: () => replay.forward() },
      ...(replay.hasPositions && {
        ArrowUp: { label: t("keys.line_above"), act: () => replay.switchLine(-1) },
        ArrowDown: { label: t("keys.line_below"), act: () => replay.switchLine(1) },
        Escape: { label: t("keys.leave"), act: () => replay.depth && replay.goTo(replay.index) },
      }),
      Home: { label: t("keys.start"), act: () => replay.goTo(0) },
      End: { label: t("keys.end"), act: () => replay.goTo(replay.last) },
      " ": { label: t("keys.play"), act: () => this.#toggle() },
      ...(this.#flip && { f: { label: t("keys.flip"), act: this.#flip } }),
    };
  }

  #toggle() {
    if (this.playing) return this.#pause();
    const again = this.#replay.atEnd;
    if (again) this.#replay.goTo(0);
    this.#schedule(again ? this.#interval() : 0);
    this.#render();
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#render();
  }

  /** @param {number} ms */
  #schedule(ms) {
    const timer = setTimeout(async () => {
      // If this fails, so does `forward`, which says why.
      await this.#replay.fetchNext().catch(() => {});
      if (this.#timer !== timer) return;
      this.#stepping = true;
      this.#replay.forward();
      this.#stepping = false;
      if (this.#replay.atEnd) this.#pause();
      else this.#schedule(this.#interval());
    }, ms);
    this.#timer = timer;
  }

  #interval() {
    return (this.#replay.byMove ? MOVE_MS : ROUND_MS) / this.#speed;
  }

  #nextSpeed() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.#render();
  }

  #render() {
    const { index, last, depth, atEnd, byMove } = this.#replay;
    this.#slider.max = String(last);
    this.#slider.value = String(index);
    setAttributes(this.#slider, { "aria-valuetext": t(byMove ? "replay.move" : "replay.round", { index, last }) });
    const atStart = !index && !depth;
    setAttributes(this.#first, { "aria-disabled": String(atStart) });
    setAttributes(this.#back, { "aria-disabled": String(atStart) });
    setAttributes(this.#forward, { "aria-disabled": String(atEnd) });
    setAttributes(this.#last, { "aria-disabled": String(index === last && !depth) });
    const label = t(this.playing ? "replay.pause" : "replay.play");
    if (this.#play.title !== label) fill(this.#play, icon(this.playing ? "pause" : "play"));
    setAttributes(this.#play, { "aria-label": label, title: label });
    setText(this.#pace, `${this.#speed}×`);
    setAttributes(this.#pace, { "aria-label": `${t("replay.speed")} ${this.#speed}×` });
  }
}

/** @param {import("../../dom/icons.js").IconName} name @param {string} label @param {() => void} onclick */
function tool(name, label, onclick) {
  return h("button", { class: "tool", "aria-label": label, title: label, onclick }, icon(name));
}
