import { h, setText } from "../../dom/build.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../text/language.js";
import { LessonControls } from "./controls.js";
import { leaders } from "./leaders.js";
import { matchControls } from "./match-controls.js";
import { lessonOf } from "./messages.js";
import { rosterRows } from "./roster.js";
import { Wall } from "./wall.js";

/** The teacher's one screen in a lesson: the buttons, who is doing what, and the wall. @type {import("../classes/tabs.js").Tab} */
export function lessonTab(followed, until) {
  const controls = new LessonControls(followed);
  const wall = new Wall(followed, until, matchControls(followed));
  const status = h("p", { class: "lesson-status", role: "status" });
  const roster = h("dl", { class: "roster" });
  const top = h("div");
  const aside = h("aside", { class: "card stack", "aria-label": t("class.tab.pupils") }, roster, top);
  const addPupils = h("a", { class: "button primary", href: `#/class/${followed.id}/pupils` }, t("lesson.add_pupils"));
  const tab = h(
    "div",
    { class: "lesson stack" },
    controls.element,
    aside,
    h("div", { class: "main" }, status, addPupils, wall.element),
  );

  function draw() {
    const lesson = lessonOf(followed);
    const isEmpty = !followed.state.pupils.length;
    controls.draw();
    setText(status, isEmpty ? t("lesson.no_pupils") : statusText(lesson));
    addPupils.hidden = !isEmpty;
    aside.hidden = isEmpty;
    tab.classList.toggle("paused", lesson.paused);
    patch(roster, ...rosterRows(lesson.pupils));
    patch(top, leaders(lesson));
  }

  followed.changed.on(draw, until);
  followed.lessonChanged.on(draw, until);
  draw();
  return tab;
}

/** @param {import("./messages.js").Lesson} lesson */
function statusText({ paused, boards, pupils }) {
  if (paused) return t("lesson.paused");
  if (boards.length) return "";
  return t(pupils.some(({ here }) => here) ? "lesson.ready" : "lesson.nobody_here");
}
