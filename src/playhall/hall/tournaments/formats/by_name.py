"""Every format by its stored name, in the order in which they are offered."""

from playhall.hall.tournaments.formats.arena.format import Arena
from playhall.hall.tournaments.formats.format import Format
from playhall.hall.tournaments.formats.knockout import Knockout
from playhall.hall.tournaments.formats.league import League
from playhall.hall.tournaments.formats.round_robin import RoundRobin
from playhall.hall.tournaments.formats.swiss.format import Swiss

FORMATS: dict[str, type[Format]] = {
    "swiss": Swiss,
    "round_robin": RoundRobin,
    "knockout": Knockout,
    "league": League,
    "arena": Arena,
}
