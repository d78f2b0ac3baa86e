/** Who keeps a match waiting, and when that ends. `wording/waiting.py` follows the same rules. */
import { countdownText } from "../../text/duration.js";
import { t } from "../../text/language.js";
import { playerName } from "../../text/wording.js";
/** @import { Match } from "../../hall/match.js" */

/**
 * @typedef {object} Waiting
 * @property {string} text
 * @property {string} spoken The same for a screen reader: it stays as it is while the seconds pass.
 * @property {number} [claimIn] The milliseconds until the reader can claim the win, if they will be able to.
 */

const CAUSES = /** @type {const} */ (["away", "idle"]);
const NEAR_DEADLINE_MS = 300_000;

/**
 * The most pressing wait, or null while there is nothing to say.
 * @param {Match} match
 * @returns {Waiting | null}
 */
export function waiting(match) {
  if (match.days) return null;
  const { seat } = match.info;
  if (seat === null || match.state.out.includes(seat) || match.state.status !== "playing") return deadline(match);
  const opponent = awaitedOpponent(match);
  return opponent?.claimIn === 0 ? opponent : (callBack(match, seat) ?? opponent ?? deadline(match));
}

/** @param {Match} match @param {number} seat @returns {Waiting | null} */
function callBack(match, seat) {
  const left = match.idleLeft(seat);
  if (left === null) return null;
  const text = left ? t("idle.own", { time: countdownText(left) }) : t("idle.own_late");
  return { text, spoken: left ? t("idle.called") : text };
}

/** @param {Match} match @returns {Waiting | null} */
function awaitedOpponent(match) {
  const { info, state } = match;
  const waits = info.players.flatMap((player, seat) =>
    CAUSES.flatMap((cause) => {
      const left = cause === "away" ? match.graceLeft(seat) : match.idleLeft(seat);
      return left === null || seat === info.seat ? [] : [{ cause, left, name: playerName(player) }];
    }),
  );
  if (!waits.length) return null;
  const { cause, left, name } = waits.sort((a, b) => a.left - b.left)[0];
  const spoken = t(`say.${cause}`, { name });
  if (state.abortable) return deadline(match) ?? { text: t(`${cause}.abortable`, { name }), spoken };
  const params = { name, count: Math.ceil(left / 1000), time: countdownText(left) };
  const text = t(left ? `${cause}.counting` : `${cause}.claimable`, params);
  return { text, spoken: left ? spoken : text, claimIn: left };
}

/** @param {Match} match @returns {Waiting | null} */
function deadline({ state, age }) {
  if (!state.deadline) return null;
  const left = Math.max(0, state.deadline.left - age.elapsed);
  if (left > NEAR_DEADLINE_MS) return null;
  return { text: t(`deadline.${state.deadline.reason}`, { time: countdownText(left) }), spoken: t("say.deadline") };
}
