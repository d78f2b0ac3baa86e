import { playSound } from "../../device/sound.js";
import { fill, h, setAttributes, setText, svg } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { Board } from "../board.js";
import { Playback } from "../playback.js";
import { Spots } from "../spots.js";
import { OwareDrawing, seed } from "./drawing.js";
import { watchHolds } from "./holding.js";
import { HEIGHT, ownerOf, PIT_NAMES, PIT_SPACING, pitCentre, WIDTH } from "./layout.js";
import { landings, predict } from "./prediction.js";
import { sowing } from "./sowing.js";

/**
 * @typedef {object} OwareView
 * @property {string} position
 * @property {number[]} pits
 * @property {number[]} stores
 * @property {number[]} score
 * @property {boolean} swept
 * @property {{pit: number, sown: number[], captured: number[]} | null} last
 */
/** @typedef {import("../board.js").Frame<OwareView>} Frame */

export class OwareBoard extends Board {
  /** @override */
  aspect = WIDTH / HEIGHT;
  /** @override */
  hasForcedMoves = true;
  /** @override */
  hidesNothing = true;
  /** @override */
  predict = predict;
  /** @override @type {import("../board.js").PremoveRules} */
  premoves = {
    name: ([pit]) => PIT_NAMES[pit],
    find: ([pit], _, legal) => (legal.includes(PIT_NAMES[pit]) ? PIT_NAMES[pit] : null),
  };
  /** @type {{drawing: OwareDrawing, spots: Spots} | null} */
  #parts = null;
  /** @type {number | null} The pit whose landings are on show. */
  #held = null;
  #summary = h("p", { class: "unseen" });
  #playback = new Playback(() => this.#paint());

  connectedCallback() {
    this.className = "board";
    this.signal.addEventListener("abort", () => this.#playback.stop());
  }

  /** @override @param {Frame} frame */
  show(frame) {
    const before = this.frame;
    super.show(frame);
    if (!this.#parts || before?.seat !== frame.seat) this.#parts = this.#build(frame.seat ?? 0);
    this.#label(frame, this.#parts.spots);
    this.#parts.drawing.showPremove(frame.premove?.[0] ?? null);
    const { last, pits } = frame.view;
    const awaitsHall = frame.pending && !frame.predicted;
    if (before && frame.moved && last) {
      const played = this.#playback.add(sowing(this.#parts.drawing, before.view, last));
      if (!played) playSound(last.captured.length ? "capture" : "move");
    } else if (!this.#playback.playing || awaitsHall || String(pits) !== String(before?.view.pits)) {
      this.#playback.skip();
    }
    this.#showLandings();
  }

  /** @override */
  advice() {
    return t("oware.advice");
  }

  /** @override @param {OwareView} view */
  effects = ({ last, score }) => {
    if (!last) return "";
    const sown = t("oware.sown", { count: last.sown.length, pit: PIT_NAMES[last.sown.at(-1) ?? last.pit] });
    if (!last.captured.length) return sown;
    const pits = last.captured.map((pit) => PIT_NAMES[pit]).join(", ");
    return `${sown} ${t("oware.captured", { pits, south: score[0], north: score[1] })}`;
  };

  /** @override @param {number} pit */
  spotName = (pit) => PIT_NAMES[pit];

  /** @override @param {OwareView} _ @param {number} seat */
  sideName = (_, seat) => t(seat ? "oware.north" : "oware.south");

  /** @override @param {OwareView} view @param {number} seat */
  standing = (view, seat) => `${this.sideName(view, seat)} · ${t("oware.seeds", { count: view.score[seat] })}`;

  /** @override @param {OwareView} _ @param {number} seat */
  token = (_, seat) => {
    const places = [
      { x: 0, y: -10 },
      { x: -11, y: 7 },
      { x: 11, y: 7 },
    ];
    const seeds = places.map((at, index) => seed(at, seat, index).element);
    return svg(
      "svg",
      { viewBox: "-32 -32 64 64", "aria-hidden": "true" },
      svg("circle", { r: 32, fill: "url(#hollow)" }),
      ...seeds,
    );
  };

  /** @param {number} side */
  #build(side) {
    const own = [0, 1, 2, 3, 4, 5].map((index) => 6 * side + index);
    const facing = own.map((pit) => (pit + 6) % 12).reverse();
    const [width, height] = [PIT_SPACING / WIDTH, PIT_SPACING / HEIGHT];
    const spot = (/** @type {number} */ pit) => {
      const { x, y } = pitCentre(pit, side);
      return { id: pit, x: x / WIDTH - width / 2, y: y / HEIGHT - height / 2, width, height };
    };
    const spots = new Spots(t("oware.board"), [facing.map(spot), own.map(spot)], (pit, doubleClick) =>
      this.#choose(pit, doubleClick),
    );
    spots.rest(own[0]);
    watchHolds(spots.element, (pit) => {
      this.#held = pit;
      this.#showLandings();
    });
    const drawing = new OwareDrawing(side);
    fill(this, drawing.element, spots.element, this.#summary);
    return { drawing, spots };
  }

  /**
   * A pit that is not on offer is sent all the same: the hall knows why not, and says so.
   * @param {number} pit
   * @param {boolean} doubleClick
   */
  #choose(pit, doubleClick) {
    if (!this.frame) return;
    const { active, premove, view } = this.frame;
    if (active) return this.moved.emit(PIT_NAMES[pit]);
    // The first click sowed this pit, and the second is not meant to queue it again.
    if (doubleClick && pit === view.last?.pit && !premove) return;
    if (mayQueue(this.frame, pit) && !premove?.includes(pit)) return this.premoved.emit([pit]);
    this.#playback.skip();
    this.cancelled.emit();
  }

  /**
   * The buttons always stand for the latest state, even while the drawing catches up.
   * @param {Frame} frame
   * @param {Spots} spots
   */
  #label(frame, spots) {
    const playable = playablePits(frame);
    const { pits } = atRest(frame.view);
    for (const [pit, button] of spots.buttons) {
      const whose =
        frame.seat === null ? "oware.pit" : ownerOf(pit) === frame.seat ? "oware.own_pit" : "oware.their_pit";
      const label = t(whose, { pit: PIT_NAMES[pit], seeds: t("oware.seeds", { count: pits[pit] }) });
      setAttributes(button, {
        "aria-label": frame.premove?.includes(pit) ? `${label}, ${t("premove.spot")}` : label,
        "aria-disabled": String(!playable.includes(pit) && !mayQueue(frame, pit)),
      });
    }
    const [south, north] = [pits.slice(0, 6), pits.slice(6)].map((row) => row.join(", "));
    setText(this.#summary, t("oware.summary", { south, north }));
  }

  #paint() {
    if (!this.frame) return;
    const { view, pending, suggested } = /** @type {Frame} */ (this.frame);
    const marks = {
      ...(view.last && { origin: [view.last.pit], sown: view.last.sown, captured: view.last.captured }),
      playable: playablePits(this.frame),
      suggested: suggested ? [PIT_NAMES.indexOf(suggested)] : [],
      pending: pending ? [PIT_NAMES.indexOf(pending)] : [],
    };
    this.#parts?.drawing.paint({ ...atRest(view), marks });
    this.#showLandings();
  }

  /** They wait while seeds are in the air, as the drawing is then behind the view. */
  #showLandings() {
    const pit = this.#playback.playing ? null : this.#held;
    this.#parts?.drawing.showLandings(this.frame && pit !== null ? landings(atRest(this.frame.view).pits, pit) : []);
  }
}

/** @param {Frame} frame */
function playablePits({ active, legal }) {
  return active && legal ? legal.map((move) => PIT_NAMES.indexOf(move)) : [];
}

/** An empty pit too may be queued, as the opponent may sow into it. @param {Frame} frame @param {number} pit */
function mayQueue({ mayPremove, seat }, pit) {
  return mayPremove && ownerOf(pit) === seat;
}

/** @param {OwareView} view */
export function atRest({ pits, stores, score, swept }) {
  return swept ? { pits: pits.map(() => 0), stores: score } : { pits, stores };
}

customElements.define("oware-board", OwareBoard);
