/** @import { Session } from "./session.js" */

/**
 * Gives each session its own of something, made when it is first asked for. It outlives the pages that show it.
 * @template Thing
 * @param {(session: Session) => Thing} make
 * @returns {(session: Session) => Thing}
 */
export function perSession(make) {
  /** @type {WeakMap<Session, Thing>} */
  const made = new WeakMap();
  return (session) => {
    const thing = made.get(session) ?? make(session);
    made.set(session, thing);
    return thing;
  };
}
