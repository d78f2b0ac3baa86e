import { t } from "../../text/language.js";
import { playerName } from "../../text/wording.js";
/** @import { Match } from "../../hall/match.js" */

/** @typedef {{text: string, choices: import("../../dom/button-row.js").Choice[]}} Prompt */

/**
 * The most pressing thing that a player may answer: an absence, an offer made to them, or their own offer.
 * @param {Match} match
 * @returns {Prompt | null}
 */
export function promptFor(match) {
  const { seat, players } = match.info;
  if (seat === null || match.state.out.includes(seat)) return null;
  const absence = absencePrompt(match);
  if (absence) return absence;

  const { offers } = match.state;
  const offer = offers.find(({ seats }) => !seats.includes(seat)) ?? offers.at(0);
  if (!offer) return null;
  const { kind, seats } = offer;
  const decline = () => match.send("decline", { kind });
  if (seats.includes(seat))
    return { text: t(`offer.${kind}.sent`), choices: [{ label: t("offer.withdraw"), act: decline }] };
  return {
    text: t(`offer.${kind}.received`, { name: playerName(players[seats[0]]) }),
    choices: [
      { label: t("offer.accept"), primary: true, act: () => match.send("accept", { kind }) },
      { label: t("offer.decline"), act: decline },
    ],
  };
}

/**
 * The absent opponent whose grace ends first.
 * @param {Match} match
 * @returns {{name: string, seconds: number} | null}
 */
export function absentee(match) {
  const { info, state } = match;
  if (state.status !== "playing") return null;
  const absent = state.away.flatMap((seat) => {
    const left = seat === info.seat ? null : match.graceLeft(seat);
    return left === null ? [] : [{ name: playerName(info.players[seat]), seconds: Math.ceil(left / 1000) }];
  });
  return absent.sort((a, b) => a.seconds - b.seconds).at(0) ?? null;
}

/** @param {Match} match @returns {Prompt | null} */
function absencePrompt(match) {
  const absent = absentee(match);
  if (!absent) return null;
  const { name, seconds } = absent;
  return {
    text: seconds ? t("away.counting", { name, count: seconds }) : t("away.claimable", { name }),
    choices: [{ label: t("action.claim"), primary: !seconds, disabled: seconds > 0, act: () => match.send("claim") }],
  };
}
