import { h, setAttributes, setText } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { problemLine } from "../../dom/lines.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { attempt } from "../../forms/attempt.js";
import { asRefusal, Refusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { Choices } from "./choices.js";
import { lessonOf } from "./messages.js";
import { changePairs, unpairedText } from "./pairs-dialog.js";
import { offerTournament } from "./tournament-dialog.js";

/** The buttons that run a lesson. Each keeps its place, and is dimmed while it has nothing to do. */
export class LessonControls {
  #followed;
  #choices;
  #problem = problemLine();
  #pair = action("", () => this.#pairNow());
  #change = action(t("lesson.change_pairs"), () => this.#changeFirst());
  #pause = action("", () => this.#run(lessonOf(this.#followed).paused ? "resume" : "pause"));
  #timeUp = action(t("lesson.time_up"), () => this.#confirm("time_up"));
  #end = action(t("lesson.end"), () => this.#confirm("end"), "plain");

  /** @param {import("../../classes/followed.js").FollowedClass} followed */
  constructor(followed) {
    this.#followed = followed;
    this.#choices = new Choices(followed);
    const projector = h("a", { class: "button plain", href: `#/class/${followed.id}/projector` }, t("projector.open"));
    const tournament = button(t("lesson.tournament"), () => this.#offerTournament(), "plain");
    this.element = h(
      "section",
      { class: "card lesson-controls" },
      h("div", { class: "buttons" }, this.#pair, this.#change, this.#pause, this.#timeUp),
      this.#choices.element,
      h("div", { class: "rarer" }, projector, tournament, this.#end),
      this.#problem,
    );
  }

  draw() {
    const { lesson, paused, pupils } = lessonOf(this.#followed);
    const count = pupils.filter(({ idle }) => idle).length;
    const playing = pupils.some(({ match }) => match);
    setText(this.#pair, count ? t("lesson.pair", { count }) : t("lesson.pair_nobody"));
    setText(this.#pause, t(paused ? "lesson.resume" : "lesson.pause"));
    this.#pause.classList.toggle("primary", paused);
    this.#pair.classList.toggle("primary", count > 0);
    enable(this.#pair, count > 0);
    enable(this.#change, count > 0);
    enable(this.#pause, lesson !== null || count > 0);
    enable(this.#timeUp, playing);
    enable(this.#end, lesson !== null);
  }

  /** @param {() => Promise<unknown>} work */
  #attempt(work) {
    attempt(this.element, this.#problem, work);
  }

  #pairNow() {
    const settings = this.#choices.settings();
    if (settings) this.#attempt(() => this.#start({ ...settings, ...this.#choices.pairing }));
  }

  #changeFirst() {
    const settings = this.#choices.settings();
    if (!settings) return;
    this.#attempt(async () => {
      const { pairs, unpaired } = await this.#followed.request({ t: "propose_pairs", ...this.#choices.pairing });
      if (!pairs.length) throw new Refusal({ reason: "nobody_to_pair" });
      changePairs(this.#followed, { pairs, unpaired }, (changed) => this.#start({ ...settings, pairs: changed }));
    });
  }

  /** @param {{position?: string} & Record<string, unknown>} fields Those of `pair_class`. */
  async #start(fields) {
    const { unpaired } = await this.#followed.request({ t: "pair_class", ...fields }).catch((error) => {
      const badPosition = fields.position && asRefusal(error).reason === "bad_setup";
      throw badPosition ? new Refusal({ reason: "bad_setup.start" }) : error;
    });
    this.#choices.element.open = false;
    if (unpaired.length) setText(this.#problem, unpairedText(this.#followed, unpaired));
  }

  #offerTournament() {
    const settings = this.#choices.settings();
    if (settings) this.#attempt(() => offerTournament(this.#followed, settings));
  }

  /** @param {"pause" | "resume"} name */
  #run(name) {
    this.#attempt(() => this.#followed.request({ t: "run_lesson", action: name }));
  }

  /** @param {"time_up" | "end"} name */
  #confirm(name) {
    const label = t(`lesson.${name}`);
    const submit = () => this.#followed.request({ t: "run_lesson", action: name });
    actionDialog({ title: label, action: t(`lesson.${name}.yes`), submit }, h("p", {}, t(`lesson.${name}.text`)));
  }
}

/** @param {string} label @param {() => unknown} act @param {string} [tone] */
function action(label, act, tone) {
  const element = button(label, () => element.hasAttribute("aria-disabled") || act(), tone);
  return element;
}

/** Unlike `disabled`, `aria-disabled` lets a button keep the focus. @param {Element} element @param {boolean} enabled */
function enable(element, enabled) {
  setAttributes(element, { "aria-disabled": !enabled && "true" });
}
