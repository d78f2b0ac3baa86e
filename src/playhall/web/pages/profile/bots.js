import { announce } from "../../dom/announcer.js";
import { fill, h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { presenceBadge, profileLink } from "../../social/phrases.js";
import { t } from "../../text/language.js";
import { loadWhenOnline } from "../account/loading.js";
import { showCommand } from "./bot-command.js";
/** @import { User } from "../../hall/protocol.js" */

/** @typedef {{user: User, online: boolean}} Bot */

/**
 * The reader's own bots, under their own profile and no other.
 * @param {import("../../hall/session.js").Session} session @param {AbortSignal} until
 */
export function ownBots(session, until) {
  let shown = "";
  const list = h("ul");
  const problem = problemLine();
  const create = h("button", { class: "button", onclick: () => askForName() }, t("bots.create"));
  const element = h(
    "section",
    { class: "card own-bots", hidden: true },
    h("div", { class: "head title-row" }, h("h2", {}, t("bots.title")), create),
    h("p", { class: "quiet" }, t("bots.text")),
    list,
    problem,
  );

  /** @param {import("../../social/messages.js").Profile} profile */
  function show({ user }) {
    element.hidden = user.id !== session.me?.user.id || Boolean(user.pupil);
    if (!element.hidden) load();
  }

  function load() {
    return loadWhenOnline(session, until, problem, async () => {
      /** @type {Bot[]} */
      const bots = (await session.request({ t: "bots" })).bots;
      if (JSON.stringify(bots) === shown) return;
      shown = JSON.stringify(bots);
      const hadFocus = list.contains(document.activeElement);
      fill(list, ...bots.map((bot) => row(bot)));
      if (hadFocus) create.focus();
    });
  }

  /** @param {Bot} bot */
  function row({ user, online }) {
    const { name } = user;
    const renew = { class: "button", "aria-label": t("bots.renew_for", { name }), onclick: () => askToRenew(user) };
    const erase = { class: "button", "aria-label": t("bots.delete_of", { name }), onclick: () => askToDelete(user) };
    return h(
      "li",
      { class: "title-row" },
      h("div", { class: "which" }, h("span", {}, profileLink(user)), presenceBadge({ online, playing: false })),
      h("div", { class: "inline" }, h("button", renew, t("bots.renew")), h("button", erase, t("bots.delete"))),
    );
  }

  function askForName() {
    const input = h("input", { type: "text", autocomplete: "off", spellcheck: "false", dir: "auto" });
    const submit = () => issue({ t: "create_bot", name: input.value.trim() });
    actionDialog(
      { title: t("bots.create"), action: t("bots.create_yes"), submit },
      field(t("bots.name"), input, t("bots.name_hint")),
    );
  }

  /** @param {User} user */
  function askToRenew({ id, name }) {
    const submit = () => issue({ t: "bot_token", user: id });
    actionDialog(
      { title: t("bots.renew_for", { name }), action: t("bots.renew"), submit },
      h("p", {}, t("bots.renew_text")),
    );
  }

  /** @param {User} user */
  function askToDelete({ id, name }) {
    const submit = async () => {
      await session.request({ t: "delete_bot", user: id });
      announce(t("bots.deleted", { name }));
      await load();
      // Nothing on the page can take the focus until the dialog that asked has closed.
      setTimeout(() => create.focus());
    };
    actionDialog(
      { title: t("bots.delete_of", { name }), action: t("bots.delete"), tone: "danger", submit },
      h("p", {}, t("bots.delete_text")),
    );
  }

  /** @param {{t: string, name?: string, user?: number}} command */
  async function issue(command) {
    const { user, token } = await session.request(command);
    const dialog = await showCommand(user, token);
    dialog.addEventListener("close", () => create.focus());
    load();
  }
  return { element, show };
}
