"""The pupils of a class who must not be paired, in a lesson or in a tournament."""

from playhall.hall.classes.school_class import SchoolClass
from playhall.hall.core.context import Context
from playhall.hall.storage.read_requests import PairsKeptApart
from playhall.protocol.lessons import Pair


def kept_apart(context: Context, school_class: SchoolClass) -> list[Pair]:
    """It reads the store."""
    pairs = ((each.first, each.second) for each in context.read(PairsKeptApart(school_class.id)))
    return [pair for pair in pairs if school_class.pupils.keys() >= set(pair)]
