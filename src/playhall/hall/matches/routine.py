"""A short cut for the commonest thing that happens in a hall: a legal move that passes the turn to another person.

It must do exactly what `Play.move` would, which a test checks by playing both ways.
"""

from playhall.hall.clock import Clocks, Millis
from playhall.hall.context import Context
from playhall.hall.entries import Moved
from playhall.hall.matches.audience import Audience
from playhall.hall.matches.referee import Referee
from playhall.hall.outbox import Publish, Send
from playhall.hall.people.person import Session
from playhall.protocol.commands import Move
from playhall.protocol.events import Played, State
from playhall.protocol.replies import Ok


class Routine:
    def __init__(self, context: Context, referee: Referee, audience: Audience) -> None:
        self._outbox = context.outbox
        self._referee = referee
        self._seqs = audience.seqs

    def play(self, session: Session, command: Move, now: Millis) -> bool:
        """If anything is out of the ordinary, returns False and has changed nothing."""
        match = self._referee.matches.get(command.match)
        if match is None or len(match.to_move) != 1 or match.away or match.round_ends:
            return False
        sheet, game, (seat,) = match.sheet, match.game, match.to_move
        if sheet.players[seat] != session.person.id or sheet.played[seat] != command.n:
            return False
        if sheet.yet_to_move or sheet.offers or sheet.out or game.has_secrets or game.real_time:
            return False
        try:
            move = game.parse(match.state, seat, command.move)
            state = game.play(match.state, seat, move)
            (follower,) = to_move = game.to_move(state)
            if follower not in match.people or game.outcome(state) or game.deadline_ms(state) is not None:
                return False
            legal, view = game.legal(state, follower), game.view(state, None)
        except Exception:
            # The long way meets the same refusal or fault, and knows what to do about it.
            return False

        left = match.time_after_move(seat, now)
        entry = Moved(seat, command.n, move, left)
        sheet.add_move(entry)
        self._referee.journal(match, entry)
        match.state, match.to_move = state, to_move
        if left:
            match.clocks = Clocks(left, to_move, now)
            if match.timer_at is None or now + left[follower] < match.timer_at:
                self._referee.set_timer(match, now)

        # By position: for so many keywords Python would build a dictionary.
        event = State(
            match.id, next(self._seqs), "playing", to_move, tuple(sheet.played), len(sheet.moves), Played(seat, move),
            legal, left, to_move if left else (), (), (), None, False, [], sheet.spectators, view, None,
        )  # fmt: skip
        if command.id is not None:
            self._outbox.deliveries.append(Send(session.connection, Ok(id=command.id)))
        self._outbox.deliveries.append(Publish(match.topics, event))
        return True
