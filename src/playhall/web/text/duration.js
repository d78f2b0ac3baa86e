/** Lengths of time, as a clock's face shows them. */
const TENTHS_BELOW_MS = 10_000;

/** Such as "4:05" or "1:04:05". @param {number} seconds */
export function lengthText(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/** A player's time, which never shows more than is left. @param {number} ms */
export function clockText(ms) {
  const whole = lengthText(Math.floor(ms / 1000));
  return ms < TENTHS_BELOW_MS ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}

/** A wait, which shows "0:00" only once it is over. @param {number} ms */
export function countdownText(ms) {
  return lengthText(Math.max(0, Math.ceil(ms / 1000)));
}
