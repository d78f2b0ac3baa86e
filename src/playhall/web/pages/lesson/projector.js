import { fill, h, setText } from "../../dom/build.js";
import { icon } from "../../dom/icons.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../text/language.js";
import { FollowedClassPage } from "../classes/followed-page.js";
import { heading } from "../page.js";
import { bestGrid } from "./grid.js";
import { leaders } from "./leaders.js";
import { lessonOf } from "./messages.js";
import { Wall } from "./wall.js";

/** The wall and the leaders for the whole room to see: no shell, no controls and no scrolling. */
export class LessonProjectorPage extends FollowedClassPage {
  /** @override @param {import("../../classes/followed.js").FollowedClass} followed @param {AbortSignal} until */
  lay(followed, until) {
    const wall = new Wall(followed, until).element;
    const title = heading(followed.state.name);
    const status = h("p", { class: "lesson-status", role: "status" });
    const side = h("div", { class: "side" });
    const close = h(
      "a",
      { class: "tool", href: `#/class/${followed.id}/lesson`, "aria-label": t("projector.close") },
      icon("cross"),
    );
    const screen = h(
      "div",
      { class: "lesson-projector" },
      h("div", { class: "top" }, title, status, close),
      wall,
      side,
    );

    function fit() {
      const { columns, side: pixels } = bestGrid(wall.childElementCount, wall.getBoundingClientRect());
      wall.style.setProperty("--columns", String(columns));
      wall.style.setProperty("--side", `${pixels}px`);
    }

    function draw() {
      const lesson = lessonOf(followed);
      const waiting = t("lesson.arrived", { count: lesson.pupils.filter(({ here }) => here).length });
      setText(title, followed.state.name);
      setText(status, lesson.paused ? t("lesson.pause") : lesson.boards.length ? "" : waiting);
      screen.classList.toggle("paused", lesson.paused);
      screen.classList.toggle("no-boards", !lesson.boards.length);
      patch(side, leaders(lesson));
      fit();
    }

    this.markBody("projecting");
    fill(this, screen);
    addEventListener("resize", fit, { signal: until });
    followed.changed.on(draw, until);
    followed.lessonChanged.on(draw, until);
    draw();
  }
}

customElements.define("lesson-projector-page", LessonProjectorPage);
