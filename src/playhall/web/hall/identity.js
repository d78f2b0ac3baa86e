/**
 * Who this tab is. The device remembers one identity, which new tabs start from; each tab then keeps its own, so
 * that nothing done in another tab changes who it is after a reload.
 */
import { deviceStorage, tabStorage } from "../device/storage.js";

/** @typedef {{name: string, token: string}} Identity */

/** @returns {Identity | null} */
export function recallIdentity() {
  const stored = tabStorage.get("identity") ?? deviceStorage.get("identity");
  return typeof stored?.token === "string" ? stored : null;
}

/**
 * @param {Identity | null} identity
 * @param {Identity | null} replaced The device's identity changes only if it is this one, or missing.
 */
export function keepIdentity(identity, replaced) {
  tabStorage.set("identity", identity);
  const shared = deviceStorage.get("identity");
  if (!shared?.token || shared.token === replaced?.token) deviceStorage.set("identity", identity);
}
