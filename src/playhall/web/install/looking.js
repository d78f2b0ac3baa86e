/** Tells a hall that sends pushes when the person is looking at it, and so needs none. */

/** The hall believes it for twice as long. */
const REPEAT_MS = 60_000;

/** @param {import("../hall/session.js").Session} session */
export function reportLooking(session) {
  /** @type {number | null} When the hall was last told that they are. Null if it does not think so. */
  let toldAt = null;

  /** @param {boolean} looking */
  function report(looking) {
    const known = looking ? toldAt !== null && Date.now() - toldAt < REPEAT_MS : toldAt === null;
    if (known || !session.online || !session.hall.push_key) return;
    toldAt = looking ? Date.now() : null;
    session.request({ t: "looking", looking }).catch(() => {});
  }

  const update = () => report(!document.hidden && document.hasFocus());
  for (const type of ["focus", "blur", "visibilitychange", "pointerdown", "pointermove", "keydown"]) {
    addEventListener(type, update);
  }
  session.matches.resumed.on(() => {
    toldAt = null;
    update();
  });
}
