import { socialOf } from "../social/state.js";

/**
 * How many things wait for the person: matches in which it is their turn, and challenges to answer.
 * @param {import("../hall/session.js").Session} session
 */
export function waitingCount(session) {
  const { open, stored } = socialOf(session).challenges;
  const challenges = [...open.values(), ...stored.values()].filter(({ outgoing }) => !outgoing);
  const turns = session.matches.mine().filter((match) => match.canMove && !match.info.real_time);
  return turns.length + challenges.length;
}
