import { boardFor } from "../../boards/registry.js";
import { fetchJson } from "../../hall/http.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
/** @import { Tournament } from "../../tournaments/tournament.js" */

/** @type {Map<string, {board?: unknown}>} A view of each game's opening, which tells its board and its colours. */
const views = new Map();

/** Settles once `sideNames` knows the game's own, or cannot. @param {Tournament} tournament */
export async function loadSides({ session, state: { game, terms } }) {
  if (views.has(game)) return;
  const request = { method: "POST", body: JSON.stringify({ options: terms.options }) };
  await fetchJson(session, `/api/games/${encodeURIComponent(game)}/explore`, request).then(
    ({ frame }) => views.set(game, frame.view),
    asRefusal,
  );
}

/** What the game calls its two seats, such as White and Black. @param {Tournament} tournament */
export function sideNames({ state }) {
  const view = views.get(state.game);
  const board = view && boardFor(view);
  return [t("desk.first_seat"), t("desk.second_seat")].map((plain, seat) => board?.sideName(view, seat) || plain);
}
