import { dueText, fetchOwnHomework, homeworkTitle, itemPath } from "../../classes/homework.js";
import { fill, h } from "../../dom/build.js";
import { HallComponent } from "../../dom/component.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { pathThrough } from "../puzzles/page.js";

/** A pupil's homework, with what is unfinished first. Nobody else sees it. */
export class MyHomework extends HallComponent {
  /** @type {string | null} The class whose homework was last asked for, on this connection. */
  #asked = null;
  /** @type {Promise<void>} Settles once the latest request has been answered and drawn. */
  drawn = Promise.resolve();

  connectedCallback() {
    const { session } = this;
    this.className = "card homework-list";
    this.hidden = true;
    session.events.on((event) => event.t === "homework_changed" && this.#draw(), this.signal);
    this.keepDrawn(() => this.#follow(), session.changed);
  }

  #follow() {
    const { me, online } = this.session;
    const id = (online && me?.pupil_of) || null;
    if (!me?.pupil_of) this.hidden = true;
    if (id && id !== this.#asked) this.drawn = this.#draw();
    this.#asked = id;
  }

  async #draw() {
    const all = await fetchOwnHomework(this.session).catch((error) => void asRefusal(error));
    if (!all) return;
    all.sort((a, b) => Number(!a.left.length) - Number(!b.left.length));
    fill(this, h("h2", {}, t("homework.title")), h("ul", {}, ...all.map(row)));
    this.hidden = !all.length;
  }
}

/** @param {import("../../classes/homework.js").OwnAssignment} assignment */
function row(assignment) {
  const { items, left, late, study } = assignment;
  const [title, count] = [homeworkTitle(assignment), left.length];
  const state = count ? t(study ? "homework.left.chapters" : "homework.left.puzzles", { count }) : t("homework.done");
  const action = t(!count ? "homework.again" : count < items.length ? "homework.continue" : "homework.start");
  const ahead = count ? left : items;
  const href = `#${study ? itemPath(assignment, ahead[0]) : pathThrough(ahead)}`;
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("strong", { dir: "auto" }, title),
      h("p", {}, state, late && " · ", late && h("b", { class: "late" }, t("homework.late"))),
      h("p", { class: "quiet" }, dueText(assignment)),
      h("progress", { value: items.length - count, max: items.length, "aria-hidden": "true" }),
    ),
    h("a", { class: count ? "button primary" : "button", href, "aria-label": `${action}, ${title}` }, action),
  );
}

customElements.define("my-homework", MyHomework);
