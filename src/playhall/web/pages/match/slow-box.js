import { go } from "../../device/address.js";
import { h, setText } from "../../dom/build.js";
import { button } from "../../dom/buttons.js";
import { dueDateWords } from "../../text/due.js";
import { t } from "../../text/language.js";
import { playerName } from "../../text/wording.js";
/** @import { Match } from "../../hall/match.js" */

/**
 * What only a slow match has to say: the date of its deadline, who is on holiday, and the way to the next match.
 * @param {import("../../hall/session.js").Session} session
 * @param {Match} match
 * @param {() => void} refuge Takes the focus back.
 */
export function slowBox(session, match, refuge) {
  const { matches } = session;
  const next = button("", () => go(`/match/${matches.nextAfter(match)?.id}`), "primary");
  const dates = h("p");
  const element = h("div", { class: "slow-box", hidden: true }, dates, next);
  let wasSending = false;
  // The Enter that confirmed the move must not leave the page too, by being held down.
  next.onkeydown = (event) => event.key !== "Enter" || !event.repeat;

  function render() {
    if (!match.days) return;
    const plays = match.info.seat !== null;
    const awaiting = matches.mine().filter((other) => other !== match && other.canMove).length;
    const hadFocus = document.activeElement === next;
    next.hidden = !plays || !awaiting || match.turn !== null || match.state.status === "waiting";
    setText(next, t("slow.next", { count: awaiting }));
    setText(dates, [deadlineText(match), ...holidayTexts(match)].filter(Boolean).join(" "));
    element.hidden = next.hidden && !dates.textContent;
    if (next.hidden && hadFocus) refuge();
    if (!next.hidden && wasSending && !document.activeElement?.closest("match-side, dialog")) next.focus();
    wasSending = match.pending !== null;
  }
  return { element, render };
}

/** @param {Match} match */
function deadlineText({ due, dueSeat, info }) {
  if (!due) return null;
  const date = dueDateWords(due);
  if (dueSeat === null) return t("slow.due_first", { date });
  return t(dueSeat === info.seat ? "slow.due_own" : "slow.due", { name: playerName(info.players[dueSeat]), date });
}

/** @param {Match} match */
function holidayTexts({ info, state }) {
  if (state.status !== "playing") return [];
  return (state.holidays ?? []).map((until, seat) => {
    if (!until) return null;
    const words = { name: playerName(info.players[seat]), date: dueDateWords(until) };
    return t(seat === info.seat ? "holiday.own" : "holiday.other", words);
  });
}
