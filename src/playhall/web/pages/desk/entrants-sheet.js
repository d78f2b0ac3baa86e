import { h } from "../../dom/build.js";
import { option } from "../../dom/fields.js";
import { actionForm } from "../../forms/action-form.js";
import { Refusal } from "../../hall/protocol.js";
import { readSheet } from "../../hall/sheets.js";
import { t } from "../../text/language.js";
import { DetailFields, KEYS, moveInColumn } from "../club/member-details.js";
import { memberLabel } from "../club/member-picker.js";
import { SheetForm } from "../sheet-form.js";
/** @import { Choices, SheetReading } from "../../hall/sheets.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */
/** @import { Details } from "../club/member-details.js" */

/**
 * @typedef {object} Line
 * @property {number} line
 * @property {"title" | "total" | "not_a_name" | "known" | "repeated" | null} left_out
 * @property {boolean} same_name
 * @property {{rating?: string, federation_id?: string}} unread
 * @property {string | null} member
 * @property {(Details & {member: string})[]} candidates
 * @property {"other_name" | "other_number" | "other_club" | "several" | "similar_name" | null} doubt
 */
/** @typedef {SheetReading & {entries: (Details & Line)[], details: Record<string, number>}} EntryList */

/** What the menu of members says of someone who is none of those offered, and should join the list. */
const NEW_MEMBER = "+";

/** The two ways of adding entrants: one who is typed, or a spreadsheet's. */
export class EntrantForms {
  #joining = h("input", { type: "checkbox" });
  /** For a keeper of the club's list. It applies to both. */
  joiningOption = option(t("entrants.join"), this.#joining);
  #tournament;
  #path;

  /** @param {Tournament} tournament */
  constructor(tournament) {
    this.#tournament = tournament;
    this.#path = `/api/tournaments/${tournament.id}/entry-list`;
  }

  /** Someone who is typed in while check-in is in use is standing at the desk. */
  typed() {
    const fields = new DetailFields();
    const submit = async () => {
      const details = fields.values();
      const checked_in = this.#tournament.state.standings.some((line) => line.checked_in);
      const entrant = this.joiningOption.hidden ? details : await this.#asMember(details);
      await this.#tournament.send("add_entrants", { entrants: [entrant], checked_in });
      fields.reset();
      fields.inputs.name.focus();
    };
    return actionForm({ action: t("entrants.add"), submit }, fields.element);
  }

  /** @param {() => void} added */
  sheet(added) {
    const form = new SheetForm(this.#tournament.session, {
      path: this.#path,
      texts: "entry_list",
      listClass: "people-list entry-preview",
      preview: this.#preview,
      action: t("entrants.add_list"),
      submit: async (entrants) => {
        if (!entrants.length) throw new Refusal({ reason: "nobody_to_enter" });
        const read = entrants.map(({ details, member }) => ({ ...details(), ...member }));
        await this.#tournament.send("add_entrants", { entrants: read });
        form.clear();
        added();
      },
    });
    form.element.querySelector("ul")?.addEventListener("keydown", moveInColumn);
    return form.element;
  }

  /** The hall matches them to a member as it would a list's line. @param {Details} details */
  async #asMember(details) {
    const cells = KEYS.map((key) => `"${String(details[key] ?? "").replaceAll('"', '""')}"`);
    const source = new Blob([`Name\tRating\tClub\tCategory\tLicence\n${cells.join("\t")}`]);
    /** @type {EntryList} */
    const { entries } = await readSheet(this.#tournament.session, this.#path, source, {});
    const [{ member, rating, club, category, federation_id, candidates }] = entries;
    if (member) return { name: details.name, rating, club, category, federation_id, member };
    return { ...details, new_member: this.#joining.checked && !candidates.length };
  }

  /** @param {EntryList} list @param {Choices} _choices @param {import("../sheet-menus.js").SheetMenus} menus */
  #preview = ({ entries, details, doubt, columns }, _choices, menus) => {
    const detailMenus = KEYS.filter((key) => key !== "name").map(
      (key) => columns.length > 1 && menus.menu(key, String(details[key] ?? -1), menus.columnOptions("-1")),
    );
    const unsure = entries.filter((entry) => entry.doubt && !entry.left_out).length;
    return {
      rows: entries.map((entry) => this.#row(entry)),
      menus: [menus.sheet(), ...menus.names(), ...detailMenus, menus.encoding()],
      doubts: [doubt && t(`entry_list.doubt.${doubt}`), unsure > 0 && t("entry_list.unsure", { count: unsure })],
    };
  };

  /** @param {Details & Line} entry */
  #row(entry) {
    const { line, left_out, candidates, doubt, unread } = entry;
    const tick = h("input", {
      type: "checkbox",
      name: "take",
      checked: !left_out,
      "aria-label": t("register.take", { line }),
    });
    const fields = new DetailFields().show(entry, t("entry_list.line", { line }));
    fields.inputs.name.oninput = () => (tick.checked = Boolean(fields.inputs.name.value.trim()));
    const menu = h(
      "select",
      { "aria-label": t("entry_list.member", { line }) },
      new Option(t("entrants.no_member"), ""),
      new Option(t("entry_list.new_member"), NEW_MEMBER),
      ...candidates.map((each) => new Option(t("entry_list.is_member", { member: memberLabel(each) }), each.member)),
    );
    menu.value = entry.member ?? "";
    const notes = [
      left_out && t(`entry_list.left_out.${left_out}`, { line }),
      !left_out && entry.same_name && t("entry_list.same_name"),
      !left_out && doubt && t(`entry_list.match.${doubt}`),
      unread.rating && t("entry_list.unread.rating", { text: unread.rating }),
      unread.federation_id && t("entry_list.unread.federation_id", { text: unread.federation_id }),
    ].filter(Boolean);
    const note = h("p", { class: "field-hint" }, notes.join(" "));
    const kind = notes.length && !left_out ? "person-line in-doubt" : "person-line";
    const element = h(
      "li",
      { class: kind },
      h("label", { class: "option" }, tick),
      fields.element,
      candidates.length > 0 && menu,
      note,
    );
    const member = () => {
      if (!candidates.length) return { new_member: this.#joining.checked };
      return menu.value === NEW_MEMBER ? { new_member: true } : { member: menu.value || null };
    };
    return { element, value: () => (tick.checked ? { details: () => fields.values(), member: member() } : null) };
  }
}
