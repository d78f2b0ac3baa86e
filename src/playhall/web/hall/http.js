/** Every HTTP request of the browser. One that fails rejects with a `Refusal`: the hall's own, or else `offline`. */
import { download } from "../device/download.js";
import { asRefusal, Refusal } from "./protocol.js";

const RETRY_MS = 1500;

/** @typedef {{identity: {token: string} | null} | null} Sender A session, or null to send no token. */
/** @typedef {{method?: string, body?: BodyInit}} Options */

/** @param {Sender} sender @param {string} path @param {Options} [options] */
export async function request(sender, path, options) {
  const token = sender?.identity?.token;
  /** @type {HeadersInit} */
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(path, { ...options, headers }).catch(offline);
  if (response.ok) return response;
  const { reason, message, params } = await response.json().catch(offline);
  throw new Refusal({ reason, message, params: params ?? {} });
}

/** @param {Sender} sender @param {string} path @param {Options} [options] */
export async function fetchJson(sender, path, options) {
  const response = await request(sender, path, options);
  return response.json().catch(offline);
}

/** Each line's value as it arrives. @param {Sender} sender @param {string} path @param {Options} [options] */
export async function* fetchJsonLines(sender, path, options) {
  const { body } = await request(sender, path, options);
  const reader = (body ?? offline()).getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (;;) {
    const { done, value } = await reader.read().catch(offline);
    const lines = (done ? "\n" : decoder.decode(value, { stream: true })).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) if (line) yield JSON.parse(line);
    if (done) return;
  }
}

/** @param {Sender} sender @param {string} path */
export async function fetchBlob(sender, path) {
  const response = await request(sender, path);
  return response.blob().catch(offline);
}

/** Saves what a route gives as a file. @param {Sender} sender @param {string} path @param {string} name */
export async function fetchFile(sender, path, name) {
  download(await fetchBlob(sender, path), name);
}

/**
 * Asks for JSON again and again, until it comes or is no longer `wanted`. It waits as long as a refusal says to.
 * @param {string} path @param {Sender} [sender] @param {Options} [options]
 */
export async function fetchPatiently(path, sender = null, options = {}, wanted = () => true) {
  while (wanted()) {
    try {
      return await fetchJson(sender, path, options);
    } catch (error) {
      const askedMs = 1000 * Number(asRefusal(error).params.seconds ?? 0);
      await new Promise((resolve) => setTimeout(resolve, Math.max(RETRY_MS, askedMs)));
    }
  }
}

/** Whether the hall itself answers, even if only to refuse. A proxy's error page does not count. */
export function isReachable() {
  return fetchJson(null, "/api/hall").then(
    () => true,
    (refusal) => refusal.reason !== "offline",
  );
}

/** @returns {never} */
function offline() {
  throw new Refusal({ reason: "offline" });
}
