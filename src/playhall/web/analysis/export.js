import { download } from "../device/download.js";
import { fetchJson, request } from "../hall/http.js";
/** @import { Session } from "../hall/session.js" */
/** @import { Replay } from "./replay.js" */
/** @import { GameRecord } from "./tree.js" */

/** @param {Session} session @param {Replay} replay @param {string} format */
export async function saveAnalysis(session, replay, format) {
  const { match, game } = replay.record;
  const archived = replay.isMatch ? await fetchJson(session, `/api/matches/${match}.json`) : null;
  const body = JSON.stringify(archived ? annotated(archived, replay.tree.toRecord()) : replay.tree.toRecord());
  const response = await request(session, `/api/records/write?format=${format}`, { method: "POST", body });
  download(await response.blob(), `playhall-${match || game}-analysis.${format}`);
}

/**
 * A match's record with the moves of an analysis of it. Play that goes on from its end becomes a variation of its last
 * move, so that the result stands. Another main line has no result.
 * @param {GameRecord & {match?: string}} archived @param {GameRecord} analysis
 */
export function annotated(archived, { moves, comment }) {
  const record = { ...archived, match: undefined, moves, comment };
  const count = archived.moves.length;
  const follows = archived.moves.every(({ move }, ply) => moves[ply]?.move === move);
  if (follows && moves.length === count) return record;
  if (!follows || !count) {
    const tags = Object.entries(archived.tags ?? {}).filter(([name]) => name.toLowerCase() !== "result");
    return { ...record, outcome: null, tags: Object.fromEntries(tags) };
  }
  const last = moves[count - 1];
  const onward = [{ seat: last.seat, move: last.move }, ...moves.slice(count)];
  return {
    ...record,
    moves: [...moves.slice(0, count - 1), { ...last, variations: [...(last.variations ?? []), onward] }],
  };
}
