import { h } from "../dom/build.js";
import { button, formButtons } from "../dom/buttons.js";
import { openDialog } from "../dom/dialog.js";
import { problemLine } from "../dom/lines.js";
import { attempt } from "../forms/attempt.js";
import { shownName } from "../hall/real-names.js";
import { RatedChoice } from "../ratings/choice.js";
import { inDisplayOrder } from "../setup/families.js";
import { Setup } from "../setup/setup.js";
import { offerAccount } from "../sign-in/account-offer.js";
import { t } from "../text/language.js";
import { naming } from "./phrases.js";
import { SpectatorChoice } from "./spectator-choice.js";
import { socialOf } from "./state.js";
/** @import { Person, Playable, User } from "../hall/protocol.js" */
/** @import { Session } from "../hall/session.js" */
/** @import { Terms } from "./messages.js" */

/** @typedef {Pick<Person, "user" | "online" | "playing" | "plays">} Challenged */

/** @param {Playable[] | null} [plays] What someone's client can play, if not everything. */
function takesChallenges(plays) {
  return !plays || plays.some(({ challenges }) => challenges);
}

/**
 * Whether someone can be challenged at all. A slow match can be offered to them while they are away or busy.
 * @param {Challenged} person
 */
export function canBeChallenged({ online, playing, plays }) {
  return !plays || (online && !playing && takesChallenges(plays));
}

/** @param {Session} session @param {User} user @param {Omit<Terms, "clock">} settings */
export async function sendChallenge(session, user, settings) {
  const { challenges, notes } = socialOf(session);
  await challenges.send(user.id, { ...settings, seats: undefined });
  if (settings.days) notes.add(`challenged ${user.id}`, () => naming("challenge.stored", user));
}

/** @param {Session} session @param {Challenged} person */
export function askToChallenge(session, { user, online, playing, plays }) {
  const send = (/** @type {Omit<Terms, "clock">} */ settings) => sendChallenge(session, user, settings);
  const only = plays?.filter(({ challenges }) => challenges);
  const live = online && !playing;
  const title = t("challenge.title", { name: shownName(user) });
  const dialog = askForSettings(session, "challenge", title, t("challenge.send"), send, only, live);
  const remark = only ? t("challenge.limited") : !live && t(online ? "challenge.busy" : "challenge.offline");
  if (remark) dialog.querySelector("form")?.prepend(h("p", { class: "quiet" }, remark));
  dialog.classList.add("for-two");
  dialog.querySelector("h2")?.replaceChildren(...naming("challenge.title", user));
}

/** @param {Session} session */
export function askToOpenTable(session) {
  const open = (/** @type {object} */ settings) => session.request({ t: "create", ...settings, open: true });
  askForSettings(session, "table", t("tables.open"), t("tables.confirm"), open);
}

/**
 * @param {Session} session @param {"challenge" | "table"} kind @param {string} title @param {string} action
 * @param {(settings: Omit<Terms, "clock">) => Promise<unknown>} send @param {Playable[]} [only]
 * @param {boolean} live Whether a live match is on offer, and not only a slow one.
 */
function askForSettings(session, kind, title, action, send, only, live = true) {
  if (!inDisplayOrder().some((game) => live || game.slow)) return explainNoGames(title);
  const changed = () => {
    problem.textContent = "";
    stakes.offer(setup.seats);
  };
  const setup = new Setup(changed, only, kind, { live, slow: !only });
  const stakes = new RatedChoice(session);
  stakes.offer(setup.seats);
  const spectators = new SpectatorChoice(session);
  const problem = problemLine();
  const form = h(
    "form",
    { class: "stack", novalidate: true },
    setup.element,
    stakes,
    spectators,
    problem,
    formButtons(h("button", { class: "button primary" }, action), () => dialog.close()),
  );
  form.onsubmit = async () => {
    const settings = setup.settings();
    if (!settings || (settings.days && !(await offerAccount(session)))) return;
    await attempt(form, problem, async () => {
      const fields = { ...setup.extraSeats.seating(), spectators: spectators.rule, rated: stakes.rated };
      await send({ ...settings, ...fields });
      dialog.close();
    });
  };
  const dialog = openDialog(title, form);
  dialog.classList.add("match-dialog");
  form.querySelector(/** @type {"input"} */ ("input:checked"))?.focus();
  return dialog;
}

/** @param {string} title */
function explainNoGames(title) {
  const dialog = openDialog(
    title,
    h("p", {}, t("home.no_games")),
    button(t("cancel"), () => dialog.close()),
  );
  return dialog;
}
