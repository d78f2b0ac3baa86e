import { fill, h, setText } from "../dom/build.js";
import { HallComponent } from "../dom/component.js";
import { openDialog } from "../dom/dialog.js";
import { problemLine } from "../dom/lines.js";
import { attempt } from "../forms/attempt.js";
import { t } from "../text/language.js";
import { bareName } from "../text/wording.js";
import { SPECTATOR_RULES } from "./messages.js";
/** @import { Spectators } from "../hall/protocol.js" */

/** Says who may watch a match, and lets its players make that stricter. */
export class SpectatorRuleBar extends HallComponent {
  #match;
  #text = h("p", { class: "quiet", tabindex: -1 });
  #restrict = h("button", { class: "button small", onclick: () => this.#ask() }, t("spectators.restrict"));

  /** @param {import("../hall/session.js").Session} session @param {import("../hall/match.js").Match} match */
  constructor(session, match) {
    super(session);
    this.#match = match;
  }

  connectedCallback() {
    fill(this, this.#text, this.#restrict);
    this.keepDrawn(() => this.#render(), this.#match.changed, this.session.changed);
  }

  get #rule() {
    return this.#match.state.spectators;
  }

  get #stricter() {
    return SPECTATOR_RULES.slice(SPECTATOR_RULES.indexOf(this.#rule) + 1);
  }

  #render() {
    const { info, state } = this.#match;
    const supervised = this.session.hall.children ? ` ${t("spectators.moderators")}` : "";
    setText(this.#text, this.#ruleText() + supervised);
    this.#restrict.hidden = info.seat === null || state.status === "over" || !this.#stricter.length;
  }

  #ruleText() {
    const { friends_of, players } = this.#match.info;
    if (this.#rule === "anyone" && players.some((player) => player?.pupil)) return t("spectators.class");
    if (this.#rule !== "friends" || !friends_of.length) return t(`spectators.${this.#rule}.now`);
    return friends_of.map((seat) => t("spectators.friends_of", { name: bareName(players[seat]) })).join(" ");
  }

  #ask() {
    const problem = problemLine();
    const tighten = (/** @type {Spectators} */ spectators) =>
      attempt(dialog, problem, async () => {
        await this.session.request({ t: "set_spectators", match: this.#match.id, spectators });
        dialog.close();
        this.#text.focus({ preventScroll: true });
      });
    const dialog = openDialog(
      t("spectators.label"),
      h("p", {}, t("spectators.restrict_text")),
      ...this.#stricter.map((rule) =>
        h("button", { class: "button primary", onclick: () => tighten(rule) }, t(`spectators.${rule}`)),
      ),
      h("button", { class: "button", autofocus: true, onclick: () => dialog.close() }, t("cancel")),
      problem,
    );
  }
}

customElements.define("spectator-rule", SpectatorRuleBar);
