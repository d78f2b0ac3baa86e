import { asRefusal } from "../hall/protocol.js";
import { t } from "../text/language.js";

const NAME_TRIES = 8;

/** Signs in under a made-up name. @param {import("../hall/session.js").Session} session */
export async function signInAsGuest(session) {
  for (let tries = 1; ; tries++) {
    try {
      return await session.signIn(t("name.guest", { number: String(1000 + Math.floor(Math.random() * 9000)) }));
    } catch (error) {
      if (asRefusal(error).reason !== "name_taken" || tries === NAME_TRIES) throw error;
    }
  }
}
