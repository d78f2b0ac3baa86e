import { h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { t } from "../../text/language.js";
import { memberPicker } from "../club/member-picker.js";
/** @import { Standing } from "../../tournaments/messages.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/** How many are offered while a Swiss does not yet know its number of rounds. */
const USUAL_ROUNDS = 7;
const WORTHS = /** @type {const} */ (["", "half", "zero"]);

/** @param {Tournament} tournament @param {Standing} line */
export function byesDialog(tournament, { entrant, name, byes }) {
  const { round: present, rounds } = tournament.state;
  const menus = Array.from({ length: (rounds ?? USUAL_ROUNDS) - present }, (_, index) => {
    const round = present + index + 1;
    const menu = h("select", {}, ...WORTHS.map((worth) => new Option(t(`entrants.bye.${worth || "none"}`), worth)));
    const asked = byes.find((bye) => bye.round === round)?.worth ?? "";
    menu.value = asked;
    return { round, menu, asked };
  });
  const submit = async () => {
    for (const { round, menu, asked } of menus)
      if (menu.value !== asked) await tournament.send("request_bye", { entrant, round, worth: menu.value || null });
  };
  const fields = menus.map(({ round, menu }) => field(t("entrants.bye.round", { round }), menu));
  const title = t("entrants.byes_of", { name });
  actionDialog({ title, action: t("entrants.bye.save"), submit }, h("div", { class: "bye-choices" }, ...fields));
}

/** Says which member an entrant is, or that they are none. @param {Tournament} tournament @param {Standing} line */
export function memberDialog(tournament, { entrant, name, entered_name, member }) {
  const edit = (/** @type {string | null} */ id) => tournament.send("edit_entrant", { entrant, member: id });
  if (member) {
    const about = h("p", {}, t("entrants.is_member"));
    actionDialog({ title: name, action: t("entrants.unmatch"), submit: () => edit(null) }, about);
  } else {
    const picker = memberPicker(tournament.session, (entered_name ?? name).split(" ").at(-1) ?? "");
    actionDialog(
      { title: name, action: t("entrants.match"), submit: async () => edit(picker.chosen()) },
      picker.element,
    );
  }
}

/** @param {Tournament} tournament @param {Standing} line Someone whose board is not yet decided. */
export function withdrawDialog(tournament, { entrant, name }) {
  const submit = () => tournament.send("withdraw_entrant", { entrant });
  const about = h("p", {}, t("entrants.withdraw.about"));
  actionDialog({ title: name, action: t("entrants.withdraw"), tone: "danger", submit }, about);
}
