import { go } from "../../device/address.js";
import { h } from "../../dom/build.js";
import { openDialog } from "../../dom/dialog.js";
import { inlineField } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { dropDrafts, keepDraft } from "../../forms/drafts.js";
import { asRefusal } from "../../hall/protocol.js";
import { secondPlayerOffer } from "../../sign-in/second-player.js";
import { t } from "../../text/language.js";

const TABLE_DIGITS = 4;
const TOURNAMENT_DIGITS = 6;

/** @param {import("../../hall/session.js").Session} session @param {import("./welcome.js").Welcome} welcome */
export function codeForm(session, welcome) {
  const input = h("input", {
    class: "code",
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "····",
  });
  const problem = problemLine();
  const form = h(
    "form",
    { class: "code-form", "aria-label": t("home.invited") },
    inlineField(t("code.label"), input, t("code.action")),
    problem,
  );

  /** @param {string} code As it was typed: becoming a second player wipes the field. */
  async function join(code) {
    const { match } = await session.request({ t: "join", code });
    dropDrafts(form);
    go(`/match/${match}`);
  }

  async function openTournament() {
    const { tournament } = await session.request({ t: "follow_tournament", code: input.value });
    dropDrafts(form);
    go(`/tournament/${tournament}`);
  }

  async function submit() {
    if (input.value.length === TOURNAMENT_DIGITS) {
      if (await welcome.signIn()) await openTournament();
    } else if (input.value.length !== TABLE_DIGITS) {
      problem.textContent = t("code.incomplete");
      input.focus();
    } else if (await welcome.signIn()) {
      const code = input.value;
      await join(code).catch((error) => {
        if (asRefusal(error).reason !== "own_table") throw error;
        const [joinAsSecond, cancel] = [() => join(code), () => void dialog.close()];
        const dialog = openDialog(t("second.title"), ...secondPlayerOffer(session, joinAsSecond, cancel));
      });
    }
  }

  input.oninput = () => (input.value = input.value.replace(/\D/g, "").slice(0, TOURNAMENT_DIGITS));
  keepDraft("code", input);
  form.onsubmit = () => attempt(form, problem, submit);
  return form;
}
