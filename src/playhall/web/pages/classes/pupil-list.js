import { newCardsOf } from "../../classes/cards.js";
import { h, setText } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { problemLine } from "../../dom/lines.js";
import { patch } from "../../dom/patch.js";
import { attempt } from "../../forms/attempt.js";
import { fetchFile } from "../../hall/http.js";
import { t } from "../../text/language.js";
import { askToErase, askToMove, askToRename, askToReplaceCards, idsOf } from "./pupil-dialogs.js";
/** @import { FollowedClass, Pupil } from "../../classes/followed.js" */

/**
 * The pupils, and what can be done to those who are ticked.
 * @param {FollowedClass} followed
 * @param {AbortSignal} until
 * @param {() => void} cardsMade
 */
export function pupilList(followed, until, cardsMade) {
  /** @type {Set<number>} */
  const ticked = new Set();
  const chosen = () => followed.state.pupils.filter(({ user }) => ticked.has(user.id));
  const title = h("h2");
  const problem = problemLine();
  const list = h("ul", { class: "pupil-list" });
  const everyone = h("input", { type: "checkbox" });
  const hint = h("p", { class: "quiet" }, t("pupils.tick_first"));

  /** @param {string} label @param {() => unknown} act */
  const tool = (label, act, tone = "") =>
    button(label, () => attempt(element, problem, async () => act()), `small ${tone}`);
  const rename = tool(t("pupils.rename"), () => askToRename(followed, chosen()[0]));
  const forSome = [
    tool(t("pupils.new_cards"), () => askToReplaceCards(chosen(), () => replaceCards(chosen()))),
    tool(t("pupils.move"), () => askToMove(followed, chosen())),
    tool(t("pupils.erase"), () => askToErase(followed, chosen()), "risky"),
  ];
  const all = h("div", { class: "option" }, h("label", {}, everyone, t("pupils.all")));
  /** @type {HTMLElement} */
  const element = h(
    "section",
    { class: "card stack no-print" },
    h(
      "div",
      { class: "title-row" },
      title,
      tool(t("pupils.export"), () => exportWork(followed)),
    ),
    h("div", { class: "pupil-tools" }, all, hint, rename, ...forSome),
    h("div", { class: "form-result" }, problem),
    list,
    h("p", { class: "quiet" }, t("pupils.guest_matches")),
  );

  /** @param {Pupil[]} pupils */
  async function replaceCards(pupils) {
    newCardsOf(followed.session).add((await followed.request({ t: "new_cards", users: idsOf(pupils) })).pupils);
    cardsMade();
  }

  /** @param {Pupil} pupil */
  function row(pupil) {
    const { id } = pupil.user;
    const onchange = () => {
      if (!ticked.delete(id)) ticked.add(id);
      render();
    };
    const label = h("label", {}, h("input", { type: "checkbox", value: id, onchange }), h("bdi", {}, pupil.name));
    const replace = tool(t("pupils.new_card"), () => replaceCards([pupil]));
    replace.setAttribute("aria-label", t("pupils.new_card.for", { name: pupil.name }));
    return h("li", { class: "option spread", "data-key": id }, label, replace);
  }

  function render() {
    const { pupils } = followed.state;
    const count = chosen().length;
    element.hidden = !pupils.length;
    setText(title, t("class.pupils", { count: pupils.length }));
    patch(list, ...pupils.map(row));
    for (const tick of list.querySelectorAll("input")) tick.checked = ticked.has(Number(tick.value));
    everyone.checked = count === pupils.length;
    everyone.indeterminate = count > 0 && !everyone.checked;
    hint.hidden = count > 0;
    rename.hidden = count !== 1;
    for (const each of forSome) each.hidden = !count;
  }

  everyone.onchange = () => {
    ticked.clear();
    if (everyone.checked) for (const id of idsOf(followed.state.pupils)) ticked.add(id);
    render();
  };
  followed.changed.on(render, until);
  render();
  return element;
}

/** @param {FollowedClass} followed */
async function exportWork({ session, id, state }) {
  await fetchFile(session, `/api/classes/${id}/export`, `${state.name}.json`);
}
