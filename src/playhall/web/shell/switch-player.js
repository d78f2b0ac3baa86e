import { h } from "../dom/build.js";
import { openDialog } from "../dom/dialog.js";
import { nameForm } from "../pages/name-form.js";
import { t } from "../text/language.js";
import { go } from "./address.js";

/** @param {import("../hall/session.js").Session} session */
export function switchPlayer(session) {
  const name = session.identity?.name ?? "";
  const dialog = openDialog(
    t("switch.title"),
    h("p", {}, t("switch.text", { name })),
    session.matches.current && h("p", { class: "problem" }, t("switch.in_match", { name })),
    nameForm({
      action: t("switch.action"),
      cancel: () => dialog.close(),
      async submit(chosen) {
        if (chosen !== name) {
          await session.signIn(chosen);
          go("/");
        }
        dialog.close();
      },
    }),
  );
}
