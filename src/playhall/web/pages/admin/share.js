/** The ways into the hall: its address, its QR code and its entry code. */
import { h } from "../../dom/build.js";
import { copyable } from "../../dom/copy.js";
import { t } from "../../text/language.js";
import { section } from "../account/personal-page.js";
/** @import { Facts } from "./findings.js" */

/** @param {Facts} facts */
export function shareCard({ address: { url, shared }, settings, status }) {
  const code = settings.entry_code && [
    copyable(t("settings.entry_code"), t("invite.copy_code"), shown(settings.entry_code, "code")),
    h("p", { class: "quiet" }, t(settings.children ? "hall_share.code.children" : "hall_share.code")),
  ];
  if (!shared) {
    const advice = status.edges
      ? [h("p", {}, t("hall_share.local.edges"))]
      : [
          h("p", {}, h("strong", {}, t("hall_share.local")), " ", t("hall_share.local.advice")),
          h("p", { class: "written" }, h("code", {}, "--host 0.0.0.0")),
          h("p", {}, t("hall_share.local.then")),
        ];
    return section(t("share.title"), ...advice, ...(code || []));
  }
  const src = `/api/qr.svg?${new URLSearchParams({ link: url })}`;
  const fields = h(
    "div",
    { class: "stack" },
    copyable(t("hall_share.address"), t("invite.copy_link"), shown(url, "address")),
    ...(code || [h("p", { class: "quiet" }, t("hall_share.open"))]),
  );
  const image = h("img", { class: "qr", src, alt: t("hall_share.qr"), width: 180, height: 180 });
  return section(t("share.title"), h("div", { class: "ways-in" }, fields, image));
}

/** @param {string} value @param {string} kind */
function shown(value, kind) {
  return Object.assign(h("input", { type: "text", readonly: true, class: kind }), { value });
}
