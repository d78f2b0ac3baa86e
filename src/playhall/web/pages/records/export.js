import { h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { openDialog } from "../../dom/dialog.js";
import { option } from "../../dom/fields.js";
import { icon } from "../../dom/icons.js";
import { problemLine } from "../../dom/lines.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { attempt } from "../../forms/attempt.js";
import { fetchJson } from "../../hall/http.js";
import { formatsOf, remove, save } from "../../hall/records.js";
import { t } from "../../text/language.js";
/** @import { Session } from "../../hall/session.js" */

/** @param {Session} session @param {Record<string, string>} filters */
export function offerSearch(session, filters) {
  const query = new URLSearchParams(filters);
  const dialog = openDialog(
    t("export.search"),
    h("p", { class: "quiet" }, t("export.search_text")),
    formatButtons(filters.game, (format) => save(session, `/api/matches.${format}?${query}`, `playhall.${format}`)),
    button(t("replay.close"), () => dialog.close()),
  );
}

/** @param {string} game @param {(format: string) => Promise<unknown>} saveAs */
export function offerAnalysis(game, saveAs) {
  const dialog = openDialog(
    t("export.analysis"),
    formatButtons(game, saveAs),
    button(t("replay.close"), () => dialog.close()),
  );
}

/**
 * @param {Session} session @param {import("../../hall/archive.js").MatchRecord} record
 * @param {((format: string) => Promise<unknown>) | null} saveAnalysis If the reader has analysed the match.
 */
export async function offerMatch(session, { match, game, imported }, saveAnalysis) {
  const analysed = h("input", { type: "checkbox", checked: true });
  const path = `/api/matches/${match}`;
  const { tags = {} } = imported ? await fetchJson(session, `${path}.json`).catch(() => ({})) : {};
  const askToRemove = () => {
    dialog.close();
    const submit = () => remove(session, match).then(() => (location.hash = "#/archive"));
    actionDialog(
      { title: t("export.remove"), action: t("export.remove_yes"), tone: "danger", submit },
      h("p", {}, t("export.remove_text")),
    );
  };
  const dialog = openDialog(
    t("export.match"),
    saveAnalysis && option(t("export.with_analysis"), analysed),
    formatButtons(game, (format) =>
      saveAnalysis && analysed.checked
        ? saveAnalysis(format)
        : save(session, `${path}.${format}`, `playhall-${match}.${format}`),
    ),
    tagList(tags),
    buttonGroup(
      imported && session.me && button(t("export.remove_yes"), askToRemove, "risky"),
      button(t("replay.close"), () => dialog.close()),
    ),
  );
}

/** @param {string | undefined} game @param {(format: string) => Promise<unknown>} saveAs */
function formatButtons(game, saveAs) {
  const problem = problemLine();
  const progress = h("p", { class: "quiet", role: "status" });
  /** @param {string} format */
  const choose = async (format) => {
    if (element.classList.contains("busy")) return;
    progress.textContent = t("export.working");
    progress.textContent = (await attempt(element, problem, () => saveAs(format))) ? "" : t("export.done");
  };
  const buttons = formatsOf(game).map((format) =>
    h(
      "button",
      { class: "button", onclick: () => choose(format) },
      icon("download"),
      h("strong", {}, format.toUpperCase()),
      h("span", { class: "quiet" }, t(`export.${/** @type {"pdn" | "ogn" | "json"} */ (format)}`)),
    ),
  );
  const element = h("div", { class: "formats" }, ...buttons, h("div", { class: "form-result" }, problem, progress));
  return element;
}

/** @param {Record<string, string>} tags */
function tagList(tags) {
  const known = Object.entries(tags).filter(([, value]) => /[^\s?.-]/.test(value));
  const rows = known.flatMap(([name, value]) => [h("dt", {}, name), h("dd", { dir: "auto" }, value)]);
  const attributes = { class: "record-tags", tabindex: 0, "aria-label": t("export.tags") };
  return rows.length > 0 && h("section", attributes, h("dl", {}, ...rows));
}
