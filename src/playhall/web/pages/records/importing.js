import { go, showAgain } from "../../device/address.js";
import { h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { Refusal } from "../../hall/protocol.js";
import { upload } from "../../hall/records.js";
import { t } from "../../text/language.js";
import { messageText } from "../../text/wording.js";

/**
 * Puts the game on the board into the archive.
 * @param {import("../replay/tools.js").Bench} bench @param {import("./opened.js").Opened} draft @param {() => void} drop
 * @returns {import("./mending-tool.js").Destination}
 */
export function importing({ session, replay }, draft, drop) {
  async function send() {
    const name = h("input", { type: "text", autocomplete: "nickname", autofocus: true });
    async function submit() {
      if (!session.identity) await session.signIn(name.value);
      const file = new File([JSON.stringify(replay.toRecord())], "");
      const [{ match, texts = [] }] = (await upload(session, file, { game: "", encoding: "" }, () => {})).games;
      if (!match) throw new Refusal({ reason: "not_converted", params: { cause: texts.map(messageText).join(" ") } });
      drop();
      go(`/replay/${match}`, { replace: true });
    }
    actionDialog(
      { title: t("sheet.import_title"), action: t("import.open"), submit },
      h("p", {}, t("sheet.import_text")),
      !session.identity && field(t("name.label"), name),
    );
  }
  const offer = { label: t("editor.analyse"), act: showAgain };
  const wasBroken = Boolean(draft.slip);
  const whole = { offer, headline: t("sheet.mended"), detail: t("sheet.mended_detail"), tone: "over" };
  return { label: t("import.open"), send, caption: () => (wasBroken ? whole : null) };
}
