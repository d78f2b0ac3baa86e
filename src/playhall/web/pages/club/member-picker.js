import { fill, h } from "../../dom/build.js";
import { field, option, VERBATIM } from "../../dom/fields.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { Refusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
/** @import { User } from "../../hall/protocol.js" */
/** @import { Details } from "./member-details.js" */

/** @typedef {Details & {member: string, user: User | null, invited: User | null}} Member */

const SHOWN = 6;

/** Enough to tell one from a namesake. @param {Details} member */
export function memberLabel({ name, club, federation_id, rating }) {
  return [name, club, federation_id, rating].filter(Boolean).join(" · ");
}

/**
 * A search of the club's list, with one member to be chosen.
 * @param {import("../../hall/session.js").Session} session
 * @param {string} name What to search for at first.
 * @param {string} [except] A member who is not offered.
 */
export function memberPicker(session, name, except) {
  const search = h("input", { type: "search", value: name, maxlength: 80, ...VERBATIM });
  const found = h("div", { class: "stack" });
  const problem = problemLine();
  const load = async () => {
    const asked = search.value;
    /** @type {Member[]} */
    const members = (await session.request({ t: "members", search: asked })).members;
    if (asked !== search.value) return load();
    const others = members.filter(({ member }) => member !== except).slice(0, SHOWN);
    const choices = others.map((each) =>
      option(memberLabel(each), h("input", { type: "radio", name: "member", value: each.member })),
    );
    fill(found, ...choices, !others.length && h("p", { class: "quiet" }, t("members.none_found")));
  };
  search.oninput = () => attempt(found, problem, load);
  attempt(found, problem, load);
  return {
    element: h("div", { class: "stack" }, field(t("members.search"), search), found, problem),
    chosen() {
      const radio = found.querySelector(":checked");
      if (radio instanceof HTMLInputElement) return radio.value;
      throw new Refusal({ reason: "no_member_chosen" });
    },
  };
}
