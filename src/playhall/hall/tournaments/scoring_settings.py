"""The points and the tie-breaks that an organiser asks for."""

from playhall.hall.storage.tournaments import USUAL_POINTS, Points
from playhall.protocol import Refused
from playhall.protocol.tournament_commands import CreateTournament
from playhall.protocol.tournaments import PointsSystem, Traits

POINTS: dict[PointsSystem, Points] = {"1-0.5-0": USUAL_POINTS, "2-1-0": Points(2, 1, 0), "3-1-0": Points(3, 1, 0)}


def require_suitable_scoring(command: CreateTournament, traits: Traits) -> None:
    if POINTS[command.points] != USUAL_POINTS and "points" not in traits.settings:
        raise Refused.because("bad_request", "setting_not_taken", setting="points")
    if command.missed_rounds != "zero" and "missed_rounds" not in traits.settings:
        raise Refused.because("bad_request", "setting_not_taken", setting="missed_rounds")
    if (chosen := command.tie_breaks) is None:
        return
    if not traits.tie_breaks:
        raise Refused.because("bad_request", "setting_not_taken", setting="tie_breaks")
    if len(set(chosen).intersection(traits.tie_breaks)) < len(chosen):
        raise Refused.because("bad_request", "bad_tie_breaks", offered=", ".join(traits.tie_breaks))
