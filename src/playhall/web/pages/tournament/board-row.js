import { h } from "../../dom/build.js";
import { icon } from "../../dom/icons.js";
import { socialOf } from "../../social/state.js";
import { lookUp, t } from "../../text/language.js";
import { momentText } from "../../text/moment.js";
import { winnerAt } from "../../tournaments/tournament.js";
import { nameOf, scoresAt, timeTo } from "../../tournaments/words.js";
import { askAboutBoard } from "./board-dialog.js";
/** @import { Board } from "../../tournaments/messages.js" */
/** @import { Tournament } from "../../tournaments/tournament.js" */

/**
 * One pairing in a list.
 * @param {Tournament} tournament
 * @param {Board} board
 * @param {boolean} interactive Whether it has links and buttons.
 */
export function boardRow(tournament, board, interactive) {
  const [first, second] = board.players.map((number) =>
    number === null
      ? h("span", { class: "side quiet" }, t("board.bye"))
      : h("span", { class: winnerAt(board) === number ? "side won" : "side" }, nameOf(tournament.entrant(number))),
  );
  const own = interactive && board.players.includes(tournament.me?.entrant ?? 0);
  const live = Boolean(board.match && !board.result);
  const scores = board.players[1] === null ? [] : scoresAt(board, tournament.state);
  const score = h("span", { class: live ? "score live" : "score" }, scores.join("–") || (live ? "•••" : "–"));
  const note = noteOn(tournament, board, interactive);
  const table =
    tournament.state.terms.real_boards &&
    h("span", { class: "table-number", title: t("desk.table") }, board.players[1] !== null && String(board.table));
  return h(
    "li",
    { class: [own && "own", !note && "no-note"].filter(Boolean).join(" "), "data-key": board.board },
    h("span", { class: table ? "pair numbered" : "pair" }, table, first, score, second),
    h("span", { class: "note quiet", hidden: !note }, note),
    interactive &&
      h(
        "span",
        { class: "tools" },
        own && readyButton(tournament, board),
        (own || tournament.organising) && arrangeLink(tournament, board, own),
        ...(board.drawn ?? []).map((match, index) =>
          h("a", { class: "button small", href: `#/replay/${match}` }, t("board.drawn_game", { number: index + 1 })),
        ),
        matchLink(board, own),
        board.record && h("a", { class: "button small", href: `#/replay/${board.record}` }, t("board.review")),
        rulingButton(tournament, board),
      ),
  );
}

/** @param {Tournament} tournament @param {Board} board @param {boolean} detailed */
function noteOn(tournament, board, detailed) {
  const { reason, match, until, due, ready, drawn, claimAt } = board;
  if (board.late) return t("board.late");
  if (board.short) return t("board.short");
  if (reason === "entered" && !detailed) return "";
  if (reason === "unplayed" && match) return t("board.unfinished");
  if (reason) return lookUp(`board.reason.${reason}`);
  if (match || (drawn && !until)) return drawn ? t("board.replaying", { count: drawn.length }) : "";
  if (until) return t("board.waiting", { time: timeTo(until) });
  if (ready) {
    const name = tournament.entrant(ready[0])?.name ?? "";
    if (claimAt && tournament.state.terms.automatic) return t("board.claim_in", { name, time: timeTo(claimAt) });
    return [t("board.ready", { name }), claimText(tournament, board)].filter(Boolean).join(" · ");
  }
  const where = tournament.isOnline(board) || tournament.state.terms.real_boards ? "" : t("board.real");
  if (tournament.state.terms.days && !where) return tournament.state.status === "running" ? t("board.no_room") : "";
  if (!due || !detailed) return where;
  const when = t(new Date(due) < new Date() ? "board.overdue" : "board.due", { date: momentText(due) });
  return [where, when, claimText(tournament, board)].filter(Boolean).join(" · ");
}

/** @param {Tournament} tournament @param {Board} board */
function claimText(tournament, board) {
  const claimant = tournament.claimantAt(board);
  return claimant && t("board.claimed", { name: claimant.name });
}

/** @param {Board} board @param {boolean} own */
function matchLink({ match, result, reason }, own) {
  if (!match || ["no_show", "withdrawn"].includes(reason ?? "")) return null;
  const [href, label] = result
    ? [`#/replay/${match}`, t("board.review")]
    : [`#/match/${match}`, t(own ? "board.play" : "board.watch")];
  return h("a", { class: own && !result ? "button small primary" : "button small", href }, label);
}

/** @param {Tournament} tournament @param {Board} board One of the viewer's. */
function readyButton(tournament, board) {
  const open = board.due && !board.result && !board.match && tournament.state.status === "running";
  if (!open || !tournament.isOnline(board)) return null;
  const ready = !board.ready?.includes(tournament.me?.entrant ?? 0);
  const onclick = () => {
    const waiting = tournament.board(board.board)?.ready?.includes(tournament.me?.entrant ?? 0);
    socialOf(tournament.session).notes.report(tournament.send("ready", { board: board.board, ready: !waiting }));
  };
  const attributes = { class: ready ? "button small primary" : "button small", "data-key": "ready", onclick };
  return h("button", attributes, t(ready ? "board.play" : "board.stop_waiting"));
}

/** @param {Tournament} tournament @param {Board} board @param {boolean} own */
function arrangeLink(tournament, board, own) {
  if (!board.due || !tournament.isOnline(board) || (own && board.result)) return null;
  const [href, label] = [`#/tournament/${tournament.id}/pairing/${board.board}`, t("pairing.arrange")];
  return h("a", { class: "button small", href, "aria-label": label, title: label }, icon("speech"));
}

/** @param {Tournament} tournament @param {Board} board */
function rulingButton(tournament, { board, players }) {
  if (!tournament.organising || players[1] === null) return null;
  const [first, second] = players.map((number) => tournament.entrant(number)?.name ?? "");
  const label = `${t("board.rule")} (${t("board.title", { first, second })})`;
  const onclick = () => askAboutBoard(tournament, board);
  return h("button", { class: "button small", "data-key": "rule", "aria-label": label, onclick }, t("board.rule"));
}
