import { h } from "../../dom/build.js";
import { askToConfirm } from "../../dom/dialog.js";
import { field, option } from "../../dom/fields.js";
import { actionForm } from "../../forms/action-form.js";
import { keepDraft } from "../../forms/drafts.js";
import { Refusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { loadWhenOnline } from "../account/loading.js";
import { section } from "../account/personal-page.js";
/** @import { Session } from "../../hall/session.js" */

const TEXTS = /** @type {const} */ (["name", "entry_code"]);
const SWITCHES = /** @type {const} */ (["guests", "shared_devices", "children", "push"]);

/** @param {Session} session @param {AbortSignal} until */
export function settingsCard(session, until) {
  const problem = h("p", { class: "problem", role: "alert" });
  const card = section(t("admin.settings"), problem);
  loadWhenOnline(session, until, problem, async () => {
    problem.replaceWith(settingsForm(session, await session.request({ t: "settings" })));
  });
  return card;
}

/** Those whom shared devices would lock out are counted afresh, as they come and go. @param {Session} session */
export async function agreesToLockOut(session) {
  const count = (await session.request({ t: "settings" })).absent_guests;
  if (!count) return true;
  const title = t("settings.lock_out.title");
  const question = { title, text: t("settings.lock_out", { count }), yes: t("settings.lock_out.yes") };
  return new Promise((resolve) => {
    askToConfirm(question, () => resolve(true)).addEventListener("close", () => resolve(false));
  });
}

/** @param {Session} session @param {Record<string, any>} saved */
function settingsForm(session, saved) {
  const texts = TEXTS.map((name) => h("input", { type: "text", name, autocomplete: "off", spellcheck: "false" }));
  const switches = SWITCHES.map((name) => h("input", { type: "checkbox", name }));

  function show() {
    for (const input of texts) input.value = saved[input.name] ?? "";
    for (const input of switches) input.checked = saved[input.name];
  }

  /** Sends only what was changed, so that it undoes nothing that was set elsewhere meanwhile. */
  async function submit() {
    const changes = [
      ...texts.map(({ name, value }) => /** @type {const} */ ([name, value.trim()])),
      ...switches.map(({ name, checked }) => /** @type {const} */ ([name, checked])),
    ].filter(([name, value]) => value !== (saved[name] ?? ""));
    const shares = changes.some(([name, value]) => name === "shared_devices" && value);
    if (shares && !(await agreesToLockOut(session))) throw new Refusal({ reason: "not_saved" });
    saved = await session.request({ t: "settings", ...Object.fromEntries(changes) });
    show();
  }

  const needsHttps = (/** @type {string} */ name) => name === "push" && !isSecureContext;
  const hint = (/** @type {(typeof SWITCHES)[number]} */ name) =>
    t(needsHttps(name) ? "settings.push.needs_https" : `settings.${name}.hint`);

  for (const input of switches) input.disabled = needsHttps(input.name) && !saved[input.name];
  show();
  // The entry code is a password, and so is not kept.
  for (const input of [...texts, ...switches]) if (input.name !== "entry_code") keepDraft(`hall ${input.name}`, input);
  return actionForm(
    { action: t("settings.save"), done: t("settings.saved"), tone: "primary", submit },
    ...TEXTS.map((name, index) => field(t(`settings.${name}`), texts[index], t(`settings.${name}.hint`))),
    ...SWITCHES.map((name, index) => option(t(`settings.${name}`), switches[index], hint(name))),
  );
}
