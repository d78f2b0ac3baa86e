import { dueText, homeworkTitle } from "../../classes/homework.js";
import { fill, h } from "../../dom/build.js";
import { buttonGroup } from "../../dom/buttons.js";
import { option } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { actionForm } from "../../forms/action-form.js";
import { fetchJson } from "../../hall/http.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";
import { dueDateField } from "./due-date.js";
import { PuzzleChoice } from "./puzzle-choice.js";
import { StudyChoice } from "./study-choice.js";
/** @import { FollowedClass } from "../../classes/followed.js" */
/** @import { Reported } from "../../classes/homework.js" */

/** A class's homework. One that has none opens at the form. @type {import("../classes/tabs.js").Tab} */
export function homeworkTab(followed, until) {
  const problem = problemLine();
  const rows = h("ul");
  const add = h("button", { class: "button primary", onclick: () => edit(true) }, t("homework.new"));
  const head = h("div", { class: "title-row" }, h("h2", {}, t("homework.title")), add);
  const list = h("section", { class: "card homework-list", hidden: true }, head, rows);
  const editor = h("section", { class: "card stack", hidden: true });
  let latest = 0;

  /** @param {boolean} takesFocus */
  function edit(takesFocus) {
    const title = h("h2", { tabindex: -1 }, t("homework.new"));
    fill(editor, title, homeworkForm(followed, showList, rows.children.length ? showList : undefined));
    [list.hidden, editor.hidden] = [true, false];
    if (takesFocus) title.focus();
  }

  function showList() {
    fill(editor);
    [list.hidden, editor.hidden] = [false, true];
    add.focus();
  }

  async function load() {
    const asked = ++latest;
    try {
      /** @type {{homework: Reported[]}} */
      const { homework } = await fetchJson(followed.session, `/api/classes/${followed.id}/homework`);
      if (asked !== latest) return;
      const hadFocus = rows.contains(document.activeElement);
      problem.textContent = "";
      fill(rows, ...homework.map((each) => row(followed, each)));
      if (list.hidden && editor.hidden && !homework.length) edit(false);
      list.hidden = !editor.hidden;
      if (hadFocus) add.focus();
    } catch (error) {
      if (asked === latest) problem.textContent = refusalText(asRefusal(error));
    }
  }

  followed.session.events.on((event) => event.t === "homework_changed" && load(), until);
  followed.changed.on(load, until);
  load();
  return h("div", {}, problem, list, editor);
}

/** @param {FollowedClass} followed @param {() => void} saved @param {() => void} [cancel] */
function homeworkForm(followed, saved, cancel) {
  const choices = { puzzles: new PuzzleChoice(followed), study: new StudyChoice(followed) };
  /** @type {keyof typeof choices} */
  let kind = "puzzles";
  const place = h("div", {}, choices.puzzles.element);
  const kinds = /** @type {const} */ (["puzzles", "study"]).map((each) => {
    const onchange = () => fill(place, choices[(kind = each)].element);
    const radio = h("input", { type: "radio", name: "kind", checked: each === kind, onchange });
    return option(t(`homework.kind.${each}`), radio);
  });
  const due = dueDateField();
  const submit = async () => {
    await followed.request({ t: "set_homework", due_at: due.moment(), ...(await choices[kind].chosen()) });
    saved();
  };
  return actionForm(
    { action: t("homework.set"), tone: "primary", submit, cancel },
    h("div", { class: "homework-kinds", role: "radiogroup", "aria-label": t("homework.kind") }, ...kinds),
    place,
    h("div", { class: "homework-fields" }, due.element),
  );
}

/** @param {FollowedClass} followed @param {Reported} assignment */
function row(followed, assignment) {
  const { homework, work, items, due_at } = assignment;
  const title = homeworkTitle(assignment);
  const finished = t("homework.finished", { done: work.filter((each) => each.finished_at).length, all: work.length });
  /** @param {string} label @param {() => void} onclick */
  const button = (label, onclick) =>
    h("button", { class: "button small", "aria-label": `${label}, ${title}`, onclick }, label);

  function askForDate() {
    const due = dueDateField(new Date(due_at));
    const submit = async () => followed.request({ t: "change_homework", homework, due_at: due.moment() });
    actionDialog({ title, action: t("homework.change"), submit }, due.element);
  }

  function askToRemove() {
    const submit = () => followed.request({ t: "delete_homework", homework });
    const warning = h("p", {}, t("homework.remove.text"));
    actionDialog({ title, action: t("homework.remove"), tone: "danger", submit }, warning);
  }

  const report = h("a", { href: `#/class/${followed.id}/report/homework/${homework}` }, finished);
  return h(
    "li",
    {},
    h("div", {}, h("strong", { dir: "auto" }, title), h("p", {}, dueText(assignment)), items.length > 0 && report),
    buttonGroup(button(t("homework.change"), askForDate), button(t("homework.remove"), askToRemove)),
  );
}
