import { h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { formatsOf, save } from "../../hall/records.js";
import { t } from "../../text/language.js";
import { SHEET_NAMES } from "./sheets.js";

/** The printed pages, and the files to download. @type {import("./tabs.js").Tab} */
export function printTab(tournament) {
  const { id, session } = tournament;
  const problem = problemLine();
  /** @param {HTMLElement} control @param {string} text */
  const row = (control, text) => h("li", {}, control, h("span", { class: "quiet" }, text));
  const sheets = SHEET_NAMES.map((name) =>
    row(
      h("a", { class: "button", href: `#/tournament/${id}/print/${name}` }, t(`desk.sheet.${name}`)),
      t(`desk.sheet.${name}.text`),
    ),
  );
  /** @param {string} route @param {string} ending @param {string} label @param {string} text @returns {HTMLElement} */
  const file = (route, ending, label, text) => {
    const saveFile = () => save(session, `/api/tournaments/${id}/${route}`, tournament.state.name + ending);
    return row(
      button(label, () => attempt(element, problem, saveFile)),
      text,
    );
  };
  const [format] = formatsOf(tournament.state.game);
  const files = [
    file("report.trf", ".trf", t("desk.trf"), t("desk.trf.text")),
    file("results.csv", " - results.csv", t("event_file.results"), t("event_file.results.text")),
    file("boards.csv", " - boards.csv", t("event_file.boards"), t("event_file.boards.text")),
    file("games", `.${format}`, t("event_file.games", { format: format.toUpperCase() }), t("event_file.games.text")),
  ];
  const element = h(
    "div",
    { class: "desk-print" },
    h("section", { class: "card stack" }, h("h2", {}, t("desk.sheets")), h("ul", {}, ...sheets)),
    h("section", { class: "card stack" }, h("h2", {}, t("desk.files")), h("ul", {}, ...files), problem),
  );
  return { element, render() {} };
}
