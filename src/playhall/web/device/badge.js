/** A count on the tab's icon, and on the installed app's. */

const ICON = "/static/icon.svg";
const SIZE = 64;

let shown = -1;

/** @param {number} count Zero takes it away. */
export function showBadge(count) {
  if (count === shown) return;
  shown = count;
  // A browser may refuse the badge of an app that is not installed, or not allowed to notify.
  if ("setAppBadge" in navigator) navigator.setAppBadge(count).catch(() => {});
  if (!count) return setIcon(ICON);
  const image = new Image();
  image.onload = () => count === shown && setIcon(withCount(image, count));
  image.src = ICON;
}

/** @param {string} address */
function setIcon(address) {
  document.querySelector("link[rel=icon]")?.setAttribute("href", address);
}

/** @param {HTMLImageElement} image @param {number} count */
function withCount(image, count) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const radius = SIZE * 0.36;
  const centre = SIZE - radius;
  pen.drawImage(image, 0, 0, SIZE, SIZE);
  pen.fillStyle = "#fff";
  pen.arc(centre, centre, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.fillStyle = "#a81e1e";
  pen.font = `bold ${radius * 1.8}px sans-serif`;
  pen.textAlign = "center";
  pen.fillText(String(count), centre, centre + radius * 0.64, radius * 1.6);
  return canvas.toDataURL();
}
