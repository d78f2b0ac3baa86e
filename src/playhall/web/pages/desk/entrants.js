import { fill, h, setText } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { VERBATIM } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { t } from "../../text/language.js";
import { stays } from "../../tournaments/tournament.js";
import { detailHeadings, moveInColumn } from "../club/member-details.js";
import { EntrantRow } from "./entrants-row.js";
import { EntrantForms } from "./entrants-sheet.js";
/** @import { Standing, TournamentEvent } from "../../tournaments/messages.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/** @type {import("./tabs.js").Tab} */
export const entrantsTab = (tournament) => new EntrantList(tournament);

/** The field by seed, with the ways of adding to it and checking it in. */
class EntrantList {
  /** @type {Map<number, EntrantRow>} */
  #rows = new Map();
  #count = h("h2");
  #checkIn = h("p", { role: "status" });
  #said = h("p", { class: "quiet", role: "status" });
  #problem = problemLine();
  #search = h("input", { type: "search", ...VERBATIM });
  #list = h("ul", { onkeydown: moveInColumn });
  #everyone = button("", () => this.#checkInEveryone(), "small");
  #adding;
  #field;
  #tournament;
  #keepsMembers = false;
  /** @type {TournamentEvent | null} */
  #shown = null;

  /** @param {Tournament} tournament */
  constructor(tournament) {
    this.#tournament = tournament;
    const forms = new EntrantForms(tournament);
    const fold = h("details", { open: !tournament.state.standings.length }, h("summary", {}, t("entrants.from_sheet")));
    fold.append(forms.sheet(() => this.#listAdded(fold)));
    forms.joiningOption.hidden = true;
    this.#adding = h("section", { class: "card stack person-adding" }, forms.typed(), forms.joiningOption, fold);
    this.#search.oninput = () => this.#filter();
    this.#search.onkeydown = ({ key, isComposing }) => void (key === "Enter" && !isComposing && this.#takeFound());
    this.#field = h(
      "section",
      { class: "card stack people-list entrant-list" },
      this.#count,
      this.#checkIn,
      h("div", { class: "people-tools field" }, this.#search, this.#everyone, this.#said, this.#problem),
      h(
        "div",
        { class: "person-line headings", "aria-hidden": "true" },
        h("span", {}, t("entrants.seed")),
        detailHeadings(),
      ),
      this.#list,
    );
    this.element = h("div", { class: "stack" }, this.#adding, this.#field);
    attempt(this.element, this.#problem, async () => {
      this.#keepsMembers = (await tournament.session.request({ t: "members" })).keeps;
      forms.joiningOption.hidden = !this.#keepsMembers;
      this.#update();
    });
  }

  render() {
    if (this.#shown !== this.#tournament.state) this.#update();
    this.#sort();
  }

  get #staying() {
    return this.#tournament.state.standings.filter(stays);
  }

  #update() {
    const state = (this.#shown = this.#tournament.state);
    const seeded = bySeed(state.standings.map((line) => this.#tournament.entrant(line.entrant) ?? line));
    const rows = [...seeded, ...state.left_out].map((line, index) => {
      const row = this.#rows.get(line.entrant) ?? new EntrantRow(this.#tournament, line);
      row.show(line, index < seeded.length ? index + 1 : null, this.#keepsMembers);
      return row;
    });
    this.#rows = new Map(rows.map((row) => [row.line.entrant, row]));
    this.#adding.hidden = !state.takes_entries || state.traits.timed;
    this.#field.hidden = !rows.length;
    this.#showCounts();
    this.#filter();
    this.#sort();
  }

  #showCounts() {
    const isOpen = this.#tournament.state.status === "open";
    const total = this.#staying.length;
    const present = this.#staying.filter((line) => line.checked_in).length;
    const usage = present === 0 ? "unused" : present === total ? "complete" : "partly";
    setText(this.#count, t("entrants.count", { count: total }));
    setText(this.#checkIn, t(`entrants.check_in.${usage}`, { present, total, count: total - present }));
    setText(this.#everyone, t(present === total ? "entrants.check_in.nobody" : "entrants.check_in.everyone"));
    this.#checkIn.hidden = this.#everyone.hidden = !isOpen;
    this.#search.placeholder = t(isOpen ? "entrants.search.check_in" : "entrants.search");
    this.#search.setAttribute("aria-label", this.#search.placeholder);
  }

  /** No line moves while someone works in the list. New ones wait at its end. */
  #sort() {
    const wanted = [...this.#rows.values()].map(({ element }) => element);
    if (this.#list.contains(document.activeElement)) {
      for (const each of this.#list.querySelectorAll("li")) if (!wanted.includes(each)) each.remove();
      this.#list.append(...wanted.filter((each) => !each.parentNode));
    } else if (
      wanted.length !== this.#list.childElementCount ||
      wanted.some((each, index) => each !== this.#list.children[index])
    )
      fill(this.#list, ...wanted);
  }

  #filter() {
    const words = folded(this.#search.value).split(" ");
    for (const { line, element } of this.#rows.values()) {
      const text = folded([line.name, line.club, line.federation_id].join(" "));
      element.hidden = !words.every((word) => text.includes(word));
    }
  }

  /** Enter checks in the one entrant who was found, or after the start goes to their line. */
  async #takeFound() {
    const found = [...this.#rows.values()].filter(({ element }) => !element.hidden);
    const [row] = found;
    if (found.length !== 1) return setText(this.#said, t("entrants.search.several", { count: found.length }));
    if (this.#tournament.state.status !== "open" || !stays(row.line)) return row.focus();
    this.#search.value = "";
    this.#filter();
    setText(this.#said, (await row.checkIn(true)) ? t("entrants.checked_in", { name: row.line.name }) : "");
  }

  #checkInEveryone() {
    const present = this.#staying.some((line) => !line.checked_in);
    const entrants = this.#staying.map(({ entrant }) => entrant);
    attempt(this.#everyone, this.#problem, () => this.#tournament.send("check_in", { entrants, present }));
  }

  /** @param {HTMLDetailsElement} fold */
  #listAdded(fold) {
    fold.open = false;
    fold.querySelector("summary")?.focus();
  }
}

/** Before the start, as the ratings would seed them. @param {Standing[]} lines */
function bySeed(lines) {
  return lines.sort(
    (a, b) => (a.seed ?? 0) - (b.seed ?? 0) || (b.rating ?? 0) - (a.rating ?? 0) || a.entrant - b.entrant,
  );
}

/** Without case or accents. @param {string} text */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
