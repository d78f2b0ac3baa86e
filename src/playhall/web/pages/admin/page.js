import { fill, h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { PersonalPage } from "../account/personal-page.js";
import { heading, lobbyLink } from "../page.js";
import { moderationLog } from "./log.js";
import { peopleFinder } from "./people.js";
import { PersonCard } from "./person.js";
import { settingsCard } from "./settings.js";
import { readyCards, statusCards } from "./status.js";
/** @import { Key } from "../../text/language.js" */

const PATHS = { status: "#/admin/status", people: "#/admin", log: "#/admin/log", settings: "#/admin/settings" };
const PARTS = { status: statusCards, ready: readyCards, log: moderationLog, settings: settingsCard };
const OWNERS_PARTS = ["status", "ready", "settings"];

/** Running the hall. Its argument is one of the `PARTS`, a person's id, or nothing for the list of people. */
export class AdminPage extends PersonalPage {
  /** @override @param {import("../../hall/protocol.js").Me} me @param {AbortSignal} until */
  draw({ role }, until) {
    const part = this.argument in PARTS ? this.argument : "people";
    const title = (/** @type {string} */ name) => t(/** @type {Key} */ (`admin.${name}`));
    const may = (/** @type {string} */ name) => role === "owner" || !OWNERS_PARTS.includes(name);
    if (role === "member" || !may(part)) {
      const why = t(role === "member" ? "error.moderators_only" : "error.owner_only");
      return this.showNotice(t("admin.title"), h("p", {}, why), lobbyLink());
    }
    const links = Object.entries(PATHS)
      .filter(([name]) => may(name))
      .map(([name, href]) => h("a", { class: "chip", href, "aria-current": name === part && "page" }, title(name)));
    const parts = h("nav", { class: "chips", "aria-label": t("admin.title") }, ...links);
    const top =
      part === "ready" ? heading(t("admin.ready")) : h("div", { class: "title-row" }, heading(t("admin.title")), parts);
    fill(this, top, this.#content(until));
    this.setSubject(title(part));
  }

  /** @param {AbortSignal} until */
  #content(until) {
    const { session, argument } = this;
    if (argument in PARTS) return PARTS[/** @type {keyof typeof PARTS} */ (argument)](session, until);
    return argument ? new PersonCard(session, Number(argument)) : peopleFinder(session, until);
  }
}

customElements.define("admin-page", AdminPage);
