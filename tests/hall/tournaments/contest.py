"""A tournament in the rig, as its organiser's connection sees it."""

from msgspec.structs import replace

from playhall.hall.tournaments.board_index import BoardIndex
from playhall.hall.tournaments.formats.swiss.pairing import pair

DAY = 86_400


def indexed(boards):
    return BoardIndex(replace(board, number=number) for number, board in enumerate(boards, 1))


class Contest:
    def __init__(self, rig, size, format="round_robin", accounts=False, slow=False, **settings):
        self.rig, self.slow = rig, slow
        self.organiser = rig.guest("Organiser", slow=slow)
        settings = {"name": "Cup", "game": "oware", "format": format, "first_move": 30, "rest": 5} | settings
        self.id = self.organiser.ok("create_tournament", **settings)["tournament"]
        self.players = {}
        self.boards = {}
        self._read = 0
        for _ in range(size):
            self.newcomer(accounts)
        self.wait()

    def newcomer(self, account=False):
        number = len(self.players) + 1
        player = self.players[number] = self.rig.guest(f"P{number}", slow=self.slow)
        (player.account() if account else player).ok("enter_tournament", tournament=self.id)
        return player

    def wait(self, seconds=1):
        """Let time pass, answer what the hall asks to have paired, and read the events."""
        rig = self.rig
        for step in [300] * int(seconds // 300) + [seconds % 300]:
            rig.wait(step)
        while rig.pairings:
            request = rig.pairings.pop(0)
            rig.hall.paired(request, pair(request.field, request.rounds), rig.now)
            rig.wait(1)
        for message in self.organiser.received[self._read :]:
            if message["t"] == "tournament" and message["tournament"] == self.id:
                self.state = message
                self.boards.update((board["board"], board) for board in message["boards"])
        self._read = len(self.organiser.received)
        return self

    def do(self, action, **fields):
        self.organiser.ok("organise", tournament=self.id, action=action, **fields)
        return self.wait()

    def cannot(self, action, **fields):
        return self.organiser.refused("organise", tournament=self.id, action=action, **fields)[1]

    def restart(self, downtime=0, absent=()):
        self.rig.restart(downtime)
        for person in self.organiser, *(each for number, each in self.players.items() if number not in absent):
            person.come_back()
        self.organiser.ok("follow_tournament", tournament=self.id)
        return self.wait()

    def round(self, number=None):
        return [board for board in self.boards.values() if board["round"] == (number or self.state["round"])]

    def board_of(self, entrant, round=None):
        return next(board for board in self.round(round) if entrant in board["players"])

    def line(self, entrant):
        return next(line for line in self.state["standings"] if line["entrant"] == entrant)

    def outcome(self, entrant, round=None):
        """The winner of the entrant's board, and the reason."""
        board = self.board_of(entrant, round)
        winner = dict(zip(("first", "second"), board["players"], strict=True)).get(board.get("result"))
        return winner, board.get("reason")

    def play(self, board, winner):
        """A move each, then a resignation, or a draw if there is no winner."""
        first, second = (self.players[number] for number in board["players"])
        assert first.match == second.match == board["match"]
        for player in first, second:
            if player.n == 0:
                player.move()
        if winner is None:
            first.do("offer", kind="draw")
            second.do("accept", kind="draw")
        else:
            (second if winner == board["players"][0] else first).do("resign")

    def play_round(self, winner=min):
        for board in self.round():
            if "result" not in board:
                self.play(board, winner(board["players"]))
        return self.wait()
