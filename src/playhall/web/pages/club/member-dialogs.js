import { h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { openDialog } from "../../dom/dialog.js";
import { option } from "../../dom/fields.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { personForm } from "../../social/person-form.js";
import { t } from "../../text/language.js";
import { memberLabel, memberPicker } from "./member-picker.js";
/** @import { Session } from "../../hall/session.js" */
/** @import { Member } from "./member-picker.js" */

/** @typedef {(t: string, fields: Record<string, unknown>) => Promise<unknown>} Change Sends a command, and shows the list afresh. */

/** What a keeper can do with a member, beyond their details. @param {Session} session @param {Member} shown @param {Change} change */
export function memberDialog(session, shown, change) {
  const { member, user, invited } = shown;
  const close = () => dialog.close();
  const instead = (/** @type {() => unknown} */ next) => () => {
    close();
    next();
  };
  const invitation = personForm(session, {
    label: t("members.account_name"),
    action: t("members.invite"),
    draft: "member-account",
    found: ({ id }) => change("link_member", { member, user: id }).then(close),
  });
  const dialog = openDialog(
    memberLabel(shown),
    h("p", {}, accountText(shown) || t("members.invite.about")),
    !(user ?? invited) && invitation,
    buttonGroup(
      (user ?? invited) &&
        button(
          t("members.unlink"),
          instead(() => unlinkDialog(shown, change)),
        ),
      button(
        t("members.merge"),
        instead(() => mergeDialog(session, shown, change)),
      ),
      button(
        t("members.remove"),
        instead(() => removeDialog(shown, change)),
      ),
      button(t("cancel"), close),
    ),
  );
}

/** @param {Member} member */
export function accountText({ user, invited }) {
  if (user) return t("members.linked", { name: user.name });
  return invited ? t("members.invited", { name: invited.name }) : "";
}

/** @param {Member} shown @param {Change} change */
function unlinkDialog(shown, change) {
  const submit = () => change("link_member", { member: shown.member });
  actionDialog({ title: shown.name, action: t("members.unlink"), submit }, h("p", {}, accountText(shown)));
}

/** @param {Session} session @param {Member} kept @param {Change} change */
function mergeDialog(session, kept, change) {
  const picker = memberPicker(session, kept.name.split(" ").at(-1) ?? "", kept.member);
  const submit = async () => change("merge_members", { member: kept.member, duplicate: picker.chosen() });
  const about = h("p", {}, t("members.merge.about", { name: kept.name }));
  actionDialog({ title: memberLabel(kept), action: t("members.merge"), submit }, about, picker.element);
}

/** @param {Member} shown @param {Change} change */
function removeDialog({ member, name }, change) {
  const erase = h("input", { type: "checkbox" });
  const submit = () => change("remove_member", { member, erase: erase.checked });
  actionDialog(
    { title: name, action: t("members.remove"), tone: "danger", submit },
    h("p", {}, t("members.remove.about")),
    option(t("members.erase"), erase, t("members.erase.hint")),
  );
}
