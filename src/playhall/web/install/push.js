/** This browser's subscription to Web Push. It belongs to the sign-in that asked for it. */
/* eslint-disable compat/compat -- An iPhone that lacks `Notification` lacks `PushManager` too, which is checked first. */
import { deviceStorage } from "../device/storage.js";
import { firstIdentity } from "../hall/identity.js";
import { Refusal } from "../hall/protocol.js";
import { languageChanged } from "../text/language.js";
/** @import { Identity } from "../hall/identity.js" */
/** @import { Session } from "../hall/session.js" */

/** Enough of a token to tell sign-ins apart, and too little to use. @param {Identity | null} identity */
const markOf = (identity) => identity?.token.slice(0, 8);

/** Why push cannot be offered here, or null if it can. @param {Session} session */
export function pushObstacle(session) {
  if (!isSecureContext) return "needs_https";
  if (!session.hall.push_key) return "off";
  if (!("PushManager" in window && "serviceWorker" in navigator)) return "unsupported";
  if (session.identity?.token !== firstIdentity.onDevice()?.token) return "second_player";
  return Notification.permission === "denied" ? "blocked" : null;
}

/** @param {Session} session */
export function isPushOn(session) {
  const asked = deviceStorage.get("push") === markOf(session.identity);
  return asked && !pushObstacle(session) && Notification.permission === "granted";
}

/** To be called from a click, as browsers ask for permission only then. @param {Session} session */
export async function turnPushOn(session) {
  if ((await Notification.requestPermission()) !== "granted") throw new Refusal({ reason: "push_not_allowed" });
  await subscribe(session);
  deviceStorage.set("push", markOf(session.identity));
}

/** @param {Session} session */
export async function turnPushOff(session) {
  const subscription = await (await pushManager()).getSubscription();
  if (subscription) await session.request({ t: "push_unsubscribe", endpoint: subscription.endpoint });
  await forget();
}

/**
 * Renews the subscription at each visit, since a browser may change it. It ends it after a sign-out, even one that the
 * hall could not be told of.
 * @param {Session} session
 */
export function keepPushCurrent(session) {
  /** @type {string | null} */
  let renewedFor = null;

  function update() {
    const owner = deviceStorage.get("push");
    if (owner && owner !== markOf(firstIdentity.onDevice())) forget().catch(() => {});
    const terms = session.online && isPushOn(session) ? session.hall.push_key + document.documentElement.lang : null;
    if (terms && terms !== renewedFor) subscribe(session).catch(() => {});
    renewedFor = terms;
  }

  session.changed.on(update);
  languageChanged.on(update);
}

/** @param {Session} session */
async function subscribe(session) {
  const subscription = await browserSubscription(session.hall.push_key ?? "").catch(() => {
    throw new Refusal({ reason: "push_failed" });
  });
  const { endpoint, keys } = subscription.toJSON();
  const language = document.documentElement.lang;
  await session.request({ t: "push_subscribe", endpoint, ...keys, language, hall_host: location.hostname });
}

/** One that was made for another key, as when a new hall has taken this address, gives way. @param {string} key */
async function browserSubscription(key) {
  const manager = await pushManager();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  return manager.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    await (await manager.getSubscription())?.unsubscribe();
    return manager.subscribe(options);
  });
}

async function forget() {
  deviceStorage.set("push", null);
  await (await (await pushManager()).getSubscription())?.unsubscribe();
}

async function pushManager() {
  return (await navigator.serviceWorker.ready).pushManager;
}
