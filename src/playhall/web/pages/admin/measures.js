/** What a moderator can do about a person, and what each measure asks first. */
import { copyField } from "../../device/clipboard.js";
import { h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { openDialog } from "../../dom/dialog.js";
import { field } from "../../dom/fields.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { t } from "../../text/language.js";
import { temporaryPassword } from "./temporary-password.js";
/** @import { Me, Person } from "../../hall/protocol.js" */

/** @typedef {"kick" | "ban" | "rename" | "free_name" | "reset_password" | "abort" | "end_teacher"} Weighty */
/** @typedef {Weighty | "mute" | "unmute" | "unban" | "grant" | "make_teacher"} Action */
/** @typedef {(action: Action, fields?: object) => Promise<void>} Moderate */
/** @typedef {{label: string, take: () => unknown}} Measure */

const RANKS = ["member", "moderator", "owner"];

/**
 * @param {Person & {teacher?: boolean}} person
 * @param {Me} me
 * @param {Moderate} moderate
 * @returns {Measure[]}
 */
export function measuresFor(person, me, moderate) {
  if (RANKS.indexOf(person.role) >= RANKS.indexOf(me.role)) return [];
  const { name } = person.user;

  /** @param {"mute" | "unmute" | "unban" | "make_teacher"} action */
  const atOnce = (action) => ({ label: t(`measure.${action}`), take: () => moderate(action) });

  /** @param {Weighty} action @param {() => Promise<unknown>} submit @param {Node[]} content */
  const ask = (action, submit = () => moderate(action), ...content) =>
    actionDialog(
      { title: t(`measure.${action}.title`, { name }), action: t(`measure.${action}`), submit },
      h("p", {}, t(`measure.${action}.text`)),
      ...content,
    );

  /** @param {Weighty} action @param {() => void} take */
  const weighty = (action, take = () => ask(action)) => ({ label: t(`measure.${action}`), take });

  function rename() {
    const input = h("input", { type: "text", autocomplete: "off", spellcheck: "false" });
    ask("rename", () => moderate("rename", { new_name: input.value.trim() }), field(t("measure.new_name"), input));
  }

  function resetPassword() {
    const password = temporaryPassword();
    ask("reset_password", () => moderate("reset_password", { password }).then(() => showPassword(name, password)));
  }

  /** @param {import("../../hall/protocol.js").Role} role */
  function grant(role) {
    const label = t(`measure.grant.${role}`);
    const submit = () => moderate("grant", { role });
    const text = t(`measure.grant.${role}.text`, { name });
    return { label, take: () => actionDialog({ title: label, action: label, submit }, h("p", {}, text)) };
  }

  const grants = me.role === "owner" && person.account && !person.user.pupil && !person.user.bot;
  const roles = grants ? /** @type {const} */ (["member", "moderator", "owner"]) : [];
  return [
    atOnce(person.muted ? "unmute" : "mute"),
    person.banned || person.kicked ? atOnce("unban") : weighty("kick"),
    ...(person.banned ? [] : [weighty("ban")]),
    ...(person.user.pupil
      ? []
      : [weighty("rename", rename), weighty("free_name"), weighty("reset_password", resetPassword)]),
    ...(person.playing ? [weighty("abort")] : []),
    ...(grants ? [person.teacher ? weighty("end_teacher") : atOnce("make_teacher")] : []),
    ...roles.filter((role) => role !== person.role).map(grant),
  ];
}

/** @param {string} name @param {string} password */
function showPassword(name, password) {
  const input = h("input", { class: "temporary", type: "text", readonly: true, value: password });
  const copied = h("p", { class: "success", role: "status" });
  const copy = async () =>
    (copied.textContent = t((await copyField(input)) ? "temporary.copied" : "temporary.by_hand"));
  const dialog = openDialog(
    t("temporary.title", { name }),
    field(t("temporary.label"), input, t("temporary.hint")),
    buttonGroup(
      button(t("temporary.copy"), copy),
      button(t("temporary.close"), () => dialog.close(), "primary"),
    ),
    h("div", { class: "form-result" }, copied),
  );
}
