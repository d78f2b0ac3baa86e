import { h, setAttributes, setText } from "../../dom/build.js";
import { problemLine } from "../../dom/lines.js";
import { patch } from "../../dom/patch.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";
import { stays } from "../../tournaments/tournament.js";
import { DetailFields } from "../club/member-details.js";
import { byesDialog, memberDialog, withdrawDialog } from "./entrants-dialogs.js";
/** @import { Standing } from "../../tournaments/messages.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/** One entrant's line at the desk. It outlasts every update, so that typing in it is never disturbed. */
export class EntrantRow {
  #tick = h("input", { type: "checkbox", name: "checked_in" });
  #seed = h("span", { class: "quiet" });
  #fields = new DetailFields();
  #actions = h("div", { class: "buttons" });
  #note = h("p", { class: "field-hint" });
  #problem = problemLine();
  #tournament;

  /** @param {Tournament} tournament @param {Standing} line */
  constructor(tournament, line) {
    this.#tournament = tournament;
    this.line = line;
    this.#tick.onchange = () => this.checkIn(this.#tick.checked);
    this.#fields.editInPlace((key) => this.#send("edit_entrant", () => ({ [key]: this.#fields.values()[key] })));
    const first = h("label", { class: "option" }, this.#tick, this.#seed);
    this.element = h(
      "li",
      { class: "person-line" },
      first,
      this.#fields.element,
      this.#actions,
      this.#note,
      this.#problem,
    );
  }

  /** @param {Standing} line @param {number | null} seed @param {boolean} keepsMembers */
  show(line, seed, keepsMembers) {
    const { name, entered_name, rating, club, category, federation_id } = line;
    this.line = line;
    this.#tick.checked = Boolean(line.checked_in);
    this.#tick.hidden = this.#tournament.state.status !== "open" || !stays(line);
    setAttributes(this.#tick, { "aria-label": t("entrants.check_in", { name }) });
    setText(this.#seed, String(seed ?? ""));
    this.#fields.show({ name: entered_name ?? name, rating, club, category, federation_id }, name);
    this.#fields.inputs.name.readOnly = Boolean(line.user);
    this.element.classList.toggle("out", !stays(line));
    setText(this.#note, this.#notes().filter(Boolean).join(" · "));
    patch(this.#actions, ...this.#buttons(keepsMembers));
  }

  /** @param {boolean} present */
  async checkIn(present) {
    const done = await this.#send("check_in", () => ({ entrants: [this.line.entrant], present }));
    if (!done) this.#tick.checked = Boolean(this.line.checked_in);
    return done;
  }

  focus() {
    this.#fields.inputs.name.focus();
  }

  /** Whether the present round is under way without them. */
  get #isLate() {
    const { state, boards, betweenRounds } = this.#tournament;
    const own = boards.find(({ round, players }) => round === state.round && players.includes(this.line.entrant));
    return state.round > 0 && !betweenRounds && (!own || own.reason === "missed" || own.reason === "requested");
  }

  #notes() {
    const { line } = this;
    return [
      line.disqualified ? t("entrants.disqualified") : !stays(line) && t("entrants.withdrawn"),
      ...line.byes.map(({ round, worth }) => t(`entrants.bye.asked.${worth}`, { round })),
    ];
  }

  /** @param {boolean} keepsMembers */
  #buttons(keepsMembers) {
    const { line } = this;
    const tournament = this.#tournament;
    const { traits, round, rounds } = tournament.state;
    const takesByes = traits.byes && stays(line) && !tournament.over;
    const mayReturn = !stays(line) && !line.disqualified && (traits.rejoin || !line.seed);
    return [
      takesByes && this.#isLate && action("seat", () => this.#send("seat_latecomer")),
      keepsMembers && action(line.member ? "member" : "no_member", () => memberDialog(tournament, this.line)),
      takesByes && round !== rounds && action("byes", () => byesDialog(tournament, this.line)),
      !tournament.over && stays(line) && action("withdraw", () => this.#withdraw()),
      !tournament.over && mayReturn && action("bring_back", () => this.#send("bring_back")),
    ];
  }

  /** It asks first only if that would cost a game, or cannot be undone. */
  #withdraw() {
    const { undecided, state } = this.#tournament;
    const plays = undecided.some(({ players }) => players.includes(this.line.entrant));
    if (plays || (this.line.seed && !state.traits.rejoin)) withdrawDialog(this.#tournament, this.line);
    else this.#send("withdraw_entrant");
  }

  /** @param {string} command @param {() => Record<string, unknown>} [fields] May throw a refusal. */
  async #send(command, fields) {
    this.#problem.textContent = "";
    try {
      await this.#tournament.send(command, { entrant: this.line.entrant, ...fields?.() });
      return true;
    } catch (error) {
      this.#problem.textContent = refusalText(asRefusal(error));
      return false;
    }
  }
}

/** @param {"seat" | "member" | "no_member" | "byes" | "withdraw" | "bring_back"} name @param {() => unknown} onclick */
function action(name, onclick) {
  return h("button", { class: "button small", type: "button", "data-key": name, onclick }, t(`entrants.${name}`));
}
