import { go } from "../../device/address.js";
import { h } from "../../dom/build.js";
import { actionForm } from "../../forms/action-form.js";
import { entryForm } from "../../sign-in/entry-form.js";
import { switchPlayer } from "../../sign-in/switch-player.js";
import { registerForm } from "../../sign-in/register-form.js";
import { t } from "../../text/language.js";
import { PersonalPage } from "../account/personal-page.js";

/** Where the link that a new hall prints leads. Its argument is the key. */
export class OwnerPage extends PersonalPage {
  /** Whether the person has just made an account or signed in here, and so needs no further asking. */
  #decided = false;

  /** @override */
  drawStranger() {
    const form = entryForm(this.session, { accountOnly: true, entered: () => this.#claimOnceAble() });
    this.showNotice(t("owner.title"), h("p", {}, t("owner.stranger")), form);
  }

  /** @override @param {import("../../hall/protocol.js").Me} me */
  draw({ user: { name }, account, role }) {
    if (role === "owner") return go("/admin/welcome", { replace: true });
    const { session } = this;
    const form = account
      ? actionForm({
          action: t("owner.action"),
          tone: "primary",
          submit: () => session.request({ t: "claim_hall", key: this.argument }),
        })
      : registerForm(session, async (password) => {
          await session.request({ t: "register", password });
          this.#claimOnceAble();
        });
    const other = () => switchPlayer(session, { stay: true });
    this.showNotice(
      t("owner.title"),
      h("p", {}, t(account ? "owner.account" : "owner.guest", { name })),
      form,
      h("button", { class: "button", onclick: other }, t("switch.title")),
    );
    if (account && this.#decided) this.#submit();
  }

  #claimOnceAble() {
    this.#decided = true;
    if (this.session.me?.account) this.#submit();
  }

  #submit() {
    this.querySelector("form")?.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  }
}

customElements.define("owner-page", OwnerPage);
