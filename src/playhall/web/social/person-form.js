import { go } from "../device/address.js";
import { h } from "../dom/build.js";
import { inlineField } from "../dom/fields.js";
import { problemLine } from "../dom/lines.js";
import { attempt } from "../forms/attempt.js";
import { dropDrafts, keepDraft } from "../forms/drafts.js";
import { asRefusal } from "../hall/protocol.js";
import { t } from "../text/language.js";
/** @import { Session } from "../hall/session.js" */
/** @import { User } from "../hall/protocol.js" */

/**
 * A field that takes a name or an id, and does something with whoever has it.
 * @param {Session} session
 * @param {{label: string, action: string, draft: string, found: (user: User) => unknown}} options
 */
export function personForm(session, { label, action, draft, found }) {
  const input = h("input", { type: "text", dir: "auto", autocomplete: "off", spellcheck: "false", placeholder: label });
  const problem = problemLine();
  const form = h(
    "form",
    { class: "person-form" },
    problem,
    inlineField(h("span", { class: "unseen" }, label), input, action),
  );
  keepDraft(draft, input);
  form.onreset = () => dropDrafts(form);
  input.oninput = () => (problem.textContent = "");
  form.onsubmit = async () => {
    const text = input.value.trim();
    if (!text) problem.textContent = t("people.type_first");
    else if (!(await attempt(form, problem, async () => found(await find(session, text))))) return form.reset();
    input.focus();
  };
  return form;
}

/** @param {Session} session */
export function findForm(session) {
  const found = (/** @type {User} */ { id }) => go(`/user/${id}`);
  return personForm(session, { label: t("people.find_label"), action: t("people.find"), draft: "find", found });
}

/**
 * "#17" is an id. "17" is a name if someone has that name, and otherwise an id.
 * @param {Session} session
 * @param {string} text
 * @returns {Promise<User>}
 */
async function find(session, text) {
  const [, hash, digits] = /^(#?)(\d{1,15})$/.exec(text) ?? [];
  const byId = () => session.request({ t: "profile", user: Number(digits) });
  if (hash) return (await byId()).user;
  const profile = await session.request({ t: "profile", name: text }).catch((error) => {
    if (!digits || asRefusal(error).reason !== "unknown_user") throw error;
    return byId();
  });
  return profile.user;
}
