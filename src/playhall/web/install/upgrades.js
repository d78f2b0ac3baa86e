/** A page can stay open for weeks on a home screen, so it loads itself again when the hall has a new client. */
import { tabStorage } from "../device/storage.js";
import { fetchJson } from "../hall/http.js";
/** @import { Session } from "../hall/session.js" */

/** `server/http/static.py` fills it in. */
const VERSION = "$CLIENT_VERSION";
const CHECK_EVERY_MS = 3_600_000;
const WAIT_MS = 1000;

/** @param {Session} session */
export function followUpgrades(session) {
  let waiting = 0;

  async function check() {
    const { version } = await fetchJson(null, "/version.json").catch(() => ({ version: VERSION }));
    // While edges are upgraded one by one, a reload may bring the same client back. It is tried once from each.
    const step = `${VERSION} ${version}`;
    if (version === VERSION || tabStorage.get("upgrade") === step) return;
    clearInterval(waiting);
    waiting = setInterval(() => {
      if (isBusy(session)) return;
      clearInterval(waiting);
      tabStorage.set("upgrade", step);
      location.reload();
    }, WAIT_MS);
  }

  // A restored tab may run the browser's old copy. Someone who is signed in is checked at each `hello`.
  if (!session.identity) check();
  session.matches.resumed.on(check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(check, CHECK_EVERY_MS);
}

/** Whether a reload would cost time on a clock, or lose what is being entered. @param {Session} session */
function isBusy(session) {
  const { activeElement: focused } = document;
  const typing = focused?.matches("textarea, input[type=text], input[type=password], input:not([type])");
  return Boolean(
    session.matches.current?.state.status === "playing" ||
    document.querySelector("dialog[open]") ||
    (typing && /** @type {HTMLInputElement} */ (focused).value),
  );
}
