/** What the facts about a hall mean for its owner. */
import { t } from "../../text/language.js";
import { momentText } from "../../text/moment.js";
/** @import { Key } from "../../text/language.js" */

/**
 * @typedef {object} Backups Dates are in milliseconds.
 * @property {"daily" | "off" | "postgresql"} schedule
 * @property {number | null} newest_at
 * @property {number | null} newest_bytes
 * @property {"no_room" | "failed" | null} problem
 */
/**
 * @typedef {object} Status
 * @property {string} version
 * @property {boolean} edges
 * @property {boolean} stalled
 * @property {{data_bytes: number, free_bytes: number | null} | null} space Null if the data is out of reach.
 * @property {Backups} backups
 * @property {"http" | "https" | "trusted_proxy" | "untrusted_proxy" | "silent_proxy"} way_in
 * @property {string} address The reader's, as the hall's limits see it.
 * @property {"ready" | "preparing" | "not_installed" | "off" | "failed"} level_6
 */
/**
 * @typedef {object} Facts
 * @property {Status} status
 * @property {Record<string, any>} settings
 * @property {{url: string, shared: boolean}} address The one for other people.
 * @property {string} origin The one at which the page was opened.
 */
/** @typedef {"backup" | "disk" | "https" | "proxy" | "level_6" | "version"} Topic */
/** @typedef {{topic: Topic, tone: "good" | "bad" | "note", text: string, command?: string}} Finding */

const SPARE_BYTES = 500e6;
const ONE_NETWORK = /^((10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|[^.:]+|.+\.local)$/;
const UNITS = ["kilobyte", "megabyte", "gigabyte", "terabyte"];

/** Those that need the owner come first. @param {Facts} facts @returns {Finding[]} */
export function findings(facts) {
  const all = [backup, disk, https, proxy, strongestLevel, version].flatMap((find) => find(facts) ?? []);
  return all.sort((one, other) => Number(other.tone === "bad") - Number(one.tone === "bad"));
}

/**
 * @param {Topic} topic @param {string} state @param {Finding["tone"]} tone
 * @param {Record<string, string>} [params] @param {string} [command]
 */
function finding(topic, state, tone, params, command) {
  return { topic, tone, text: t(/** @type {Key} */ (`health.${topic}.${state}`), params), command };
}

/** @param {Facts} facts */
function backup({ status: { backups, space } }) {
  if (!space) return null;
  const { schedule, newest_at, newest_bytes, problem } = backups;
  if (schedule === "postgresql") return finding("backup", schedule, "note");
  const tone = problem || schedule === "off" ? "bad" : newest_at ? "good" : "note";
  const advice = finding("backup", problem ?? schedule, tone);
  const newest = newest_at
    ? t("health.backup.newest", {
        when: momentText(new Date(newest_at).toISOString()),
        size: sizeText(newest_bytes ?? 0),
      })
    : t("health.backup.none");
  return { ...advice, text: `${newest} ${advice.text}` };
}

/** @param {Facts} facts */
function disk({ status: { space, stalled, backups } }) {
  if (stalled || !space) return finding("disk", backups.schedule === "postgresql" ? "refused" : "stalled", "bad");
  const sizes = { data: sizeText(space.data_bytes), free: sizeText(space.free_bytes ?? 0) };
  if (space.free_bytes === null) return finding("disk", "postgresql", "note", sizes);
  // A backup is one more copy of the data, and an upgrade may need another.
  const low = space.free_bytes < SPARE_BYTES + 2 * space.data_bytes;
  return finding("disk", low ? "low" : "enough", low ? "bad" : "good", sizes);
}

/** @param {Facts} facts */
function https({ address: { url, shared }, origin, status }) {
  if (url.startsWith("https:"))
    return finding("https", url === origin ? "on" : "elsewhere", url === origin ? "good" : "note", { url });
  if (!shared && !status.edges) return finding("https", "local", "note");
  return finding("https", "off", ONE_NETWORK.test(new URL(url).hostname) ? "note" : "bad");
}

/** @param {Facts} facts */
function proxy({ status: { way_in, address, edges }, origin }) {
  if (way_in === "trusted_proxy") return finding("proxy", "trusted", "good", { address });
  const option = `--trusted-proxies ${address}`;
  if (way_in === "untrusted_proxy")
    return finding("proxy", edges ? "untrusted_edges" : "untrusted", "bad", { address }, option);
  // If the page came by https and the hall was asked by http, something stands between them.
  const silent = way_in === "silent_proxy" || (way_in === "http" && origin.startsWith("https:"));
  return silent ? finding("proxy", "silent", "bad", { address }, option) : null;
}

/** @param {Facts} facts */
function strongestLevel({ status: { level_6 } }) {
  return finding("level_6", level_6, level_6 === "ready" ? "good" : level_6 === "failed" ? "bad" : "note");
}

/** @param {Facts} facts */
function version({ status }) {
  return finding("version", "running", "note", { version: status.version });
}

/** @param {number} bytes */
function sizeText(bytes) {
  const step = Math.min(UNITS.length, Math.max(1, Math.floor(Math.log10(bytes) / 3)));
  const format = { style: /** @type {const} */ ("unit"), unit: UNITS[step - 1], maximumSignificantDigits: 3 };
  return (bytes / 1000 ** step).toLocaleString(document.documentElement.lang || undefined, format);
}
