import { go } from "../../device/address.js";
import { announce } from "../../dom/announcer.js";
import { fill, h, setText } from "../../dom/build.js";
import { ButtonRow } from "../../dom/button-row.js";
import { askToConfirm } from "../../dom/dialog.js";
import { problemLine } from "../../dom/lines.js";
import { patch } from "../../dom/patch.js";
import { attempt } from "../../forms/attempt.js";
import { askToChallenge, canBeChallenged } from "../../social/match-dialog.js";
import { marked, naming, presenceBadge, profileLink } from "../../social/phrases.js";
import { dueDateWords } from "../../text/due.js";
import { t } from "../../text/language.js";
import { bareName } from "../../text/wording.js";
/** @import { User } from "../../hall/protocol.js" */
/** @import { Profile } from "../../social/messages.js" */
/** @import { Choice } from "../../dom/button-row.js" */

/**
 * One person: who they are, how they have done, and what can be done with them.
 * @param {import("../../hall/session.js").Session} session @param {() => Promise<void>} refresh
 */
export function profileCard(session, refresh) {
  const initial = h("span", { class: "avatar", "aria-hidden": "true" });
  const heading = h("h1", { tabindex: -1 });
  const makerLine = h("p", { class: "quiet" });
  const standing = h("p", { class: "quiet" });
  const holidayLine = h("p", { class: "quiet" });
  const bioLine = h("p", { dir: "auto" });
  const played = h("dd");
  const won = h("dd");
  const remark = h("p", { class: "quiet" });
  const buttons = new ButtonRow(() => heading.focus({ preventScroll: true }));
  const links = h("p", { class: "links" });
  const problem = problemLine();
  const element = h(
    "section",
    { class: "card profile" },
    h("div", { class: "identity" }, initial, h("div", {}, heading, standing, makerLine, holidayLine)),
    bioLine,
    h(
      "dl",
      {},
      h("div", {}, h("dt", {}, t("profile.played")), played),
      h("div", {}, h("dt", {}, t("profile.won")), won),
    ),
    buttons.element,
    remark,
    links,
    problem,
  );

  /** @param {Profile} profile */
  function show(profile) {
    const { user, bio, role, account, maker, holiday_until } = profile;
    const { me, hall } = session;
    const own = user.id === me?.user.id;
    const kind = t(user.bot ? "bot.kind" : role === "member" && !account ? "profile.guest" : `profile.${role}`);
    setText(initial, [...bareName(user)][0].toUpperCase());
    patch(heading, marked(user));
    patch(makerLine, ...(maker ? naming("bot.maker", maker, profileLink(maker)) : [user.bot && t("bot.host")]));
    fill(standing, `#${user.id} · ${kind} · `, presenceBadge(profile));
    setText(holidayLine, holiday_until ? t("holiday.profile", { date: dueDateWords(holiday_until) }) : "");
    setText(bioLine, bio || t(own ? "profile.no_own_bio" : "profile.no_bio"));
    bioLine.className = bio ? "bio" : "quiet";
    bioLine.hidden = Boolean(hall?.children || user.pupil);
    setText(played, String(profile.played));
    setText(won, String(profile.won));
    setText(remark, own ? "" : remarkOn(profile));
    buttons.show(own ? [] : choices(profile));

    const moderate = me && me.role !== "member" && h("a", { href: `#/admin/${user.id}` }, t("profile.moderate"));
    const link = own ? h("a", { class: "button primary", href: "#/account" }, t("profile.edit")) : moderate;
    if (!link || !link.isEqualNode(links.firstChild)) fill(links, link);
  }

  /** @param {Profile} profile @returns {Choice[]} */
  function choices(profile) {
    const { user, match, friend, blocked } = profile;
    if (blocked) return [{ label: t("people.unblock"), act: () => change("unblock", user) }];
    const question = { title: t("profile.block_title"), text: t("profile.block_text"), yes: t("people.block") };
    const befriend = friend ? "unfriend" : "friend";
    return [
      ...(match ? [{ label: t("watch.action"), primary: true, act: () => go(`/match/${match}`) }] : []),
      {
        label: t("challenge.action"),
        primary: !match,
        disabled: !canBeChallenged(profile),
        act: () => askToChallenge(session, profile),
      },
      { label: t(`profile.${befriend}`), act: () => change(befriend, user) },
      { label: t("people.block"), act: () => askToConfirm(question, () => change("block", user)) },
    ];
  }

  /** @param {"friend" | "unfriend" | "block" | "unblock"} command @param {User} user */
  function change(command, user) {
    return attempt(element, problem, async () => {
      await session.request({ t: command, user: user.id });
      announce(t(`people.${command}.done`, { name: bareName(user) }));
      await refresh();
    });
  }
  return { element, show };
}

/** @param {Profile} profile Someone else's. */
function remarkOn(profile) {
  const { online, playing, match, blocked } = profile;
  if (blocked) return t("profile.blocked");
  if (!online) return t("profile.offline");
  if (!playing && !canBeChallenged(profile)) return t("profile.no_challenges");
  return playing && !match ? t("profile.private") : "";
}
