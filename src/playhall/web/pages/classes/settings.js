import { go } from "../../device/address.js";
import { h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { field, option, VERBATIM } from "../../dom/fields.js";
import { patch } from "../../dom/patch.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { actionForm } from "../../forms/action-form.js";
import { autosave } from "../../forms/autosave.js";
import { games } from "../../hall/directory.js";
import { t } from "../../text/language.js";
import { gameName } from "../../text/wording.js";
import { section } from "../account/personal-page.js";
import { NAME_LENGTH } from "./register-form.js";
/** @import { FollowedClass } from "../../classes/followed.js" */

/** @type {import("./tabs.js").Tab} */
export function settingsTab(followed, until) {
  const parts = [nameSection(followed), teachersSection(followed, until), deleteSection(followed)];
  return h("div", { class: "class-settings" }, whatPupilsSee(followed, until), h("div", { class: "stack" }, ...parts));
}

/** @param {FollowedClass} followed */
function nameSection(followed) {
  const input = h("input", { type: "text", value: followed.state.name, dir: "auto", maxlength: NAME_LENGTH });
  const submit = () => followed.request({ t: "change_class", name: input.value });
  const form = actionForm(
    { action: t("pupils.rename"), submit, done: t("account.saved") },
    field(t("class.name"), input),
  );
  return h("section", { class: "card part" }, form);
}

/** @param {FollowedClass} followed @param {AbortSignal} until */
function whatPupilsSee(followed, until) {
  const meetsHall = h("input", { type: "checkbox" });
  const ticks = games.map(({ id }) => h("input", { type: "checkbox", value: id }));

  function render() {
    meetsHall.checked = followed.state.meets_hall;
    for (const tick of ticks) tick.checked = followed.state.games?.includes(tick.value) ?? true;
  }

  /** @param {HTMLInputElement} changed */
  function send(changed) {
    if (changed === meetsHall) return followed.request({ t: "change_class", meets_hall: changed.checked });
    const chosen = ticks.filter((tick) => tick.checked).map((tick) => tick.value);
    return followed.request({ t: "change_class", games: chosen.length === ticks.length ? null : chosen });
  }

  const { onchange, results } = autosave(send, render);
  const gameOptions = ticks.map((tick) => option(gameName(tick.value), tick));
  followed.changed.on(render, until);
  render();
  return section(
    t("class.pupils_see"),
    h("div", { onchange }, option(t("class.meets_hall"), meetsHall, t("class.meets_hall.hint"))),
    h("fieldset", { onchange }, h("legend", {}, t("class.games")), ...gameOptions),
    h("div", { class: "form-result" }, ...results),
  );
}

/** @param {FollowedClass} followed @param {AbortSignal} until */
function teachersSection(followed, until) {
  const list = h("ul", { class: "rows" });
  const input = h("input", { type: "text", dir: "auto", ...VERBATIM });
  const submit = () => followed.request({ t: "change_class", add_teacher: input.value }).then(() => (input.value = ""));

  /** @param {import("../../hall/protocol.js").User} teacher */
  function askToRemove({ id, name }) {
    const remove = async () => {
      await followed.request({ t: "change_class", remove_teacher: id });
      if (id === followed.session.me?.user.id) go("/classes");
    };
    const action = t("class.remove_teacher");
    actionDialog({ title: action, action, submit: remove }, h("p", {}, t("class.remove_teacher.text", { name })));
  }

  function render() {
    const { teachers } = followed.state;
    const rows = teachers.map((teacher) => {
      const remove = teachers.length > 1 && button(t("class.remove_teacher"), () => askToRemove(teacher), "small");
      return h("li", { "data-key": teacher.id }, h("bdi", {}, teacher.name), remove);
    });
    patch(list, ...rows);
  }

  followed.changed.on(render, until);
  render();
  const adding = field(t("class.teacher_name"), input, t("class.teacher_name.hint"));
  return section(t("class.teachers"), list, actionForm({ action: t("class.add_teacher"), submit }, adding));
}

/** @param {FollowedClass} followed */
function deleteSection(followed) {
  const title = t("class.delete");
  const submit = () => followed.request({ t: "delete_class" }).then(() => go("/classes"));
  const ask = () => {
    const { name, pupils } = followed.state;
    const who = h("p", {}, h("strong", {}, h("bdi", {}, name), " · ", t("class.pupils", { count: pupils.length })));
    actionDialog({ title, action: title, tone: "danger", submit }, who, h("p", {}, t("class.delete.text")));
  };
  return section(title, h("p", { class: "quiet" }, t("class.delete.text")), h("div", {}, button(title, ask, "risky")));
}
