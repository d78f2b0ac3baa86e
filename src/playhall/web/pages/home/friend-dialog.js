import { h } from "../../dom/build.js";
import { openDialog } from "../../dom/dialog.js";
import { icon } from "../../dom/icons.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { sendChallenge } from "../../social/match-dialog.js";
import { personForm } from "../../social/person-form.js";
import { marked, presenceBadge, termsText } from "../../social/phrases.js";
import { t } from "../../text/language.js";
/** @import { Person, User } from "../../hall/protocol.js" */

/**
 * Offers a slow match by a link, or as a challenge to someone who need not be online.
 * @param {import("../../hall/session.js").Session} session
 * @param {import("./starter.js").Wish} wish
 * @param {() => Promise<void>} makeLink
 */
export async function askWhichFriend(session, wish, makeLink) {
  /** @type {Person[]} */
  const friends = (await session.request({ t: "friends" })).friends;
  const problem = problemLine();
  const challenge = async (/** @type {User} */ user) => {
    await sendChallenge(session, user, wish);
    dialog.close();
  };
  const rows = friends.map((friend) => {
    const onclick = () => attempt(dialog, problem, () => challenge(friend.user));
    return h(
      "li",
      {},
      h(
        "div",
        {},
        h("p", { class: "ellipsis" }, marked(friend.user)),
        h("p", { class: "quiet" }, presenceBadge(friend)),
      ),
      h("button", { class: "button small", onclick }, t("challenge.action")),
    );
  });
  const onclick = () => attempt(dialog, problem, makeLink);
  const words = { label: t("people.find_label"), action: t("challenge.action") };
  const dialog = openDialog(
    t("home.invite"),
    h("p", { class: "quiet" }, termsText({ ...wish, clock: null })),
    h("button", { class: "button primary", onclick }, icon("link"), t("home.get_link")),
    h("p", {}, t("home.or_challenge")),
    rows.length > 0 && h("ul", { class: "rows" }, ...rows),
    personForm(session, { ...words, draft: "challenge whom", found: challenge }),
    problem,
    h("button", { class: "button", onclick: () => dialog.close() }, t("cancel")),
  );
  dialog.classList.add("friend-dialog");
}
