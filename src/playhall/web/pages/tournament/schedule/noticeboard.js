import { h } from "../../../dom/build.js";
import { field } from "../../../dom/fields.js";
import { patch } from "../../../dom/patch.js";
import { actionDialog } from "../../../forms/action-dialog.js";
import { socialOf } from "../../../social/state.js";
import { t } from "../../../text/language.js";
import { momentText } from "../../../text/moment.js";
import { startText } from "./start-time.js";
/** @import { Post } from "../../../tournaments/messages.js" */
/** @import { Tournament } from "../../../tournaments/tournament.js" */

const ON_THE_WALL = 2;

/**
 * A tournament's notices, out of sight while it has none, and the button with which its arbiters write one.
 * @param {Tournament} tournament
 */
export function noticeboard(tournament) {
  const list = h("ul", { class: "posts" });
  const element = h("section", { class: "card noticeboard" }, h("h2", {}, t("notices.title")), list);
  const button = h("button", { class: "button small", onclick: () => askForNotice(tournament) }, t("notices.post"));

  /** @param {Post} notice */
  function removeButton({ id, text }) {
    const onclick = () => socialOf(tournament.session).notes.report(tournament.send("remove_notice", { notice: id }));
    const label = t("notices.remove");
    return h("button", { class: "button small", "aria-label": `${label} (${text})`, onclick }, label);
  }

  function render() {
    const { notices } = tournament.state;
    element.hidden = !notices.length;
    button.hidden = !tournament.organising || Boolean(tournament.session.me?.muted);
    patch(list, ...notices.map((notice) => postRow(notice, tournament.organising && removeButton(notice))));
  }
  return { element, button, render };
}

/** For the projector: the start time and the latest notices. @param {Tournament} tournament */
export function announcements(tournament) {
  const lines = [startText(tournament), ...tournament.state.notices.slice(0, ON_THE_WALL).map(({ text }) => text)];
  return lines.filter(Boolean).map((line) => h("p", { dir: "auto" }, line));
}

/** @param {Post} post @param {HTMLElement | false} tool */
export function postRow({ id, user, text, at }, tool = false) {
  const signature = h("p", { class: "quiet" }, h("bdi", {}, user.name), " · ", momentText(at));
  return h("li", { "data-key": id }, h("div", {}, h("p", { dir: "auto" }, text), signature), tool);
}

/** @param {Tournament} tournament */
function askForNotice(tournament) {
  const input = h("input", { type: "text", autocomplete: "off" });
  const submit = () => tournament.send("post_notice", { text: input.value });
  actionDialog(
    { title: t("notices.post"), action: t("notices.post.action"), submit },
    field(t("notices.text"), input, t("notices.text.hint")),
  );
}
