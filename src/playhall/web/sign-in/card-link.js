/** The link in a card's QR code, whose code must stay out of the address bar, the Back button and the history page. */

const CARD_LINK = /#\/card\/(.+)/;

/** @type {string | null} */
let scanned = null;

/** Call it before anything else reads the address or listens for its changes. */
export function catchCardLinks() {
  addEventListener("hashchange", (event) => {
    // Hiding a code changes the address once more, which must not start the page again.
    if (CARD_LINK.test(event.oldURL)) event.stopImmediatePropagation();
    else hideCode();
  });
  hideCode();
}

function hideCode() {
  const link = CARD_LINK.exec(location.hash);
  if (!link) return;
  scanned = link[1];
  // A browser takes this for a redirect, and lists only where it leads. With `replaceState` it lists both addresses.
  location.replace("#/card");
}

/** The code that was scanned last. It is given only once. */
export function takeScannedCard() {
  const card = scanned;
  scanned = null;
  return card;
}
