import { go } from "../../device/address.js";
import { fill, h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { copyable } from "../../dom/copy.js";
import { localOnlyWords } from "../../dom/lines.js";
import { playersWith } from "../../hall/device-players.js";
import { sharedAddress } from "../../hall/directory.js";
import { asRefusal } from "../../hall/protocol.js";
import { addPlayer } from "../../sign-in/add-player.js";
import { dueDateWords } from "../../text/due.js";
import { t } from "../../text/language.js";
/** @import { Session } from "../../hall/session.js" */

/** The card that lies on the board while a match waits for its players. */
export class Invitation {
  #heading = h("h2", { tabindex: -1 }, t("invite.title"));

  /** @param {Session} session @param {import("../../hall/match.js").Match} match */
  constructor(session, match) {
    const { code, invite, days, real_time } = match.info;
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
      buttonGroup(
        !days && !real_time && playHereButton(session, match),
        button(t(days ? "slow.withdraw" : "invite.cancel"), cancel),
      ),
    );
    sharedAddress().then(({ url, shared }) => {
      link.value = `${url}/#/join/${invite}${days ? `?days=${days}` : ""}`;
      if (!shared) fill(note, ...localOnlyWords(t("invite.local")));
      else if (code) fill(note, t("invite.shared", { url }));
      else note.remove();
    });
  }

  takeFocus() {
    this.#heading.focus({ preventScroll: true });
  }
}

/**
 * Seats the other player at this device, who signs in first if need be.
 * @param {Session} session @param {import("../../hall/match.js").Match} match
 */
function playHereButton(session, match) {
  const other = playersWith(session).otherThan(session);
  const join = () =>
    other.request({ t: "join", invite: match.info.invite }).catch((error) => match.refused.emit(asRefusal(error)));
  const label = other.identity ? t("sharing.play_with", { name: other.name }) : t("sharing.play_here");
  return button(label, () => (other.identity ? join() : addPlayer(session, join)));
}

/** How long the hall keeps a slow table. @param {import("../../hall/match.js").Match} match */
function keptText({ info, state, age }) {
  const expires = new Date(Date.now() + (state.deadline?.left ?? 0) - age.elapsed);
  return t(info.open ? "slow.kept_open" : "slow.kept", { date: dueDateWords(expires.toISOString()) });
}
