import { go } from "../../device/address.js";
import { h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { picker } from "../../forms/picker.js";
import { levelPicker, usualLevel } from "../../setup/level-picker.js";
import { chosenSpectators } from "../../social/spectator-choice.js";
import { t } from "../../text/language.js";

/**
 * Asks for a side and a level, and starts a match against the computer from the position on show.
 * @param {import("../../hall/session.js").Session} session
 * @param {import("../../analysis/replay.js").Replay} replay
 * @param {import("../../boards/board.js").Board} board
 */
export function askToPlayOn(session, { record, moment }, board) {
  let seat = moment.to_move[0];
  let bot = usualLevel(record.game);
  const name = h("input", { type: "text", autocomplete: "nickname", autofocus: true });
  async function submit() {
    if (!session.identity) await session.signIn(name.value);
    const { game, options, players } = record;
    const settings = { game, options, seats: players.length, position: moment.position, seat, bot };
    go(`/match/${(await session.request({ t: "create", ...settings, spectators: chosenSpectators() })).match}`);
  }
  actionDialog(
    { title: t("replay.play_on_title"), action: t("replay.play_on_start"), submit },
    !session.identity && field(t("name.label"), name),
    picker({
      name: "seat",
      legend: t("replay.side"),
      values: [...record.players.keys()],
      chosen: seat,
      label: (each) => [board.standing(moment.view, each) || String(each + 1)],
      choose: (chosen) => (seat = chosen),
    }),
    levelPicker(record.game, (level) => (bot = level)),
  );
}
