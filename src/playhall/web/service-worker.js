/**
 * Shows pushes, and a plain page when the hall cannot be reached. It keeps no copy of the client, so it can never
 * serve one that an upgrade has outdated. `server/http/installing.py` fills in the two constants.
 */
const UNREACHABLE_PAGE = "$PAGE";
const UNREACHABLE_POLICY = "$POLICY";
/** What a proxy answers while the hall behind it is down. */
const PROXY_FAILURES = [502, 503, 504];

/** @type {any} TypeScript cannot check a worker's globals together with a page's. */
const worker = self;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.mode === "navigate" && new URL(request.url).pathname === "/") event.respondWith(load(request));
});

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, lang, tag, path } = event.data.json();
  const options = { body, lang, tag, renotify: true, data: path, icon: "/static/icons/icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});

/** Going back, or restoring a tab, would otherwise take the browser's own copy unchecked. @param {Request} request */
async function load(request) {
  const response = await fetch(request, { cache: "no-cache" }).catch(() => null);
  if (response && !PROXY_FAILURES.includes(response.status)) return response;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": UNREACHABLE_POLICY };
  return new Response(UNREACHABLE_PAGE, { headers });
}

/** In a window of the hall's if one is open. @param {string} path */
async function openPage(path) {
  const [page] = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (!page) return worker.clients.openWindow(`/#${path}`);
  page.postMessage({ path });
  return page.focus();
}
