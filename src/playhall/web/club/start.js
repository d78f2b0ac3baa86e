import { go } from "../shell/address.js";
import { clubOf } from "./club.js";
import { Tray } from "./tray.js";

/**
 * Starts listening for what may come on any page: challenges, requests to watch, and chat.
 * @param {import("../hall/session.js").Session} session
 */
export function startClub(session) {
  clubOf(session).challenges.accepted.on((match) => go(`/match/${match}`));
  document.body.prepend(new Tray(session));
}
