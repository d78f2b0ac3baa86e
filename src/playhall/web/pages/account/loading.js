import { asRefusal } from "../../hall/protocol.js";
import { refusalText } from "../../text/wording.js";

/**
 * Runs `load`, and words a refusal in `problem`. If the hall was out of reach, it runs again when the hall is back.
 * @param {import("../../hall/session.js").Session} session
 * @param {AbortSignal} until
 * @param {HTMLElement} problem
 * @param {() => Promise<unknown>} load
 */
export async function loadWhenOnline(session, until, problem, load) {
  try {
    await load();
    problem.textContent = "";
  } catch (error) {
    problem.textContent = refusalText(asRefusal(error));
    if (session.online || until.aborted) return;
    const waiting = new AbortController();
    until.addEventListener("abort", () => waiting.abort());
    session.changed.on(() => {
      if (!session.online) return;
      waiting.abort();
      loadWhenOnline(session, until, problem, load);
    }, waiting.signal);
  }
}
