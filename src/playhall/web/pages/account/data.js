/** Taking your data with you, and having it erased. */
import { h } from "../../dom/build.js";
import { passwordField, secretInput } from "../../dom/fields.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { actionForm } from "../../forms/action-form.js";
import { fetchFile } from "../../hall/http.js";
import { t } from "../../text/language.js";
/** @import { Session } from "../../hall/session.js" */

/** @param {Session} session */
export function exportForm(session) {
  async function submit() {
    await fetchFile(session, "/api/me/export", `playhall-${session.me?.user.id}.json`);
  }
  return actionForm(
    { action: t("data.export"), done: t("export.done"), submit },
    h("p", { class: "quiet" }, t("data.text")),
  );
}

/** @param {Session} session @param {import("../../hall/protocol.js").Me} me */
export function deleteButton(session, { account }) {
  function ask() {
    const input = secretInput("current-password");
    const submit = () => session.request({ t: "delete_account", ...(account && { password: input.value }) });
    actionDialog(
      { title: t("data.delete_title"), action: t("data.delete_yes"), tone: "danger", submit },
      h("p", {}, t("data.delete_text", { name: session.identity?.name ?? "" })),
      session.matches.current && h("p", { class: "problem" }, t("data.delete_match")),
      session.matches.mine().some(({ due }) => due) && h("p", { class: "problem" }, t("data.delete_slow")),
      account && passwordField(t("password.label"), input),
    );
  }
  return h("button", { class: "button risky", onclick: ask }, t("data.delete"));
}
