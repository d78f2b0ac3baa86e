import { fill, h, setText } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { VERBATIM } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { actionForm } from "../../forms/action-form.js";
import { fetchFile } from "../../hall/http.js";
import { asRefusal } from "../../hall/protocol.js";
import { personForm } from "../../social/person-form.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";
import { DetailFields, detailHeadings, moveInColumn } from "./member-details.js";
import { accountText, memberDialog } from "./member-dialogs.js";
import { memberLabel } from "./member-picker.js";
/** @import { User } from "../../hall/protocol.js" */
/** @import { Session } from "../../hall/session.js" */
/** @import { Member } from "./member-picker.js" */

/** @typedef {{keeps: boolean, own: Member | null, members: Member[], total: number, more: boolean, keepers: User[]}} Listed */

const TYPING_PAUSE_MS = 200;

/** @type {import("./tabs.js").Tab} */
export const membersTab = (session) => new MemberList(session).element;

/** The club's list for those who keep it, and for anyone their own line of it. */
class MemberList {
  #search = h("input", {
    type: "search",
    placeholder: t("members.search"),
    "aria-label": t("members.search"),
    maxlength: 80,
    ...VERBATIM,
  });
  #problem = problemLine();
  #own = h("section", { class: "card stack", hidden: true });
  #count = h("h2");
  #list = h("ul", { onkeydown: moveInColumn });
  #pages = h("div", { class: "buttons" });
  #keepers = h("ul", { class: "rows" });
  #kept;
  #session;
  #page = 0;
  #latest = 0;
  #pause = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#search.oninput = () => {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.#turnTo(0), TYPING_PAUSE_MS);
    };
    const save = () => fetchFile(session, "/api/club/members.csv", "members.csv");
    const tools = h(
      "div",
      { class: "people-tools field" },
      this.#search,
      button(t("members.export"), () => this.#try(save), "small"),
    );
    const headings = h("div", { class: "person-line headings", "aria-hidden": "true" }, detailHeadings());
    const list = h(
      "section",
      { class: "card stack people-list" },
      this.#count,
      tools,
      headings,
      this.#list,
      this.#pages,
    );
    this.#kept = h("div", { class: "stack", hidden: true }, this.#addCard(), list, this.#keepersCard());
    this.element = h("div", { class: "stack" }, this.#problem, this.#own, this.#kept);
    this.#turnTo(0);
  }

  /** @type {import("./member-dialogs.js").Change} */
  #change = async (command, fields) => {
    await this.#session.request({ t: command, ...fields });
    await this.#load();
  };

  /** @param {() => Promise<unknown>} action */
  async #try(action, problem = this.#problem) {
    problem.textContent = "";
    await action().catch((error) => setText(problem, refusalText(asRefusal(error))));
  }

  /** @param {number} page */
  #turnTo(page) {
    this.#page = page;
    this.#try(() => this.#load());
  }

  async #load() {
    const own = ++this.#latest;
    const listed = await this.#session.request({ t: "members", search: this.#search.value, page: this.#page });
    if (own === this.#latest) this.#show(/** @type {Listed & typeof listed} */ (listed));
  }

  /** @param {Listed} listed */
  #show({ keeps, own, members, total, more, keepers }) {
    this.#kept.hidden = !keeps;
    this.#own.hidden = keeps && !own;
    fill(this.#own, ...(own ? this.#ownLine(own) : [h("p", {}, t("members.not_linked"))]));
    setText(this.#count, t("members.count", { count: total }));
    fill(this.#list, ...members.map((member) => this.#row(member)));
    fill(
      this.#pages,
      this.#page > 0 && button(t("members.previous"), () => this.#turnTo(this.#page - 1), "small"),
      more && button(t("members.next"), () => this.#turnTo(this.#page + 1), "small"),
    );
    fill(this.#keepers, ...keepers.map((user) => this.#keeperRow(user)));
  }

  /** @param {Member} own */
  #ownLine(own) {
    const answer = (/** @type {number | undefined} */ user) => () =>
      this.#try(() => this.#change("link_member", { member: own.member, user }));
    return [
      h("h2", {}, memberLabel(own)),
      h("p", {}, t(own.user ? "members.own.linked" : "members.own.invited")),
      buttonGroup(
        own.invited && button(t("members.own.accept"), answer(own.invited.id), "primary"),
        button(t(own.user ? "members.unlink" : "members.own.decline"), answer(undefined)),
      ),
    ];
  }

  /** @param {Member} shown */
  #row(shown) {
    const problem = problemLine();
    const fields = new DetailFields().show(shown, shown.name);
    const save = async () => {
      const details = fields.values();
      await this.#session.request({ t: "save_member", member: shown.member, ...details });
      fields.show((shown = { ...shown, ...details }), details.name);
    };
    fields.editInPlace(() => this.#try(save, problem));
    const more = button(t("members.more"), () => memberDialog(this.#session, shown, this.#change), "small");
    const note = h("p", { class: "field-hint" }, accountText(shown));
    return h("li", { class: "person-line" }, fields.element, buttonGroup(more), note, problem);
  }

  #addCard() {
    const fields = new DetailFields();
    const submit = async () => {
      await this.#change("save_member", fields.values());
      fields.reset();
      fields.inputs.name.focus();
    };
    const form = actionForm({ action: t("members.add"), submit, done: t("members.added") }, fields.element);
    return h("section", { class: "card person-adding" }, form);
  }

  #keepersCard() {
    const naming = personForm(this.#session, {
      label: t("members.account_name"),
      action: t("members.keeper.add"),
      draft: "keeper",
      found: ({ id }) => this.#change("set_keeper", { user: id }),
    });
    const body = h(
      "div",
      { class: "stack" },
      h("p", {}, t("members.keepers.about")),
      this.#keepers,
      this.#moderates && naming,
    );
    return h("details", { class: "card" }, h("summary", {}, t("members.keepers")), body);
  }

  /** @param {User} user */
  #keeperRow({ id, name }) {
    const dismiss = () => this.#try(() => this.#change("set_keeper", { user: id, keeper: false }));
    const may = this.#moderates || id === this.#session.me?.user.id;
    return h("li", {}, h("bdi", {}, name), may && button(t("members.keeper.remove"), dismiss, "small"));
  }

  get #moderates() {
    return this.#session.me?.role !== "member";
  }
}
