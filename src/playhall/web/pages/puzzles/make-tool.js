import { fill, h } from "../../dom/build.js";
import { button, buttonGroup } from "../../dom/buttons.js";
import { copyable } from "../../dom/copy.js";
import { openDialog } from "../../dom/dialog.js";
import { games, sharedAddress } from "../../hall/directory.js";
import { fetchJson } from "../../hall/http.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { moveText, refusalText } from "../../text/wording.js";

const FAMILIES = ["oware", "draughts"];

/** Lets a teacher make a puzzle of the position on the analysis board. @type {import("../replay/tools.js").ToolMaker} */
export function makePuzzleTool({ session, replay }) {
  if (!FAMILIES.includes(games.find(({ id }) => id === replay.record.game)?.family ?? "")) return null;
  const act = () => makePuzzle(session, replay);
  return { choices: () => (session.me?.teacher ? [{ label: t("puzzle.make"), icon: "bulb", rare: true, act }] : []) };
}

/** @param {import("../../hall/session.js").Session} session @param {import("../../analysis/replay.js").Replay} replay */
async function makePuzzle(session, { record, path }) {
  const { game, position, options } = record;
  const result = h("div", { class: "stack", role: "status" }, h("p", {}, t("puzzle.make.working")));
  const buttons = buttonGroup(button(t("replay.close"), () => dialog.close()));
  const dialog = openDialog(t("puzzle.make"), result, buttons);
  try {
    const body = JSON.stringify({ position, options, moves: path });
    const { puzzle, solution } = await fetchJson(session, `/api/games/${game}/puzzles`, { method: "POST", body });
    const moves = solution.map((/** @type {string} */ move) => moveText(game, move)).join(" ");
    const link = h("input", { type: "text", readonly: true });
    link.value = `${(await sharedAddress()).url}/#/puzzle/${puzzle}`;
    fill(
      result,
      h("p", {}, h("strong", {}, t("puzzle.make.solution", { moves }))),
      h("p", {}, t("puzzle.make.done")),
      copyable(t("puzzle.make.link"), t("puzzle.make.copy"), link),
    );
    buttons.append(h("a", { class: "button", href: `#/puzzle/${puzzle}` }, t("puzzle.make.try")));
  } catch (error) {
    fill(result, h("p", { class: "problem" }, refusalText(asRefusal(error))));
  }
}
