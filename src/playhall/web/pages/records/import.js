import { fill, h } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { openDialog } from "../../dom/dialog.js";
import { field } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { dropDrafts, keepDrafts } from "../../forms/drafts.js";
import { Refusal } from "../../hall/protocol.js";
import { readRecords, upload } from "../../hall/records.js";
import { lookUp, t } from "../../text/language.js";
import { gameName, messageText } from "../../text/wording.js";
import { encodingChoice } from "./encoding.js";
import { openOnBoard } from "./opened.js";
import { rulesChoice } from "./rules-choice.js";
/** @import { Report, Verdict } from "../../hall/records.js" */

const MOST_ROWS = 200;

/** @typedef {{file: File, choices: {game: string, encoding: string}, report: Report, token?: string}} Sent */
/** @type {Sent | null} The report that was left to mend a game. It is shown again, since it may have others. */
let interrupted = null;

/** @param {import("../../hall/session.js").Session} session @param {() => void} changed Called after each import. */
export function offerImport(session, changed) {
  /** @type {HTMLElement} */
  const close = h("button", { class: "button", type: "button", onclick: () => dialog.close() }, t("replay.close"));
  const dialog = session.identity
    ? openDialog(t("import.title"), importForm(session, close, changed))
    : openDialog(t("import.title"), h("p", {}, h("a", { href: "#/" }, t("import.stranger"))), close);
  dialog.classList.add("import-dialog");
}

/** @param {import("../../hall/session.js").Session} session @param {HTMLElement} close @param {() => void} changed */
function importForm(session, close, changed) {
  const file = h("input", { type: "file" });
  const text = h("textarea", { rows: 3, spellcheck: "false" });
  const rules = rulesChoice();
  const submit = h("button", { class: "button primary" }, t("import.open"));
  const encoding = encodingChoice(session, file, submit);
  const problem = problemLine();
  const summary = h("p", { role: "status" });
  const details = h("div", {});
  const form = h(
    "form",
    { class: "action-form", novalidate: true },
    field(t("import.file"), file, t("import.text")),
    encoding.element,
    field(t("import.paste"), text),
    field(t("match.rules"), rules),
    h("div", { class: "buttons" }, close, submit),
    h("div", { class: "form-result" }, problem, summary),
    details,
  );

  /** @param {Sent} sent */
  function show(sent) {
    /** @param {number} index */
    async function mend(index) {
      const [game] = (await readRecords(session, sent.file, { ...sent.choices, first: `${index}`, limit: "1" })).games;
      if (!game.slip) throw new Refusal({ reason: "no_slip" });
      interrupted = sent.report.refused > 1 ? sent : null;
      openOnBoard(game);
    }
    summary.textContent = summaryOf(sent.report);
    fill(details, ...rowsOf(sent.report.games, (index) => attempt(form, problem, () => mend(index))));
  }

  if (interrupted && interrupted.token === session.identity?.token) show(interrupted);
  keepDrafts("import", { text, rules });
  file.onchange = () => {
    text.value = "";
    encoding.reset();
  };
  text.oninput = () => {
    file.value = "";
    encoding.reset();
  };
  form.onsubmit = () => {
    attempt(form, problem, async () => {
      summary.textContent = "";
      fill(details);
      const chosen = file.files?.[0] ?? (text.value.trim() ? new File([text.value], "") : null);
      if (!chosen) throw new Refusal({ reason: "no_file" });
      summary.textContent = t("import.working");
      const choices = { game: rules.value, encoding: encoding.select.value };
      const progress = (/** @type {number} */ count) => (summary.textContent = t("import.progress", { count }));
      const report = await upload(session, chosen, choices, progress).finally(() => (summary.textContent = ""));
      interrupted = null;
      show({ file: chosen, choices, report, token: session.identity?.token });
      summary.scrollIntoView({ block: "nearest" });
      if (report.games.some(({ reason }) => reason === "ambiguous_rules")) {
        summary.append(" ", t("import.choose_rules"));
        rules.focus();
      }
      if (!report.refused) dropDrafts(form);
      changed();
    });
  };
  return form;
}

/** @param {Report} report */
function summaryOf({ imported, duplicate, refused }) {
  return [
    imported ? t("import.imported", { count: imported }) : t("import.none"),
    duplicate > 0 && t("import.duplicates", { count: duplicate }),
    refused > 0 && t("import.refused", { count: refused }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Those that need a look come first. @param {Verdict[]} verdicts @param {(index: number) => void} mend */
function rowsOf(verdicts, mend) {
  const urgency = (/** @type {Verdict} */ { error, warnings }) => (error ? 2 : warnings ? 1 : 0);
  const shown = [...verdicts].sort((one, other) => urgency(other) - urgency(one)).slice(0, MOST_ROWS);
  const attributes = { class: "import-report", tabindex: 0, "aria-label": t("import.report") };
  return [
    shown.length > 0 && h("ol", attributes, ...shown.map((verdict) => row(verdict, mend))),
    verdicts.length > MOST_ROWS && h("p", { class: "quiet" }, t("import.more", { count: verdicts.length - MOST_ROWS })),
  ];
}

/** @param {Verdict} verdict @param {(index: number) => void} mend */
function row({ index, status, match, game = "", players = [], event, texts = [], error, reason }, mend) {
  const names = players.flatMap((name, seat) => [seat > 0 && " – ", h("bdi", {}, name)]);
  const facts = [gameName(game), event, status === "duplicate" && t("import.duplicate")];
  const outline = error
    ? [h("strong", { class: "problem" }, lookUp(`import.reason.${reason}`) ?? t("import.reason.malformed"))]
    : [
        h("a", { href: `#/replay/${match}` }, ...names),
        h("span", { class: "quiet" }, facts.map((fact) => (fact ? ` · ${fact}` : "")).join("")),
      ];
  const notes = texts.map((text) => h("p", { class: "quiet" }, messageText(text)));
  return h(
    "li",
    { value: index },
    ...outline,
    ...notes,
    reason === "illegal_move" && button(t("sheet.mend"), () => mend(index), "small"),
  );
}
