import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { copyable } from "../../dom/copy.js";
import { sharedAddress } from "../../hall/directory.js";
import { dueDateWords } from "../../text/due.js";
import { t } from "../../text/language.js";

/** The card that lies on the board while a match waits for its players. */
export class Invitation {
  #heading = h("h2", { tabindex: -1 }, t("invite.title"));

  /** @param {import("../../hall/match.js").Match} match */
  constructor(match) {
    const { code, invite, days } = match.info;
    const link = h("input", { type: "text", readonly: true });
    const digits = h("input", { type: "text", readonly: true, class: "code", value: code });
    const note = h("p", { class: "quiet note" });
    const cancel = async () => (await match.send(days ? "abort" : "resign")) && go("/", { replace: true });
    this.element = h(
      "section",
      { class: "card invitation stack" },
      this.#heading,
      copyable(t("invite.link"), t("invite.copy_link"), link),
      code && copyable(t("invite.code"), t("invite.copy_code"), digits),
      days ? h("p", {}, keptText(match)) : null,
      note,
      h("button", { class: "button", onclick: cancel }, t(days ? "slow.withdraw" : "invite.cancel")),
    );
    sharedAddress().then(({ url, shared }) => {
      link.value = `${url}/#/join/${invite}${days ? `?days=${days}` : ""}`;
      if (!shared) fill(note, t("invite.local"), " ", h("code", {}, "playhall serve --host 0.0.0.0"));
      else if (code) fill(note, t("invite.shared", { url }));
      else note.remove();
    });
  }

  takeFocus() {
    this.#heading.focus({ preventScroll: true });
  }
}

/** How long the hall keeps a slow table. @param {import("../../hall/match.js").Match} match */
function keptText({ info, state, age }) {
  const expires = new Date(Date.now() + (state.deadline?.left ?? 0) - age.elapsed);
  return t(info.open ? "slow.kept_open" : "slow.kept", { date: dueDateWords(expires.toISOString()) });
}
