"""Applies a person's preferences to one match: which move waits for a yes, and which plays itself."""

from playhall.client import Client, Match
from playhall.terminal.boards import Board


class MovePreferences:
    def __init__(self, client: Client, match: Match, board: Board) -> None:
        self.unconfirmed: str | None = None
        self._client = client
        self._match = match
        self._board = board
        self._turn = match.state.ply, match.my_turn
        self._may_force = True

    def follow(self) -> None:
        """Call it after any change to the match."""
        turn = self._match.state.ply, self._match.my_turn
        if turn != self._turn:
            # Playing a forced move again would undo its take-back.
            self._may_force = turn[0] >= self._turn[0]
            self._turn, self.unconfirmed = turn, None
        if not self._confirms:
            self.unconfirmed = None

    def hold(self, move: str) -> bool:
        """Returns whether the move must be confirmed first. Entering it a second time does that."""
        held = self._match.my_turn and self._confirms and move != self.unconfirmed
        self.unconfirmed = move if held else None
        return held

    def cancel(self) -> bool:
        """Returns whether a move was waiting."""
        waiting, self.unconfirmed = self.unconfirmed, None
        return waiting is not None

    def take_forced(self) -> str | None:
        """The only legal move, at most once a turn. An open offer is left for the player to answer first."""
        state = self._match.state
        wanted = self._board.obeys_preferences and self._client.preferences.play_forced_moves and not self._match.days
        if not (wanted and self._match.my_turn and self._may_force):
            return None
        if state.offers or not state.legal or len(state.legal) > 1:
            return None
        self._may_force = False
        return state.legal[0]

    @property
    def _confirms(self) -> bool:
        """Every move of a slow match is confirmed, whatever the preferences."""
        return bool(self._match.days) or (self._board.obeys_preferences and self._client.preferences.confirm_moves)
