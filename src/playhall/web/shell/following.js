/** What changes the page without a click, for pupils and for two who share the device. */
import { go, showAgain } from "../device/address.js";
import { announce } from "../dom/announcer.js";
import { setAttributes } from "../dom/build.js";
import { offerGames } from "../hall/directory.js";
import { pauseCover } from "../pages/match/pause-cover.js";
import { t } from "../text/language.js";
/** @import { DevicePlayers } from "../hall/device-players.js" */

/** Takes a pupil or a second player to each match of theirs that begins. @param {DevicePlayers} players */
export function followToBoards(players) {
  for (const session of [players.first, players.second]) {
    /** @type {string | null} */
    let shown = null;
    session.matches.changed.on(() => {
      const match = session.matches.current;
      if (!session.identity) shown = null;
      if (match?.state.status !== "playing" || match.id === shown) return;
      shown = match.id;
      if (!session.me?.pupil_of && (session === players.first || match.state.ply > 0)) return;
      const others = players.otherThan(session).matches.current;
      const busy = others && location.hash === `#/match/${others.id}`;
      if (!busy && location.hash !== "#/card") go(`/match/${match.id}`);
    });
  }
  players.left.on(showAgain);
}

/** Keeps to the games that the first player's teacher has chosen. @param {DevicePlayers} players */
export function followClassGames({ first }) {
  first.changed.on(() => first.me?.pupil_of || offerGames(null));
  first.events.on((event) => event.t === "class" && event.class === first.me?.pupil_of && offerGames(event.games));
}

/**
 * Covers whatever page a pupil is on while their class is paused. A board that is paused has a cover of its own.
 * @param {DevicePlayers} players @param {HTMLElement} main
 */
export function followPauses(players, main) {
  /** @type {Set<import("../hall/session.js").Session>} */
  const paused = new Set();
  /** @type {HTMLElement | null} */
  let cover = null;

  function render() {
    for (const session of paused) if (!session.online || !session.me?.pupil_of) paused.delete(session);
    const atPausedBoard = players.present.some(
      ({ matches: { current } }) => current?.state.paused && location.hash === `#/match/${current.id}`,
    );
    const wanted = paused.size > 0 && !atPausedBoard;
    if (wanted === (cover !== null)) return;
    cover?.remove();
    cover = wanted ? pauseCover() : null;
    setAttributes(main, { hidden: wanted });
    if (!cover) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    main.after(cover);
    announce(t("paused.title"));
  }

  for (const session of [players.first, players.second]) {
    session.events.on((event) => {
      if (event.t !== "class_paused") return;
      if (event.paused) paused.add(session);
      else paused.delete(session);
      render();
    });
  }
  players.changed.on(render);
  addEventListener("hashchange", render);
}
