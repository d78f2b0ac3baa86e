/** The ways to a `Replay`: a match of the archive, or any record. */
import { boardFor } from "../boards/registry.js";
import { explore, fetchReplay } from "../hall/archive.js";
import { fetchJson } from "../hall/http.js";
import { Replay } from "./replay.js";
import { t } from "../text/language.js";
/** @import { Session } from "../hall/session.js" */
/** @import { GameRecord } from "./tree.js" */

/** An imported record comes with its own variations, marks and comments. @param {Session} session @param {string} id */
export async function openMatch(session, id) {
  const part = await fetchReplay(session, id);
  const { record, frames } = part;
  const annotated = record.imported && frames[0].position !== null && frames.some(({ comment }) => comment);
  /** @type {GameRecord | null} */
  const whole = annotated ? await fetchJson(session, `/api/matches/${id}.json`) : null;
  const hasNotes = whole?.comment || whole?.moves.some((m) => m.marks || m.before || m.comment || m.variations);
  const replay = new Replay(session, part, hasNotes ? whole : null);
  await replay.reopenEnd();
  return replay;
}

/**
 * A record that is no match of the archive, such as a position or a study's chapter, shown at `path` or as near to it
 * as the record goes. Its moves must be written as the hall writes them. Rejects with a `Refusal`.
 * @param {Session} session @param {GameRecord} source @param {string[]} path
 */
export async function openRecord(session, source, path = []) {
  const { game, position = null, options = {}, seed = 0 } = source;
  const named = source.players?.length ? source.players : [null, null];
  const setup = { game, position, options, seed: seed ?? 0 };
  const { frame, outcome } = await explore(session, { ...setup, players: named }, []);
  const board = boardFor(frame.view);
  const players = named.map((player, seat) => {
    const name = player?.name ?? (board.sideName(frame.view, seat) || t("analysis.seat", { number: seat + 1 }));
    return /** @type {import("../hall/protocol.js").Player} */ ({ id: 0, name });
  });
  const unplayed = { match: "", moves: [], clock: null, rated: false, ended_at: "", imported: false, played_on: null };
  const record = { ...setup, ...unplayed, players, outcome };
  const replay = new Replay(session, { record, total: 1, frames: [frame] }, source);
  await replay.show(replay.tree.nearest(path));
  return replay;
}

/** The address of the analysis board, from the `#` on. @param {string} game @param {string | null} [position] @param {string[]} [moves] */
export function analysisAddress(game, position = null, moves = []) {
  const query = new URLSearchParams({ ...(position && { position }), ...(moves.length && { moves: moves.join(",") }) });
  const text = String(query).replaceAll("%2C", ",").replaceAll("%3A", ":");
  return `#/analysis/${game}${text && `?${text}`}`;
}
