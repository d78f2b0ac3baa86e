import { h } from "../dom/build.js";
import { openDialog } from "../dom/dialog.js";
import { playersWith } from "../hall/device-players.js";
import { t } from "../text/language.js";
import { cardForm } from "./card-form.js";
import { entryForm } from "./entry-form.js";

/**
 * Lets a second person sign in beside the first: a pupil's partner by card, and anyone else's in any way.
 * @param {import("../hall/session.js").Session} session
 * @param {() => unknown} [added]
 */
export function addPlayer(session, added) {
  const { first, second } = playersWith(session);
  const cancel = () => dialog.close();
  const entered = () => {
    dialog.close();
    if (second.identity) added?.();
  };
  const byCard = cardForm((card) => second.enter({ card }).then(entered), { cancel });
  const byName = entryForm(second, { entered, cancel, byCard: false });
  const folded = (/** @type {string} */ label, /** @type {Element} */ form) =>
    h("details", {}, h("summary", {}, label), form);
  const ways = first.me?.pupil_of
    ? [byCard, folded(t("card_entry.none"), byName)]
    : [byName, first.hall.classes && folded(t("card_entry.open"), byCard)];
  const dialog = openDialog(t("sharing.add"), h("p", {}, t("sharing.add_text", { name: first.name })), ...ways);
}
