/** Each tournament's queue of results, which goes on sending after the arbiter leaves the tab. */
import { h } from "../../dom/build.js";
import { t } from "../../text/language.js";
import { tournamentsOf } from "../../tournaments/tournaments.js";
import { ResultQueue } from "./result-queue.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */

/** @type {WeakMap<Tournament, ResultQueue>} */
const queues = new WeakMap();

/** @param {Tournament} tournament */
export function queueOf(tournament) {
  const known = queues.get(tournament);
  if (known?.isOwn) return known;
  const queue = new ResultQueue(tournament);
  queues.set(tournament, queue);
  tournamentsOf(tournament.session).changed.on((changed) => changed === tournament && queue.resume());
  queue.resume();
  return queue;
}

/** Says that results wait for a connection, or were refused. @param {Tournament} tournament */
export function unsavedNotice(tournament) {
  const { waiting, refused } = queueOf(tournament);
  const lost = [...refused.keys()].filter((board) => !tournament.board(board)).length;
  const lines = [
    waiting.length > 0 && !tournament.session.online && t("desk.unsent", { count: waiting.length }),
    lost > 0 && tournament.undecided.length > 0 && t("desk.refused", { count: lost }),
  ].filter(Boolean);
  return lines.length > 0 && h("p", { class: "desk-notice", role: "alert" }, lines.join(" "));
}
