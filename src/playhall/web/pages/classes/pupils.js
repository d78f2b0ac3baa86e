import { newCardsOf } from "../../classes/cards.js";
import { h } from "../../dom/build.js";
import { Refusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { section } from "../account/personal-page.js";
import { cardSheet } from "./card-sheet.js";
import { pupilList } from "./pupil-list.js";
import { classRegisterForm } from "./register-form.js";

/** @type {import("./tabs.js").Tab} */
export function pupilsTab(followed, until) {
  const cards = cardSheet(followed, until);

  /** @param {string[]} names */
  async function submit(names) {
    if (!names.length) throw new Refusal({ message: t("register.nobody") });
    newCardsOf(followed.session).add((await followed.request({ t: "add_pupils", names })).pupils);
    form.clear();
    cards.takeFocus();
  }

  const form = classRegisterForm(followed.session, { classId: followed.id, action: t("pupils.add"), submit });
  const adding = section(t("pupils.add"), form.element);
  adding.classList.add("no-print");
  return h("div", { class: "stack pupils-tab" }, cards.element, pupilList(followed, until, cards.takeFocus), adding);
}
