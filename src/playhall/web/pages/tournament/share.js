/** The ways to a tournament: its link, its QR code and its code. */
import { fill, h } from "../../dom/build.js";
import { copyable } from "../../dom/copy.js";
import { localOnlyWords } from "../../dom/lines.js";
import { sharedAddress } from "../../hall/directory.js";
import { t } from "../../text/language.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */

/** @param {Tournament} tournament */
async function linkTo({ id }) {
  const { url, shared } = await sharedAddress();
  const link = `${url}/#/tournament/${id}`;
  return { url, shared, link, qr: `/api/qr.svg?${new URLSearchParams({ link })}` };
}

function qrImage() {
  return h("img", { class: "qr", alt: t("share.qr"), width: 132, height: 132 });
}

/** @param {Tournament} tournament */
export function shareCard(tournament) {
  const field = h("input", { type: "text", readonly: true });
  const digits = h("input", { type: "text", readonly: true, class: "code", value: tournament.state.code });
  const note = h("p", { class: "quiet" });
  const image = qrImage();
  linkTo(tournament).then(({ url, shared, link, qr }) => {
    field.value = link;
    image.src = qr;
    if (shared) fill(note, t("share.note", { url }));
    else fill(note, ...localOnlyWords(t("invite.local")));
  });
  const fields = [
    copyable(t("invite.link"), t("invite.copy_link"), field),
    copyable(t("invite.code"), t("invite.copy_code"), digits),
  ];
  return h("section", { class: "card share" }, h("h2", {}, t("share.title")), h("div", {}, ...fields), image, note);
}

/**
 * For the far end of a room.
 * @param {Tournament} tournament
 */
export function sharePoster(tournament) {
  const [image, address, warning] = [qrImage(), h("p", { class: "address" }), h("p", { class: "problem" })];
  linkTo(tournament).then(({ url, shared, qr }) => {
    image.src = qr;
    fill(address, url.replace(/^http:\/\//, ""));
    if (!shared) fill(warning, ...localOnlyWords(t("invite.local")));
  });
  const code =
    tournament.state.code && h("p", { class: "digits" }, h("small", {}, t("share.code")), tournament.state.code);
  return h("aside", { class: "poster" }, image, address, code, warning);
}
