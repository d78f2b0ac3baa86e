import { fill, h } from "../../dom/build.js";
import { HallComponent } from "../../dom/component.js";
import { inlineField } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { keepDraft, NAME_DRAFT } from "../../forms/drafts.js";
import { asRefusal } from "../../hall/protocol.js";
import { signInAsGuest } from "../../sign-in/guest.js";
import { nameInput } from "../../sign-in/name-form.js";
import { switchPlayer } from "../../sign-in/switch-player.js";
import { t } from "../../text/language.js";
import { gameName, refusalText } from "../../text/wording.js";
import { isSeeking } from "../match/notices.js";

/** The lobby's corner about you: a name field, a greeting, or the way back to your match, all in the same room. */
export class Welcome extends HallComponent {
  #input = keepDraft(NAME_DRAFT, nameInput());
  #problem = problemLine();
  #shown = "";

  /** @param {import("../../hall/session.js").Session} session */
  constructor(session) {
    super(session);
    this.#input.oninput = () => (this.#problem.textContent = "");
  }

  connectedCallback() {
    this.keepDrawn(() => this.#render(), this.session.changed, this.session.matches.changed);
  }

  /**
   * Signs in under the typed name, unless that is done. Tells whether it is; if not, the field says why.
   * @param {{nameOptional?: boolean}} options With `nameOptional`, an empty field gets a made-up name.
   */
  async signIn({ nameOptional = false } = {}) {
    if (this.session.identity) return true;
    const name = this.#input.value.trim();
    if (!name && !nameOptional) return this.#complain(t("error.name_empty"));
    try {
      await (name ? this.session.signIn(name) : signInAsGuest(this.session));
      return true;
    } catch (error) {
      return this.#complain(refusalText(asRefusal(error)));
    }
  }

  /** @param {string} text */
  #complain(text) {
    this.#problem.textContent = text;
    this.#input.focus();
    return false;
  }

  #render() {
    const { identity, matches } = this.session;
    const match = matches.current;
    const showing = JSON.stringify([this.session.name, match?.id, match?.state.status]);
    if (showing === this.#shown) return;
    this.#shown = showing;
    const hadFocus = this.contains(document.activeElement);
    this.classList.toggle("calling", match !== null);
    if (identity) this.#input.value = "";
    if (!identity) fill(this, this.#nameForm());
    else if (match) fill(this, ...resumption(match));
    else fill(this, ...this.#greeting(this.session.name));
    if (hadFocus) this.querySelector("p")?.focus();
  }

  #nameForm() {
    if (this.session.forgotten) this.#problem.textContent = t("error.unknown_token");
    const form = h("form", {}, inlineField(t("name.label"), this.#input, t("name.action")), this.#problem);
    form.onsubmit = () => attempt(form, this.#problem, () => this.signIn());
    return form;
  }

  /** @param {string} name */
  #greeting(name) {
    return [
      h("p", { class: "greeting ellipsis", tabindex: -1 }, t("home.greeting", { name })),
      !this.session.me?.pupil_of &&
        h("button", { class: "button small", onclick: () => switchPlayer(this.session) }, t("switch.title")),
    ];
  }
}

/** @param {import("../../hall/match.js").Match} match */
function resumption(match) {
  const waiting = isSeeking(match) ? "resume.seeking" : "resume.waiting";
  const key = match.state.status === "waiting" ? waiting : "resume.playing";
  return [
    h("p", { tabindex: -1 }, t(key, { game: gameName(match.info.game) })),
    h("a", { class: "button primary", href: `#/match/${match.id}` }, t("resume.action")),
  ];
}

customElements.define("home-welcome", Welcome);
