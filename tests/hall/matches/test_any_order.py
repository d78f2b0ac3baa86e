"""Any order of moves, resends, take-backs, disconnections and restarts leaves every client with the server's state."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.hall.rig import Rig

TABLES = [
    {"game": "oware"},
    {"game": "checkers", "clock": {"base": 200, "increment": 1}},
    {"game": "checkers", "position": "B:W18,19,27:B10,11,K14"},
    {"game": "oware", "position": "0-0-0-1-1-2-1-1-0-0-1-1-20-20-S", "clock": {"base": 90}},
]
SHARED = ("status", "to_move", "played", "ply", "last", "legal", "running", "away", "offers", "view", "outcome")
DURABLE = ("status", "played", "ply", "last", "view", "outcome")

anyone = st.integers(0, 3)
choice = st.integers(0, 11)


def part(state, fields):
    return {field: state[field] for field in fields}


class AnyOrder(RuleBasedStateMachine):
    """Two players, a second connection of the first, and a spectator. The next commit may never come."""

    @initialize(table=st.sampled_from(TABLES))
    def sit_down(self, table):
        self.rig = Rig()
        ama, kofi = self.rig.table(**table)
        self.id = ama.match
        spectator = self.rig.guest("Esi")
        spectator.ok("watch", match=self.id)
        self.clients = [ama, kofi, ama.second_connection(), spectator]
        self.game, self.start = self.rig.games[table["game"]], table.get("position")
        self.sent = []
        self.committed = ama.state
        self.rig.autocommit = False

    def send(self, client, t, **fields):
        if client.connection is not None:
            client.send(t, match=self.id, **fields)

    def try_move(self, client, pick):
        """From what the client last heard, which may be out of date."""
        legal, seat = client.state["legal"] or ["A"], client.info["seat"] or 0
        fields = {"n": client.state["played"][seat], "move": legal[pick % len(legal)]}
        self.sent.append((client, fields))
        self.send(client, "move", **fields)

    @rule(who=anyone, pick=choice)
    def move(self, who, pick):
        self.try_move(self.clients[who], pick)

    @rule(picks=st.lists(choice, min_size=1, max_size=4))
    def play_on(self, picks):
        for pick in picks:
            for client in self.clients[:2]:
                if client.connection is None:
                    self.reconnect(client)
            self.commit()
            self.try_move(self.clients[[*self.committed["to_move"], 0][0]], pick)

    @precondition(lambda self: self.sent)
    @rule(pick=st.integers(0, 1000))
    def resend(self, pick):
        client, fields = self.sent[-1 - pick % len(self.sent)]
        self.send(client, "move", **fields)

    @rule(who=anyone, t=st.sampled_from(["offer", "accept", "decline"]))
    def negotiate(self, who, t):
        self.send(self.clients[who], t, kind="takeback")

    @rule(asker=st.integers(0, 1))
    def take_back(self, asker):
        self.send(self.clients[asker], "offer", kind="takeback")
        self.send(self.clients[1 - asker], "accept", kind="takeback")

    @rule(who=anyone)
    def drop_or_return(self, who):
        if self.clients[who].connection is None:
            self.reconnect(self.clients[who])
        else:
            self.clients[who].leave()

    def reconnect(self, client):
        client.come_back()
        client.send("watch", match=self.id)

    @rule(seconds=st.sampled_from([0.1, 5, 61]))
    def wait(self, seconds):
        self.rig.wait(seconds)

    @rule()
    def commit(self):
        self.rig.commit()
        observer = self.observe()
        self.committed = observer.state
        for client in self.clients:
            if client.connection is not None:
                assert part(client.state, SHARED) == part(observer.state, SHARED)
                assert client.moves == observer.moves

    @rule()
    def restart(self):
        self.rig.restart(downtime=1000)
        assert part(self.observe().state, DURABLE) == part(self.committed, DURABLE)

    def observe(self):
        self.rig.autocommit = True
        observer = self.clients[3].second_connection()
        observer.ok("watch", match=self.id)
        observer.leave()
        self.rig.autocommit = False
        return observer

    @invariant()
    def each_clients_moves_lead_to_its_position(self):
        for client in self.clients:
            state = self.game.start(position=self.start)
            for move in client.moves:
                state = self.game.play(state, move["seat"], move["move"])
            assert self.game.position(state) == client.position
            assert not [error for error in client.events("error") if error["code"] == "unavailable"]

    def teardown(self):
        for client in getattr(self, "clients", []):
            if client.connection is None:
                self.reconnect(client)
        if hasattr(self, "clients"):
            self.commit()


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(
    max_examples=100,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
