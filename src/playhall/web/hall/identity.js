/**
 * Who this tab is. The device remembers one identity, which new tabs start from; each tab then keeps its own, so
 * that nothing done in another tab changes who it is after a reload.
 */
import { deviceStorage, tabStorage } from "../device/storage.js";

/** @typedef {{name: string, token: string}} Identity */

export function recallIdentity() {
  return checked(tabStorage.get("identity")) ?? deviceIdentity();
}

export function deviceIdentity() {
  return checked(deviceStorage.get("identity"));
}

/** @param {Identity | null} identity */
export function keepInTab(identity) {
  tabStorage.set("identity", identity);
}

/**
 * @param {Identity | null} identity
 * @param {Identity | null} replaced The device's identity changes only if it is this one, or missing.
 */
export function keepOnDevice(identity, replaced) {
  const shared = deviceIdentity();
  if (!shared || shared.token === replaced?.token) deviceStorage.set("identity", identity);
}

export function clearDevice() {
  deviceStorage.set("identity", null);
}

/** @param {any} stored @returns {Identity | null} */
function checked(stored) {
  return typeof stored?.token === "string" ? stored : null;
}
