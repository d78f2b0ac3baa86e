import { h, setAttributes, setText } from "../../dom/build.js";
import { seatMarks } from "../../ratings/marks.js";
import { marked } from "../../social/phrases.js";
import { clockText } from "../../text/duration.js";
import { t } from "../../text/language.js";
import { bareName } from "../../text/wording.js";

/**
 * One seat's name, and its score and clock as they stood.
 * @param {import("../../analysis/replay.js").Replay} replay
 * @param {number} seat
 * @param {import("../../boards/board.js").Board} board
 */
export function seatBar(replay, seat, board) {
  const detail = h("span", { class: "detail" });
  const clock = h("span", { class: "clock" });

  const player = replay.record.players[seat];
  const href = player.id > 0 ? `#/user/${player.id}` : `#/archive?${new URLSearchParams({ player: player.name })}`;
  const written = h("bdi", {}, bareName(player));
  const link = replay.isMatch ? h("a", { class: "name person", href }, written) : h("span", { class: "name" }, written);
  const ratings = seatMarks(replay.record, seat, replay.record.outcome);
  const name = h("div", { class: "nameplate" }, marked(player, link), ...ratings);
  name.classList.toggle("with-change", name.querySelector(".change") !== null);
  const token = h("span", { class: "token" }, board.token(replay.moment.view, seat));
  const element = h("div", { class: "player" }, token, h("div", {}, name, detail), clock);

  function render() {
    const { moment, outcome, frames, index } = replay;
    const details = [
      // With no player, the name is already the side's.
      board.standing(moment.view, seat).replace(replay.isMatch ? "" : `${player.name} · `, ""),
      outcome ? outcome.winners.includes(seat) && t("player.winner") : moment.out.includes(seat) && t("player.out"),
    ];
    setText(detail, details.filter(Boolean).join(" · "));
    element.classList.toggle("to-move", !board.simultaneous && moment.to_move.includes(seat));
    const clocks = frames[index]?.clocks;
    setAttributes(clock, { hidden: !clocks });
    element.classList.toggle("timed", Boolean(clocks));
    if (clocks) setText(clock, clockText(clocks[seat]));
  }
  return { element, render };
}
