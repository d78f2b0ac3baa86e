import { FollowedClass } from "../../classes/followed.js";
import { fill, h } from "../../dom/build.js";
import { loadingHeading } from "../../dom/lines.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";
import { PersonalPage } from "../account/personal-page.js";
import { lobbyLink } from "../page.js";

/** A teacher's page about the class whose id begins its argument. */
export class FollowedClassPage extends PersonalPage {
  /** @type {(followed: FollowedClass, until: AbortSignal) => void} Builds the page, once the class has arrived. */
  lay() {}

  /** @override @param {import("../../hall/protocol.js").Me} me @param {AbortSignal} until */
  draw(me, until) {
    const refuse = (/** @type {string} */ why) => this.showNotice(t("class.missing"), h("p", {}, why), lobbyLink());
    if (me.pupil_of) return refuse(t("class.for_teachers"));
    const followed = new FollowedClass(this.session, this.argument.split("/")[0]);
    const loading = loadingHeading(t("account.loading"));
    fill(this, loading);
    followed.changed.on(() => {
      this.setSubject(followed.state.name);
      if (!loading.isConnected) return;
      const hadFocus = document.activeElement === loading;
      this.lay(followed, until);
      if (hadFocus) this.takeFocus();
    }, until);
    followed.follow(until, (refusal) => refuse(refusalText(refusal)));
  }
}
