/** Handing the device to someone else. */
import { go, showAgain } from "../device/address.js";
import { announce } from "../dom/announcer.js";
import { h } from "../dom/build.js";
import { openDialog } from "../dom/dialog.js";
import { actionDialog } from "../forms/action-dialog.js";
import { playersWith } from "../hall/device-players.js";
import { t } from "../text/language.js";
import { entryForm } from "./entry-form.js";
/** @import { Session } from "../hall/session.js" */

/** @param {Session} session @param {{stay?: boolean}} options Without `stay`, the next player starts in the lobby. */
export function switchPlayer(session, { stay = false } = {}) {
  const dialog = openDialog(
    t("switch.title"),
    h("p", {}, t("leave.text", { name: session.name })),
    ...warnings(session),
    entryForm(session, {
      returning: true,
      cancel: () => dialog.close(),
      entered() {
        dialog.close();
        if (!stay) startAfresh();
      },
    }),
  );
}

/**
 * Asks first if something would be lost.
 * @param {Session} session
 */
export function signOut(session) {
  async function submit() {
    const alone = playersWith(session).present.length === 1;
    session.signOut();
    if (alone) startAfresh();
    announce(t("out.signed_out"));
  }
  const losses = warnings(session);
  if (!losses.length) submit();
  else actionDialog({ title: t("menu.sign_out"), action: t("leave.anyway"), tone: "danger", submit }, ...losses);
}

/** @param {Session} session */
function warnings(session) {
  const { name, me, matches, dismissal } = session;
  const guest = me ? !me.account : dismissal?.reason === "accounts_only";
  const slow = matches.mine().filter(({ due }) => due).length;
  const close = (/** @type {{target: HTMLElement}} */ { target }) => target.closest("dialog")?.close();
  const hasAccountPage = !dismissal && session === playersWith(session).first;
  const keep = hasAccountPage && h("a", { href: "#/account", onclick: close }, t("leave.keep"));
  return [
    ...(guest ? [h("p", { class: "caution" }, t("leave.guest", { name }), " ", keep)] : []),
    ...(guest && slow ? [h("p", { class: "caution" }, t("leave.slow", { count: slow }))] : []),
    ...(matches.current ? [h("p", { class: "caution" }, t("switch.in_match", { name }))] : []),
  ];
}

function startAfresh() {
  if (/^(#\/?)?$/.test(location.hash)) showAgain();
  else go("/");
}
