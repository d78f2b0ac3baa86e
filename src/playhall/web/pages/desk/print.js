import { download } from "../../device/download.js";
import { h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { attempt } from "../../forms/attempt.js";
import { fetchBlob } from "../../hall/http.js";
import { t } from "../../text/language.js";
import { SHEET_NAMES } from "./sheets.js";

/** The printed pages, and the files to download. @type {import("./tabs.js").Tab} */
export function printTab(tournament) {
  const { id, session } = tournament;
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {HTMLElement} control @param {string} text */
  const row = (control, text) => h("li", {}, control, h("span", { class: "quiet" }, text));
  const sheets = SHEET_NAMES.map((name) =>
    row(
      h("a", { class: "button", href: `#/tournament/${id}/print/${name}` }, t(`desk.sheet.${name}`)),
      t(`desk.sheet.${name}.text`),
    ),
  );
  const saveReport = async () =>
    download(await fetchBlob(session, `/api/tournaments/${id}/report.trf`), `${tournament.state.name}.trf`);
  const report = row(
    button(t("desk.trf"), () => attempt(element, problem, saveReport)),
    t("desk.trf.text"),
  );
  const element = h(
    "div",
    { class: "desk-print" },
    h("section", { class: "card stack" }, h("h2", {}, t("desk.sheets")), h("ul", {}, ...sheets)),
    h("section", { class: "card stack" }, h("h2", {}, t("desk.files")), h("ul", {}, report), problem),
  );
  return { element, render() {} };
}
