import { go } from "../device/address.js";
import { h, setAttributes } from "../dom/build.js";
import { button } from "../dom/buttons.js";
import { HallComponent } from "../dom/component.js";
import { patch } from "../dom/patch.js";
import { playersWith } from "../hall/device-players.js";
import { addPlayer } from "../sign-in/add-player.js";
import { signOut } from "../sign-in/switch-player.js";
import { languageChanged, t } from "../text/language.js";
/** @import { Session } from "../hall/session.js" */

/** Under the header of a pupil, or of two who share the device: who is signed in, in large letters, and "Not me". */
export class PlayersBar extends HallComponent {
  #players = playersWith(this.session);

  connectedCallback() {
    addEventListener("hashchange", () => this.#render(), { signal: this.signal });
    this.keepDrawn(() => this.#render(), this.#players.changed, languageChanged);
  }

  #render() {
    const { first, present } = this.#players;
    const shown = present.length > 1 || Boolean(first.me?.pupil_of);
    const add = present.length === 1 && button(t("sharing.add_short"), () => addPlayer(first), "add");
    setAttributes(this, { hidden: !shown, role: "region", "aria-label": t("sharing.label") });
    this.markBody("named-players", shown);
    patch(this, ...(shown ? [...present.map((session) => this.#plate(session)), add] : []));
  }

  /** @param {Session} session */
  #plate(session) {
    const match = session.matches.current;
    const name = h("bdi", { class: "ellipsis" }, session.name);
    const elsewhere = match && !location.hash.startsWith(`#/match/${match.id}`);
    const leave = button(t("sharing.not_me"), () => notMe(session));
    setAttributes(leave, { "aria-label": t("sharing.not_me_named", { name: session.name }) });
    return h(
      "div",
      { class: match?.canMove ? "plate to-move" : "plate" },
      elsewhere ? h("a", { href: `#/match/${match.id}`, title: t("resume.action") }, name) : h("strong", {}, name),
      leave,
    );
  }
}

/** A pupil loses nothing by it, as their card brings them back to their board. @param {Session} session */
function notMe(session) {
  if (!session.me?.pupil_of) return signOut(session);
  const alone = playersWith(session).present.length === 1;
  session.signOut();
  if (alone) go("/card");
}

customElements.define("players-bar", PlayersBar);
