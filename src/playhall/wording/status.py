"""What is going on in a match, and what to do next. `web/pages/match/status.js` follows the same rules."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from playhall.locales import look_up, say
from playhall.protocol import User, events
from playhall.wording.terms import player_name


class Status(NamedTuple):
    headline: str
    detail: str = ""
    tone: Literal["calm", "turn", "won", "over"] = "calm"


def match_status(
    info: events.Match,
    state: events.State,
    *,
    stalled: bool,
    offline: bool,
    sending: bool,
    advice: str,
    situation: tuple[str, str] | None = None,
    hall_stopped: bool = False,
) -> Status:
    """The board gives `advice` on how to move, and a `situation` where "Your turn" would not do."""
    if state.outcome:
        headline, detail = outcome_text(state.outcome, info.players, info.seat)
        detail = f"{detail} {_rating_change(info, state.outcome)}".strip()
        return Status(headline, detail, "won" if info.seat in state.outcome.winners else "over")
    if stalled:
        return Status(say("status.stalled"), say("status.stalled_detail"))
    if offline:
        return Status(say("status.offline"), _offline_detail(state, sending, hall_stopped))
    if state.paused:
        return Status(say("paused.title"), say("status.paused_detail"))
    if state.status == "waiting" and info.quick:
        return Status(say("seek.title"), say("status.seeking_detail"))
    if state.status == "waiting":
        return Status(say("status.waiting"), say("slow.waiting" if info.days else "status.waiting_detail"))
    if situation:
        return Status(*situation, "turn" if sending or info.seat in state.to_move else "calm")
    return _turn(info, state, sending, advice)


def outcome_text(outcome: events.Result, players: Sequence[User | None], seat: int | None) -> tuple[str, str]:
    """A headline and a sentence."""
    winners, losers = (
        ", ".join(player_name(player) for at, player in enumerate(players) if (at in outcome.winners) is won)
        for won in (True, False)
    )
    # Among more than two, the reason is only that of the last to go.
    cause = "others_out" if len(players) > 2 and outcome.reason in ("resignation", "time", "left") else outcome.reason
    detail = look_up(f"outcome.{cause}", {"winner": winners, "loser": losers}) or say("outcome.unknown")
    if not outcome.winners:
        return look_up(f"result.{outcome.reason}") or say("result.draw"), detail
    if seat in outcome.winners:
        return say("result.you_won"), detail
    return say("result.winner", name=winners, count=len(outcome.winners)), detail


def _offline_detail(state: events.State, sending: bool, hall_stopped: bool) -> str:
    outage = "status.outage.hall" if hall_stopped else "status.outage.unknown"
    keys = [(outage, state.clocks and state.running), ("status.offline_pending", sending)]
    return " ".join(say(key) for key, applies in keys if applies) or say("status.offline_detail")


def _turn(info: events.Match, state: events.State, sending: bool, advice: str) -> Status:
    if info.seat in state.out:
        return Status(say("status.out"), say("status.out_detail"))
    if sending:
        return Status(say("status.pending"))
    if info.seat in state.to_move:
        return Status(say("status.your_turn"), advice, "turn")
    headline = say("status.their_turn", name=", ".join(player_name(info.players[seat]) for seat in state.to_move))
    if info.seat is None:
        return Status(headline, say("status.watching"))
    return Status(headline, say("status.clocks_wait") if state.clocks and state.abortable else "")


def _rating_change(info: events.Match, outcome: events.Result) -> str:
    if info.same_owner:
        return say("rated.same_owner") + "."
    if not info.rated or info.seat is None or outcome.reason in ("cancelled", "expired"):
        return ""
    if not outcome.ratings:
        return say("rating.unmoved")
    before, after = outcome.ratings[info.seat]
    sign = "+" if after > before else "−" if after < before else "±"
    return say("rating.moved", rating=after, change=f"{sign}{abs(after - before)}")
