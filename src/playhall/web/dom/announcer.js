import { h } from "./build.js";

const LINES_KEPT = 6;

export const announcer = h("div", { class: "unseen", role: "log", "aria-live": "polite" });

/**
 * Has a screen reader say the text, after what it is already saying.
 * @param {string} text
 */
export function announce(text) {
  announcer.append(h("p", {}, text));
  if (announcer.childElementCount > LINES_KEPT) announcer.firstElementChild?.remove();
}

/** Wipes what was said, which may hold a name or a secret, before someone else has the device. */
export function forgetAnnouncements() {
  announcer.replaceChildren();
}
