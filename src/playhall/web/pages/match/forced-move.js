/** @import { Match } from "../../hall/match.js" */
/** @import { Turn } from "../../hall/turn.js" */

/** @type {WeakSet<Turn>} */
const tried = new WeakSet();

/**
 * Plays the only legal move, if there is just one. Two tabs may both send it: the hall knows a move by its `n`.
 * A move that was refused is not tried again, and one that was taken back is left to the player. It waits while an
 * offer is open, which a move would decline. In a slow match, every move is left to the player.
 * @param {Match} match
 */
export function playForcedMove(match) {
  const { turn, canMove, state } = match;
  if (!turn || !canMove || state.legal?.length !== 1 || state.offers.length) return;
  if (match.days || turn.byTakeBack || tried.has(turn)) return;
  tried.add(turn);
  match.play(state.legal[0]);
}
