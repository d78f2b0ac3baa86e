"""FIDE's Dutch system, by py4swiss, which is not installed on every machine."""

from py4swiss.engines import DutchEngine
from py4swiss.engines.common import PairingError
from py4swiss.trf import ParsedTrf
from py4swiss.trf.codes import PlayerCode
from py4swiss.trf.results import ColorToken, ResultToken, RoundResult, ScoringPointSystem, ScoringPointSystemCode
from py4swiss.trf.sections import PlayerSection, XSection

from playhall.hall.storage.tournaments import Pair, Points
from playhall.hall.tournaments.formats.swiss.field import Field, Meeting

_PLAYED = ResultToken.WIN, ResultToken.DRAW, ResultToken.LOSS


def pair_dutch(field: Field) -> list[Pair] | None:
    """None if the system allows no pairing."""
    places = {player.number: place for place, player in enumerate(field, 1)}
    sections = [
        PlayerSection(
            code=PlayerCode.PLAYER,
            starting_number=place,
            points_times_ten=round(10 * player.points),
            rank=place,
            results=[_result(meeting, places, player.worth) for meeting in player.rounds],
        )
        for place, player in enumerate(field, 1)
    ]
    extras = XSection(
        # No round is called the last, in which the system would let the leaders' first moves go out of balance.
        number_of_rounds=len(field[0].rounds) + 2,
        scoring_point_system=_point_system(field[0].worth),
        zeroed_ids={places[player.number] for player in field if not player.present},
        forbidden_pairs={
            (places[player.number], places[other])
            for player in field
            for other in (*player.opponents, *player.apart_from)
            if other
        },
    )
    try:
        pairings = DutchEngine.generate_pairings(ParsedTrf(player_sections=sections, x_section=extras))
    except PairingError:
        return None
    return [(field[each.white - 1].number, field[each.black - 1].number if each.black else None) for each in pairings]


def _point_system(worth: Points) -> ScoringPointSystem:
    system = ScoringPointSystem()
    system.apply_code(ScoringPointSystemCode.WIN, round(10 * worth.win))
    system.apply_code(ScoringPointSystemCode.PAIRING_ALLOCATED_BYE, round(10 * worth.win))
    system.apply_code(ScoringPointSystemCode.DRAW, round(10 * worth.draw))
    return system


def _bye(meeting: Meeting | None) -> ResultToken:
    if meeting is None or not meeting.points:
        return ResultToken.ZERO_POINT_BYE
    return ResultToken.HALF_POINT_BYE if meeting.excused else ResultToken.PAIRING_ALLOCATED_BYE


def _result(meeting: Meeting | None, places: dict[int, int], worth: Points) -> RoundResult:
    if meeting is None or meeting.opponent is None:
        return RoundResult(id=0, color=ColorToken.BYE_OR_NOT_PAIRED, result=_bye(meeting))
    forfeit = ResultToken.FORFEIT_WIN if meeting.points else ResultToken.FORFEIT_LOSS
    return RoundResult(
        id=places[meeting.opponent],
        color=ColorToken.BLACK if meeting.seat else ColorToken.WHITE,
        result=_PLAYED[worth.index(meeting.points)] if meeting.played else forfeit,
    )
