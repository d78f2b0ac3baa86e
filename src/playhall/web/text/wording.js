/** Words for what the hall sends as codes. */
import { writtenMove, writtenPosition } from "./notation.js";
import { games } from "../hall/directory.js";
import { shownName } from "../hall/real-names.js";
import { lookUp, t } from "./language.js";
/** @import { KeyedText, MatchEvent, Outcome, Player, Refusal, TimeControl } from "../hall/protocol.js" */

/** @param {string} id */
export function gameName(id) {
  return lookUp(`game.${id}`) ?? (games.find((game) => game.id === id)?.name || id);
}

/** A player's name in running text, where a bot's mark is part of it. @param {Player | null} player */
export function playerName(player) {
  return player?.bot ? t("bot.named", { name: player.name }) : bareName(player);
}

/** @param {Player | null} player */
export function bareName(player) {
  if (!player) return t("player.empty");
  if (player.id === 0 && player.name === "?") return t("archive.unknown_player");
  return player.level ? t("player.computer", { level: player.level }) : shownName(player);
}

/** @param {TimeControl | null} clock @param {number | null} [days] What a slow match has in place of a clock. */
export function timeControlText(clock, days) {
  if (days) return t("clock.days", { count: days });
  if (!clock) return t("clock.none");
  return t("clock.control", { minutes: Math.round(clock.base / 0.6) / 100, seconds: clock.increment });
}

/** @param {Refusal} refusal */
export function refusalText({ reason, params, message }) {
  return lookUp(`error.${reason}`, params) ?? (message || t("error.unknown"));
}

/** @param {KeyedText} text @returns {string} */
export function messageText({ key, params }) {
  const values = Object.entries(params).map(([name, each]) => [
    name,
    each instanceof Object ? messageText(each) : each,
  ]);
  return lookUp(key, Object.fromEntries(values)) ?? key;
}

/** @param {Outcome} outcome @param {Pick<MatchEvent, "seat" | "players">} match */
export function outcomeText({ winners, reason }, { seat, players }) {
  const names = (/** @type {boolean} */ won) =>
    players.flatMap((player, index) => (winners.includes(index) === won ? [playerName(player)] : [])).join(", ");
  // Among more than two, the reason is only that of the last to go.
  const cause = players.length > 2 && ["resignation", "time", "left"].includes(reason) ? "others_out" : reason;
  const detail = lookUp(`outcome.${cause}`, { winner: names(true), loser: names(false) }) ?? t("outcome.unknown");
  if (!winners.length) return { headline: lookUp(`result.${reason}`) ?? t("result.draw"), detail };
  if (seat !== null && winners.includes(seat)) return { headline: t("result.you_won"), detail };
  return { headline: t("result.winner", { name: names(true), count: winners.length }), detail };
}

/** A move as people write it. @param {string} game @param {string | null} move Null if it is hidden. */
export function moveText(game, move) {
  if (move === null) return t("moves.hidden");
  const notation = games.find(({ id }) => id === game);
  return notation?.labels ? writtenMove(notation, move) : move;
}

/** A position as people write it. @param {string} game @param {string} position */
export function positionText(game, position) {
  const notation = games.find(({ id }) => id === game);
  return notation?.labels ? writtenPosition(notation, position) : position;
}
