import { deviceStorage, tabStorage } from "../device/storage.js";

/** @typedef {{name: string, token: string}} Identity */

/**
 * Who one of this tab's players is. The device remembers an identity, which new tabs start from; each tab then keeps
 * its own, so that nothing done in another tab changes who it is after a reload.
 */
export class KeptIdentity {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  recall() {
    return checked(tabStorage.get(this.key)) ?? this.onDevice();
  }

  onDevice() {
    return checked(deviceStorage.get(this.key));
  }

  /** @param {Identity | null} identity */
  keepInTab(identity) {
    tabStorage.set(this.key, identity);
  }

  /**
   * @param {Identity | null} identity
   * @param {Identity | null} replaced The device's identity changes only if it is this one, or missing.
   */
  keepOnDevice(identity, replaced) {
    const shared = this.onDevice();
    if (!shared || shared.token === replaced?.token) deviceStorage.set(this.key, identity);
  }

  clearDevice() {
    deviceStorage.set(this.key, null);
  }
}

export const firstIdentity = new KeptIdentity("identity");
export const secondIdentity = new KeptIdentity("second");

/** @param {any} stored @returns {Identity | null} */
function checked(stored) {
  return typeof stored?.token === "string" ? stored : null;
}
