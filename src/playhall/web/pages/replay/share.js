import { saveAnalysis } from "../../analysis/export.js";
import { analysisAddress } from "../../analysis/open.js";
import { copyField } from "../../device/clipboard.js";
import { announce } from "../../dom/announcer.js";
import { fill, h } from "../../dom/build.js";
import { openDialog } from "../../dom/dialog.js";
import { field } from "../../dom/fields.js";
import { icon } from "../../dom/icons.js";
import { sharedAddress } from "../../hall/directory.js";
import { t } from "../../text/language.js";
import { positionText } from "../../text/wording.js";
import { offerAnalysis, offerMatch } from "../records/export.js";

/**
 * Shows the permanent links to the match, and to the position on show.
 * @param {import("../../analysis/replay.js").Replay} replay
 * @param {{label: string, path: string}[]} toolLinks
 */
export async function offerLinks({ record, isMatch, index, depth, path, moment }, toolLinks) {
  const { game, match, position, options } = record;
  const hall = `${(await sharedAddress()).url}/`;
  const link = `${hall}#/replay/${match}`;
  // An address has no place for a game's options.
  const linkable = moment.position && !Object.keys(options).length;
  const strayed = depth > 0 || (!isMatch && index > 0);
  const dialog = openDialog(
    t("replay.share"),
    ...toolLinks.map((each) => copyable(each.label, `${hall}#${each.path}`)),
    isMatch && copyable(t("replay.link"), link),
    isMatch && !depth && index > 0 && copyable(t("replay.link_here"), `${link}/${index}`),
    linkable && strayed && copyable(t("analysis.link_moves"), hall + analysisAddress(game, position, path)),
    linkable && copyable(t("analysis.link_position"), hall + analysisAddress(game, moment.position)),
    moment.position && copyable(t("replay.position"), positionText(record.game, moment.position)),
    h("button", { class: "button", onclick: () => dialog.close() }, t("replay.close")),
  );
}

/** @param {import("../../hall/session.js").Session} session @param {import("../../analysis/replay.js").Replay} replay */
export function offerExport(session, replay) {
  const saveAs = (/** @type {string} */ format) => saveAnalysis(session, replay, format);
  if (replay.isMatch) void offerMatch(session, replay.record, replay.draft?.changed ? saveAs : null);
  else offerAnalysis(replay.record.game, saveAs);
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
