/** The page's side of `service-worker.js`. */
import { go } from "../device/address.js";
import { languageChanged } from "../text/language.js";

/** Browsers have service workers only over https, and on the hall's own computer. */
export function startServiceWorker() {
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  // A browser that refuses, as some do in private windows, loses only what the worker adds.
  const register = () => serviceWorker.register(`/service-worker.${document.documentElement.lang}.js`).catch(() => {});
  serviceWorker.onmessage = ({ data }) => go(data.path);
  languageChanged.on(register);
  register();
}
