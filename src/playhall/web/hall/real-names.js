/** Pupils' real names. The hall sends them only in `class` events, and has a label in their place everywhere else. */
/** @import { Session } from "./session.js" */

/** @type {Map<Session, Map<number, Map<number, string>>>} By who was told them, then by class, then by pupil. */
const known = new Map();

/** The name to show for someone: a pupil's real one, if the reader may know it. @param {{id: number, name: string}} user */
export function shownName({ id, name }) {
  for (const classes of known.values()) for (const pupils of classes.values()) name = pupils.get(id) ?? name;
  return name;
}

/**
 * Learns the names of every class that the session hears of, and forgets them when its person leaves.
 * @param {Session} session
 */
export function learnRealNames(session) {
  let reader = session.me?.user.id;
  session.changed.on(() => {
    if (reader !== session.me?.user.id) known.delete(session);
    reader = session.me?.user.id;
  });
  session.events.on((event) => {
    if (event.t !== "class") return;
    /** @type {{user: {id: number}, name: string}[]} */
    const pupils = event.pupils;
    const names = new Map(pupils.map(({ user, name }) => [user.id, name]));
    known.set(session, (known.get(session) ?? new Map()).set(event.class, names));
    session.changed.emit();
  });
}
