import { fill, h, setAttributes, setText } from "../dom/build.js";
import { HallComponent } from "../dom/component.js";
import { Dropdown } from "../dom/dropdown.js";
import { icon } from "../dom/icons.js";
import { playersWith } from "../hall/device-players.js";
import { addPlayer } from "../sign-in/add-player.js";
import { offerSignIn } from "../sign-in/dialogs.js";
import { signOut, switchPlayer } from "../sign-in/switch-player.js";
import { languageChanged, t } from "../text/language.js";

/** The header's corner about you: your name and what it opens, or the way to sign in. */
export class UserMenu extends HallComponent {
  #name = h("bdi", { class: "ellipsis" });
  #who = h("button", { class: "tool who" }, icon("person"), this.#name, icon("down"));
  #signIn = h("button", { class: "tool sign-in" });
  #menu = h("nav", { class: "card user-menu" });
  #dropdown = new Dropdown(this.#who, this.#menu, () => this.#renderMenu());

  /** @param {import("../hall/session.js").Session} session */
  constructor(session) {
    super(session);
    this.#signIn.onclick = () => offerSignIn(session);
  }

  connectedCallback() {
    fill(this, this.#who, this.#menu, this.#signIn);
    this.#dropdown.listen(this, this.signal);
    this.keepDrawn(() => this.#render(), this.session.changed, languageChanged);
  }

  #render() {
    const { name } = this.session;
    this.#who.hidden = !name;
    this.#signIn.hidden = Boolean(name);
    this.classList.toggle("signed-out", !name);
    setText(this.#name, name);
    setText(this.#signIn, t("entry.sign_in"));
    setAttributes(this.#who, { "aria-label": t("menu.label", { name }) });
    if (!name) this.#dropdown.close();
    else if (this.#dropdown.isOpen && !this.#menu.contains(document.activeElement)) this.#renderMenu();
  }

  #renderMenu() {
    const { session } = this;
    const me = session.dismissal ? null : session.me;
    const alone = playersWith(session).present.length === 1;
    const pupil = Boolean(me?.pupil_of);
    fill(
      this.#menu,
      me && h("a", { href: `#/user/${me.user.id}` }, t("menu.profile")),
      me?.teacher && h("a", { href: "#/classes" }, t("class.all")),
      me && h("a", { href: "#/puzzles" }, t("puzzle.title")),
      me && h("a", { href: "#/tournaments" }, t("programme.title")),
      me && !pupil && h("a", { href: "#/leaderboard" }, t("leaderboard.title")),
      me?.account && !pupil && h("a", { href: "#/club" }, t("club.title")),
      me && h("a", { href: "#/archive" }, t("archive.title")),
      me && h("a", { href: "#/analysis" }, t("analysis.title")),
      me && h("a", { href: "#/account" }, t("account.title")),
      me &&
        me.role !== "member" &&
        h("a", { href: me.role === "owner" ? "#/admin/status" : "#/admin" }, t("admin.title")),
      me && alone && h("button", { onclick: () => addPlayer(session) }, t("sharing.add")),
      !pupil && h("button", { onclick: () => switchPlayer(session) }, t("switch.title")),
      h("button", { onclick: () => signOut(session) }, t("menu.sign_out")),
    );
    setAttributes(this.#menu, { "aria-label": t("menu.title") });
  }
}

customElements.define("user-menu", UserMenu);
