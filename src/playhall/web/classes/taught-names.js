import { asRefusal } from "../hall/protocol.js";

/**
 * Lets a teacher see their pupils' real names on pages that follow no class, such as a match or a tournament.
 * The hall sends names only to a class's followers, so each class is followed for a moment.
 * @param {import("../hall/session.js").Session} session
 */
export function learnTaughtNames(session) {
  /** @type {string | undefined} The sign-in for which that has been done. */
  let learned;
  const onClassPage = () => location.hash.startsWith("#/class/");

  async function learn() {
    if (!session.online || !session.me?.teacher || onClassPage() || learned === session.identity?.token) return;
    learned = session.identity?.token;
    /** @type {{class: string}[]} */
    const classes = (await session.request({ t: "classes" })).classes;
    if (!classes.length || onClassPage()) return;
    const following = classes.map((each) => session.request({ t: "follow_class", class: each.class }));
    await Promise.all([...following, session.request({ t: "unfollow_class" })]);
  }

  session.changed.on(() => learn().catch(asRefusal));
}
