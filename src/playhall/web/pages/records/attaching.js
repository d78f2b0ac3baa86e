import { go } from "../../device/address.js";
import { h } from "../../dom/build.js";
import { field } from "../../dom/fields.js";
import { actionDialog } from "../../forms/action-dialog.js";
import { explore } from "../../hall/archive.js";
import { request } from "../../hall/http.js";
import { asRefusal } from "../../hall/protocol.js";
import { t } from "../../text/language.js";
import { refusalText } from "../../text/wording.js";
import { heading } from "../page.js";
/** @import { Outcome } from "../../hall/protocol.js" */

/** The refusals that an arbiter may overrule. */
export const DIFFERENCES = ["record_other_players", "record_other_result"];
const RESULTS = [[0], [], [1]];

/**
 * Makes the game on the board the record of a pairing.
 * @param {import("../replay/tools.js").Bench} bench @param {import("./opened.js").Opened} draft
 * @param {import("./opened.js").Pairing} pairing @param {{save: () => void, drop: () => void}} keeping
 * @returns {import("./mending-tool.js").Destination}
 */
export function attaching({ session, replay, refresh }, draft, pairing, { save, drop }) {
  const { event, round, table, names, winners, route, back } = pairing;
  const words = (/** @type {number[]} */ [seat]) =>
    seat === undefined ? t("result.draw") : t("board.won", { name: names[seat] });
  const result = h("select", {}, ...RESULTS.map((each) => h("option", { value: String(each) }, words(each))));
  result.value = String(replay.tree.header.outcome?.winners ?? winners);
  result.onchange = () => {
    replay.tree.header.outcome = { winners: RESULTS[result.selectedIndex], reason: "recorded" };
    save();
    refresh();
  };

  /** @param {Outcome | null} ending What the rules make of the last position. */
  function disagreement(ending) {
    const entered = words(winners);
    if (ending && String(ending.winners) !== String(winners))
      return t("sheet.moves_disagree", { found: words(ending.winners), entered });
    if (result.value === String(winners)) return "";
    return t("sheet.sheet_disagrees", { found: words(RESULTS[result.selectedIndex]), entered });
  }

  async function send() {
    const record = { ...replay.toRecord(), players: draft.players };
    const { outcome } = await explore(
      session,
      replay.record,
      record.moves.map(({ move }) => move),
    );
    if (outcome && String(outcome.winners) === result.value) record.outcome = outcome;

    /** @param {string} anyway */
    async function put(anyway) {
      await request(session, `${route}?anyway=${anyway}`, { method: "PUT", body: JSON.stringify(record) });
      drop();
      go(back, { replace: true });
    }

    const ask = (/** @type {string} */ text) =>
      actionDialog(
        { title: t("moves.title", { table }), action: t("moves.anyway"), submit: () => put("1") },
        h("p", { class: "problem" }, text),
        h("p", {}, t("moves.anyway_hint")),
      );
    if (disagreement(outcome)) return ask(disagreement(outcome));
    return put("").catch((error) => {
      if (!DIFFERENCES.includes(asRefusal(error).reason)) throw error;
      ask(refusalText(asRefusal(error)));
    });
  }

  return {
    label: t("moves.send"),
    send,
    title: h(
      "div",
      { class: "title" },
      heading(t("sheet.title", { round, table })),
      h("p", { class: "quiet" }, h("a", { href: `#${back}` }, h("bdi", {}, event))),
    ),
    fields: field(t("sheet.result"), result),
    caption() {
      const detail = disagreement(replay.outcome);
      if (detail) return { headline: t("sheet.disagrees"), detail, tone: "mistake" };
      if (replay.outcome) return null;
      const [{ round: number, seat }, [mover]] = [replay.node, replay.moment.to_move];
      const next = { number: number + Number(!number || mover <= seat), name: names[mover] };
      return { headline: t("sheet.next", next), detail: t("sheet.next_detail"), tone: "calm" };
    },
  };
}
