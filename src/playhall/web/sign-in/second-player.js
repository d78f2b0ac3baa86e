import { h } from "../dom/build.js";
import { t } from "../text/language.js";
import { nameForm } from "./name-form.js";

/**
 * The offer made to someone who opens their own invitation: to be another person in this tab.
 * @param {import("../hall/session.js").Session} session
 * @param {() => Promise<unknown>} join
 * @param {() => void} cancel
 */
export function secondPlayerOffer(session, join, cancel) {
  const host = session.identity;
  /** @param {string} name */
  async function submit(name) {
    const alreadySwitched = session.identity?.token !== host?.token && session.identity?.name === name;
    if (!alreadySwitched) await session.signIn(name, { tabOnly: true });
    await join();
  }
  return [
    h("p", {}, t("second.text", { name: session.name })),
    nameForm({ label: t("second.label"), action: t("second.action"), submit, cancel }),
  ];
}
