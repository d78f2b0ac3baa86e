"""Who may have the engine's help. Every path to it asks here."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from playhall.games.checked import GameFault
from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import ComputerTurn, Publish, slow_topic
from playhall.hall.core.recently_used import RecentlyUsed
from playhall.hall.matches.access import Access
from playhall.hall.matches.positions import OPENING_MOVES, Position, position_of, request_for_positions
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.snapshots import computer_turn
from playhall.hall.people.person import Person
from playhall.hall.people.registry import People
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.storage.slow_matches import SlowMatch
from playhall.locales import english
from playhall.protocol import Refused
from playhall.protocol.events import Notice

KEPT_MATCHES = 500
"""For how many slow matches the positions are remembered, so that asking again need not wake them."""


class FairPlay:
    def __init__(self, context: Context, people: People, referee: Referee, slow: SlowMatches) -> None:
        self._context = context
        self._people = people
        self._referee = referee
        self._slow = slow
        self._around = RecentlyUsed[tuple[str, int], frozenset[Position]](KEPT_MATCHES)
        """By a match's id and length."""

    def require_engine_allowed(self, person: Person) -> None:
        """Refuses whoever is playing a live match against a person, and their bots.

        It does so for every position: one a move ahead, or with the colours swapped, would help as much as their own.
        """
        if self._is_playing_a_person(person):
            raise Refused.because("forbidden", "playing_a_person")

    def require_explorer_allowed(self, person: Person) -> None:
        """A slow match is no obstacle, as earlier games are to it what books are to a game by post."""
        if self._is_playing_a_person(person):
            raise Refused.because("forbidden", "explorer_while_playing")

    def require_help_allowed(self, person: Person, game: str, positions: Collection[Position], now: Millis) -> None:
        """Ask this before the engine says anything about a position. It may read the store.

        It refuses as `require_engine_allowed` does, and for a position around one of the person's slow matches.
        """
        self.require_engine_allowed(person)
        if self._touches_slow_match(person, game, positions, now):
            raise Refused.because("forbidden", "slow_position")

    def count_open(self, person: Person, game: str, positions: Sequence[Position], now: Millis) -> int:
        """How many of these come before the first that is around one of the person's slow matches."""
        if not self._touches_slow_match(person, game, positions, now):
            return len(positions)
        return next(n for n, each in enumerate(positions) if self._touches_slow_match(person, game, [each], now))

    def turn_to_hint(self, id: str, person: Person, level: int, now: Millis) -> ComputerTurn:
        """The person's own turn, as a computer player would be given it."""
        match = self._referee.matches.get(id)
        if match is None or match.access(person.id) is not Access.YES:
            raise Refused.because("not_found", "unknown_match")
        seat = match.own_seat(person.id)
        match.require_play(seat)
        if len(match.people) > 1:
            raise Refused.because("forbidden", "no_hints")
        if match.game.needs_word_list:
            # The computer reads the list, so its hint would be the answer.
            raise Refused.because("forbidden", "no_hints", "test")
        self.require_engine_allowed(person)
        if seat not in match.to_move:
            raise Refused.because("not_your_turn", "not_your_turn")
        turn = computer_turn(match, seat, level, now)
        if not match.game.has_secrets:
            self.require_help_allowed(person, turn.game, [position_of(match.game, turn.known)], now)
        return turn

    def move_by_chance(self, turn: ComputerTurn, now: Millis) -> str | None:
        """What a computer plays instead of thinking, where its move would help with a slow match. Otherwise None."""
        match = self._referee.matches.get(turn.match)
        if match is None or match.game.has_secrets or not (legal := match.situation.legal.get(turn.seat)):
            return None
        if match.sheet.setup.position is None and len(match.sheet.moves) <= OPENING_MOVES:
            return None
        positions = [position_of(match.game, turn.known)]
        helped = [each for each in match.people.values() if self._touches_slow_match(each, turn.game, positions, now)]
        if not helped:
            return None
        notice = Notice("computer_by_chance", english("notice.computer_by_chance"))
        self._context.outbox.deliveries.append(Publish(tuple(slow_topic(each.id) for each in helped), notice))
        return self._context.rng.choice(legal)

    def _is_playing_a_person(self, person: Person) -> bool:
        players = filter(None, (person, self._people.get(person.account.maker)))
        matches = (self._referee.get(id) for player in players for id in player.matches)
        return any(match.sheet.status == "playing" and len(match.people) > 1 for match in matches)

    def _touches_slow_match(self, person: Person, game: str, positions: Collection[Position], now: Millis) -> bool:
        """Their maker's and their bots' matches count too, and so does any game of the same family."""
        games, owner = self._context.games, person.maker or person
        own = [each for user in (owner.id, *owner.bots) for each in self._slow.of(user) if each.status == "playing"]
        alike = (each for each in own if (games[each.game].family or each.game) == (games[game].family or game))
        return any(not self._positions_around(each, now).isdisjoint(positions) for each in alike)

    def _positions_around(self, summary: SlowMatch, now: Millis) -> frozenset[Position]:
        key = summary.id, summary.length
        if (around := self._around.get(key)) is None:
            match, around = self._slow.wake(summary.id, now), frozenset[Position]()
            # A game that fails here is aborted when it fails in play.
            with suppress(GameFault, ValueError):
                if match and (request := request_for_positions(match)):
                    around = self._context.read(request)
            self._around.put(key, around)
        return around
