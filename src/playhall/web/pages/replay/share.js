import { copyField } from "../../device/clipboard.js";
import { announce } from "../../dom/announcer.js";
import { fill, h } from "../../dom/build.js";
import { openDialog } from "../../dom/dialog.js";
import { field } from "../../dom/fields.js";
import { icon } from "../../dom/icons.js";
import { sharedAddress } from "../../hall/directory.js";
import { t } from "../../text/language.js";
import { positionText } from "../../text/wording.js";

/**
 * Shows the match's permanent links.
 * @param {import("./replay.js").Replay} replay
 */
export async function offerLinks({ record, index, moment }) {
  const link = `${(await sharedAddress()).url}/#/replay/${record.match}`;
  const dialog = openDialog(
    t("replay.share"),
    copyable(t("replay.link"), link),
    index > 0 && copyable(t("replay.link_here"), `${link}/${index}`),
    moment.position && copyable(t("replay.position"), positionText(record.game, moment.position)),
    h("button", { class: "button", onclick: () => dialog.close() }, t("replay.close")),
  );
}

/** @param {string} label @param {string} value */
function copyable(label, value) {
  const input = h("input", { type: "text", readonly: true, value });
  input.onfocus = () => input.select();
  const name = t("replay.copy", { what: label });
  const button = h("button", { class: "button", "aria-label": name, title: name }, icon("copy"));
  button.onclick = async () => {
    const copied = await copyField(input);
    fill(button, icon(copied ? "tick" : "copy"));
    announce(t(copied ? "invite.copied" : "invite.copy_by_hand"));
  };
  return h("div", { class: "inline" }, field(label, input), button);
}
