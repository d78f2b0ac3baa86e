/** What a teacher is asked before pupils are renamed, moved, given new cards or erased. */
import { h } from "../../dom/build.js";
import { field, VERBATIM } from "../../dom/fields.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { Refusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { listClasses } from "./list.js";
import { NAME_LENGTH } from "./register-form.js";
/** @import { FollowedClass, Pupil } from "../../classes/followed.js" */

/** @param {Pupil[]} pupils */
export function idsOf(pupils) {
  return pupils.map(({ user }) => user.id);
}

/** @param {FollowedClass} followed @param {Pupil} pupil */
export function askToRename(followed, { user, name }) {
  const input = h("input", { type: "text", value: name, dir: "auto", maxlength: NAME_LENGTH, ...VERBATIM });
  const submit = () => followed.request({ t: "change_pupil", user: user.id, name: input.value });
  actionDialog({ title: t("pupils.rename"), action: t("pupils.rename"), submit }, field(t("pupils.name"), input));
  input.select();
}

/** @param {FollowedClass} followed @param {Pupil[]} pupils */
export async function askToMove(followed, pupils) {
  const others = (await listClasses(followed.session)).filter((each) => each.class !== followed.id);
  if (!others.length) throw new Refusal({ message: t("pupils.move.nowhere") });
  const select = h("select", {}, ...others.map((each) => new Option(each.name, each.class)));
  const submit = () => followed.request({ t: "move_pupils", users: idsOf(pupils), to: select.value });
  actionDialog(
    { title: t("pupils.move"), action: t("pupils.move"), submit },
    whom(pupils),
    field(t("pupils.move.to"), select, t("pupils.move.hint")),
  );
}

/** @param {Pupil[]} pupils @param {() => Promise<unknown>} submit */
export function askToReplaceCards(pupils, submit) {
  const title = t("pupils.new_cards");
  actionDialog({ title, action: title, submit }, whom(pupils), h("p", {}, t("pupils.new_cards.text")));
}

/** @param {FollowedClass} followed @param {Pupil[]} pupils */
export function askToErase(followed, pupils) {
  const submit = () => followed.request({ t: "erase_pupils", users: idsOf(pupils) });
  const title = t("pupils.erase");
  actionDialog({ title, action: title, tone: "danger", submit }, whom(pupils), h("p", {}, t("pupils.erase.text")));
}

/** @param {Pupil[]} pupils */
function whom(pupils) {
  const who =
    pupils.length > 3 ? t("class.pupils", { count: pupils.length }) : pupils.map(({ name }) => name).join(", ");
  return h("p", {}, h("strong", { dir: "auto" }, who));
}
