"""An arena in the rig, as its whole standings and its stored boards show it."""

from msgspec import json

from tests.hall.tournaments.contest import Contest

WAVE = 8


class ArenaNight(Contest):
    """With no clock, so that a wave comes every `WAVE` seconds and nobody runs out of time."""

    def __init__(self, rig, size, **settings):
        super().__init__(rig, size, "arena", **{"minutes": 30} | settings)

    def wait(self, seconds=1):
        """In short steps, as the hall opens a few matches and tells a few people in each."""
        for _ in range(round(seconds * 10)):
            self.rig.wait(0.1)
        return self.look()

    def look(self):
        event = self.rig.ask(lambda hall, now: hall.queries.tournament(self.id, None, now))
        self.state = json.decode(json.encode(event))
        self.boards = {row.number: json.decode(row.board) for row in self.rig.rows("boards")}
        return self

    def next_wave(self):
        return self.look().wait(self.state["next_round_in"] / 1000 + 0.1)

    def in_play(self):
        return [board for board in self.boards.values() if board["result"] is None]

    def pairs(self):
        return {frozenset(board["players"]) for board in self.in_play()}

    def board_of(self, entrant):
        return [board for board in self.boards.values() if entrant in board["players"]][-1]

    def finish_game(self, entrant, winner, plies=2):
        board = self.board_of(entrant)
        seats = [self.players[number] for number in board["players"]]
        for ply in range(seats[0].state["ply"], plies):
            seats[ply % 2].move()
        self.play(board, winner)
        return self.look()

    def pause(self, entrant):
        self.players[entrant].ok("leave_tournament", tournament=self.id)

    def resume(self, entrant):
        self.players[entrant].ok("enter_tournament", tournament=self.id)
