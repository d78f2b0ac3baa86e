import { h, setAttributes, setText } from "../../dom/build.js";
import { patch } from "../../dom/patch.js";
import { lowTimeMs } from "../../hall/low-time.js";
import { seatMarks } from "../../ratings/marks.js";
import { marked } from "../../social/phrases.js";
import { slowClockWords } from "../../text/due.js";
import { clockText } from "../../text/duration.js";
import { t } from "../../text/language.js";
import { bareName } from "../../text/wording.js";
import { signalBars } from "./signal-bars.js";
/** @import { Match } from "../../hall/match.js" */

/** @typedef {{text: string, running: boolean, low: boolean}} ClockFace */

const SLOW_LOW_TIME_MS = 6 * 3_600_000;

/**
 * One seat's name, connection, score and clock.
 * @param {Match} match
 * @param {number} seat
 * @param {import("../../boards/board.js").Board} board
 */
export function playerBar(match, seat, board) {
  const token = h("span", { class: "token", "data-board": board.localName });
  const nameplate = h("div", { class: "nameplate" });
  const detail = h("span", { class: "detail" });
  const clock = h("span", { class: match.days ? "clock in-words" : "clock", role: "timer" });
  const element = h("div", { class: "player" }, token, h("div", {}, nameplate, detail), clock);

  token.append(board.token(match.state.view, seat));

  function render() {
    const { info, state } = match;
    const details = [
      board.standing(state.view, seat),
      state.outcome?.winners.includes(seat) && t("player.winner"),
      state.status === "playing" && absenceText(match, seat),
    ];
    const player = info.players[seat];
    const name = marked(player, h("bdi", { class: "name" }, bareName(player)));
    const quality = state.away.includes(seat) ? null : (state.quality?.[seat] ?? null);
    const signal = player && !player.level && state.status === "playing" && !match.days && signalBars(quality);
    patch(nameplate, name, ...(player ? seatMarks(info, seat, state.outcome) : []), signal);
    nameplate.classList.toggle("with-change", nameplate.querySelector(".change") !== null);
    setText(detail, details.filter(Boolean).join(" · "));
    element.classList.toggle("to-move", state.status === "playing" && state.to_move.includes(seat));

    const face = match.days ? slowFace(match, seat) : liveFace(match, seat);
    setAttributes(clock, { hidden: !face });
    element.classList.toggle("timed", face !== null);
    if (!face) return;
    setText(clock, face.text);
    clock.classList.toggle("running", face.running);
    clock.classList.toggle("low", face.low);
  }
  return { element, render };
}

/** @param {Match} match @param {number} seat */
function absenceText({ days, state }, seat) {
  if (state.out.includes(seat)) return t("player.out");
  if (days) return state.holidays?.[seat] && t("player.holiday");
  return state.away.includes(seat) && t("player.away");
}

/** @param {Match} match @param {number} seat @returns {ClockFace | null} */
function liveFace(match, seat) {
  const left = match.timeLeft(seat);
  if (left === null) return null;
  return { text: clockText(left), running: match.clocks.isRunning(seat), low: left <= lowTimeMs(match.info.clock) };
}

/** Only a seat that is to move has a deadline. @param {Match} match @param {number} seat @returns {ClockFace | null} */
function slowFace({ due, dueSeat, state }, seat) {
  if (!due || seat !== dueSeat) return null;
  const low = Date.parse(due) - Date.now() <= SLOW_LOW_TIME_MS;
  return { text: slowClockWords(due), running: !state.holidays?.[seat], low };
}
