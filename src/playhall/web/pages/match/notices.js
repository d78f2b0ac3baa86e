/** The cards that stand in for a match's table: before an opponent is found, and for someone who is not let in. */
import { go } from "../../device/address.js";
import { h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { problemLine } from "../../dom/lines.js";
import { attempt } from "../../forms/attempt.js";
import { asRefusal } from "../../hall/protocol.js";
import { offerAccount } from "../../sign-in/account-offer.js";
import { termsText } from "../../social/phrases.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";
import { lobbyLink } from "../page.js";
/** @import { Match } from "../../hall/match.js" */
/** @import { Page } from "../page.js" */

const PROMPT_REPLY_MS = 400;
const KEPT_OUT = ["watch_refused", "watch_unanswered", "private_match", "blocked", "asked_too_often"];

/**
 * Tells a spectator that the players are being asked, that they said no, or that the watching has been stopped.
 * @param {Page} page
 * @param {Match} match
 * @param {{until: AbortSignal, leave: () => void, retry: () => void}} watching `leave` stops following the match.
 */
export function showWatchNotices(page, match, { until, leave, retry }) {
  const { session } = page;
  /** @param {string} title @param {string} text @param {boolean} again */
  const showRefusal = (title, text, again) => {
    leave();
    const ask = again && button(t("watch.again"), retry);
    page.showNotice(title, h("p", {}, text), buttonGroup(ask, lobbyLink()));
  };
  match.refused.on((refusal) => {
    const again = Number(refusal.params.asks_left) > 0;
    if (KEPT_OUT.includes(refusal.reason))
      showRefusal(
        t(refusal.reason === "private_match" ? "watch.private" : "watch.refused"),
        refusalText(refusal),
        again,
      );
  }, until);
  session.events.on((event) => {
    if (event.t === "watch_ended" && event.match === match.id)
      showRefusal(t("watch.ended"), t("watch.ended_text"), Boolean(event.may_ask));
  }, until);

  // The hall does not say that it is asking. It shows in a `watch` that stays unanswered while a later `ping` is not.
  const check = () =>
    setTimeout(async () => {
      const waiting = () => !until.aborted && match.asking && session.online;
      if (!waiting() || !(await session.request({ t: "ping" }).catch((error) => !asRefusal(error)))) return;
      if (waiting())
        page.showNotice(t("watch.waiting"), h("p", { class: "pulse" }, t("watch.waiting_text")), lobbyLink());
    }, PROMPT_REPLY_MS);
  session.matches.resumed.on(check, until);
  check();
}

/**
 * Whether this is the person's own quick match, still short of an opponent.
 * @param {Match} match
 */
export function isSeeking({ info, state }) {
  return info.quick && info.seat !== null && state.status === "waiting";
}

/**
 * The card that takes the table's place for now, if any does.
 * @param {Match} match
 */
export function standInFor(match) {
  if (isSeeking(match)) return showSeeking;
  return match.info.seat === null && match.state.status === "waiting" ? showEmptyChair : null;
}

/** @param {Page} page @param {Match} match */
function showEmptyChair(page, { id, info }) {
  const problem = problemLine();
  async function join() {
    if (info.days && !(await offerAccount(page.session))) return;
    await attempt(page, problem, () => page.session.request({ t: "join", match: id }));
  }
  page.showNotice(
    t("status.waiting"),
    h("p", {}, h("strong", {}, termsText(info))),
    h("p", {}, t(info.open ? "watch.chair_open" : "watch.chair_reserved")),
    buttonGroup(
      info.open && button(t("join.action"), join, "primary"),
      h("a", { class: "button", href: "#/" }, t("lobby")),
    ),
    problem,
  );
}

/** @param {Page} page @param {Match} match */
function showSeeking(page, match) {
  const problem = problemLine();
  const cancel = () =>
    attempt(page, problem, async () => {
      await page.session.request({ t: "resign", match: match.id });
      go("/", { replace: true });
    });
  page.showNotice(
    t("seek.title"),
    h("p", { class: "pulse" }, h("strong", {}, termsText(match.info))),
    h("p", {}, t("seek.text")),
    buttonGroup(button(t("seek.cancel"), cancel), h("a", { class: "button", href: "#/" }, t("seek.wait"))),
    problem,
  );
}
