/** The link in a card's QR code, whose code must stay out of the address bar and the Back button's reach. */

/** @type {string | null} */
let scanned = null;

/** Call it before anything else reads the address. */
export function catchCardLinks() {
  const hideCode = () => {
    const link = /^#\/card\/(.+)/.exec(location.hash);
    if (!link) return;
    scanned = link[1];
    history.replaceState(null, "", "#/card");
  };
  addEventListener("hashchange", hideCode);
  hideCode();
}

/** The code that was scanned last. It is given only once. */
export function takeScannedCard() {
  const card = scanned;
  scanned = null;
  return card;
}
