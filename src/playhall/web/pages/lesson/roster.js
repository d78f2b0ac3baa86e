import { h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { bareName } from "../../text/wording.js";
/** @import { PupilStatus } from "./messages.js" */

/** @type {["idle" | "playing" | "disconnected" | "absent", (pupil: PupilStatus) => boolean][]} */
const GROUPS = [
  ["idle", ({ idle }) => idle],
  ["disconnected", ({ here, match }) => !here && match !== null],
  ["absent", ({ here, match }) => !here && match === null],
  ["playing", ({ here, idle }) => here && !idle],
];

/** Every pupil's name, under what they are doing. Those who need the teacher come first. @param {PupilStatus[]} pupils */
export function rosterRows(pupils) {
  return GROUPS.map(([group, belongs]) => {
    const names = pupils.filter(belongs).map(({ user }) => h("li", {}, h("bdi", {}, bareName(user))));
    const label = h("dt", {}, t(`lesson.pupils.${group}`, { count: names.length }));
    return names.length > 0 && h("div", { "data-group": group }, label, h("dd", {}, h("ul", {}, ...names)));
  });
}
