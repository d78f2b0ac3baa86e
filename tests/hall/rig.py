"""A hall with the real dispatcher, store and fan-out, but no socket, thread or sleep."""

import json
import struct
from functools import cache, partial
from inspect import isawaitable
from itertools import count
from random import Random

from sqlalchemy import StaticPool, create_engine

from playhall.games import available, load
from playhall.hall.core.computations import (
    FinalState,
    LinePlayed,
    PasswordFits,
    PasswordHash,
    PositionsAround,
    WordsInText,
)
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import PairRound, ReadingTask, SendPush
from playhall.hall.core.policy import Policy
from playhall.hall.hall import Hall
from playhall.hall.matches.positions import positions_around
from playhall.hall.studies.lines import line_played
from playhall.pasted_words import read_pasted_words
from playhall.protocol import Refused
from playhall.protocol.events import Error
from playhall.server.core.codec import frame, read_command
from playhall.server.core.dispatcher import Dispatcher
from playhall.server.core.fanout import Fanout
from playhall.store import reads
from playhall.store.schema import metadata
from playhall.store.writes import commit

EPOCH = 1_800_000_000_000
PASSWORD = "correct horse"


@cache
def installed():
    return {id: load(id) for id in available()}


@cache
def template():
    engine = create_engine("sqlite://", poolclass=StaticPool, execution_options={"compiled_cache": {}})
    metadata.create_all(engine)
    return engine


def engine_in_memory():
    """Copies the template's empty tables, and shares the SQL that has been compiled for its dialect."""
    engine = create_engine("sqlite://", poolclass=StaticPool, execution_options=template().get_execution_options())
    with template().connect() as source, engine.connect() as copy:
        source.connection.driver_connection.backup(copy.connection.driver_connection)
    engine.dialect = template().dialect
    return engine


def at_once(work):
    """The result of a coroutine that never has to wait."""
    if not isawaitable(work):
        return work
    try:
        work.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("Nothing in a rig waits.")


class Rig:
    """It stands in for the server's clock, commit loop and threads."""

    stalled = False

    def __init__(self, games=None, seed=0, engine=None, **policy):
        self.games = installed() | (games or {})
        self.policy = Policy(**policy)
        self.rng = Random(seed)
        if engine:
            metadata.create_all(engine)
        self.engine = engine or engine_in_memory()
        self.autocommit = True
        self.wall = EPOCH
        self.visitors = []
        self.restart()

    def restart(self, downtime=0):
        """As `kill -9` does: whatever was not committed is gone, and the hall's time begins again."""
        for visitor in self.visitors:
            visitor.connection = None
        self.wall += downtime * 1000
        self.now = 0
        self.turns, self.pairings, self.reading_tasks, self.pushes = [], [], [], []
        self.fanout = Fanout(self._start_job)
        context = Context(
            self.games,
            {"oware", "checkers", "words", "spelling", "swarm", "race"},
            self.policy,
            self.rng,
            lambda: self.wall,
        )
        reader = partial(reads.read, self.engine)
        self.hall = Hall(context, reader)
        self.hall.run(Hall.recover, self.now, reader)
        self.dispatcher = Dispatcher(self.hall, lambda: self.now, self, self._fetch)
        self.settle()

    def commit(self):
        writes, deliveries = self.hall.outbox.take()
        with self.engine.connect() as connection:
            commit(connection, writes)
        self.fanout.deliver(deliveries)

    def settle(self):
        if self.autocommit:
            self.commit()
            while self.reading_tasks:
                self.run_reading_task()
                self.commit()

    def run_reading_task(self):
        task = self.reading_tasks.pop(0)
        self.ask(lambda hall, now: task.action(now))

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        self.wall += round(seconds * 1000)
        self.hall.advance(self.now)
        self.settle()

    def schedule(self):
        """Tests choose when to commit."""

    async def settled(self):
        self.settle()
        return True

    def submit(self, connection, command):
        handled = at_once(self.dispatcher.submit(connection, command))
        self.settle()
        return handled

    def ask(self, action):
        return at_once(self.dispatcher.peek(action))

    def caller(self, token):
        return self.ask(lambda hall, now: hall.queries.caller(token))

    def _start_job(self, job):
        waiting = {PairRound: self.pairings, ReadingTask: self.reading_tasks, SendPush: self.pushes}
        waiting.get(type(job), self.turns).append(job)

    async def _fetch(self, request):
        """With a hash that takes no time."""
        match request:
            case PasswordHash():
                return request.password.encode().hex()
            case PasswordFits():
                return request.hash == request.password.encode().hex()
            case WordsInText():
                return read_pasted_words(request.text)
            case LinePlayed():
                return line_played(self.games[request.game], request)
            case PositionsAround():
                return positions_around(self.games[request.game], request)
            case FinalState():
                return None
        return reads.read(self.engine, request)

    def stranger(self):
        visitor = Visitor(self)
        self.visitors.append(visitor)
        return visitor.connect()

    def guest(self, name, slow=False):
        visitor = self.stranger()
        visitor.slow = slow
        visitor.ok("hello", protocol=1, name=name, slow=slow)
        return visitor

    def table(self, game="oware", names=("Ama", "Kofi"), **settings):
        """Players in a match that has begun, in the order of their seats."""
        players = [self.guest(name) for name in names]
        code = players[0].ok("create", game=game, seat=0, **settings)["code"]
        for player in players[1:]:
            player.ok("join", code=code)
        return players

    def owner(self, name="Owner"):
        owner = self.guest(name).account()
        owner.ok("claim_hall", key=self.hall.queries.owner_key)
        return owner

    def record(self, match, caller=None):
        """What HTTP would give the caller, or None for 404."""
        try:
            person = caller and self.caller(caller.token)
            return self.ask(lambda hall, now: hall.queries.record(match, person, now))
        except Refused as refusal:
            if refusal.code != "not_found":
                raise
            return None

    def rows(self, table):
        with self.engine.connect() as connection:
            return connection.execute(metadata.tables[table].select()).all()

    def changes(self):
        """A number that grows whenever a row is written."""
        query = "total_changes()" if self.engine.name == "sqlite" else "pg_snapshot_xmax(pg_current_snapshot())"
        with self.engine.connect() as connection:
            return connection.exec_driver_sql(f"SELECT {query}").scalar()

    def dump(self):
        return {table: self.rows(table) for table in metadata.tables}


class Visitor:
    """A client that knows only what it has been sent."""

    slow = False

    def __init__(self, rig):
        self.rig = rig
        self.connection = self.token = self.user = self.info = self.state = None
        self.received = []
        self.moves = []
        self._ids = count(1)

    @property
    def match(self):
        return self.info["match"]

    @property
    def position(self):
        return self.state["view"]["position"]

    def connect(self):
        self.connection = self.rig.fanout.register(self)
        self._introduced, self._seq = set(), 0
        return self

    def leave(self):
        self.rig.fanout.unregister(self.connection)
        self.rig.hall.disconnect(self.connection, self.rig.now)
        self.connection = None
        self.rig.settle()

    def measured(self, round_trip_ms):
        self.rig.hall.measured(self.connection, round_trip_ms)
        return self

    def come_back(self):
        return self.connect().send("hello", protocol=1, token=self.token, slow=self.slow)

    def second_connection(self):
        other = self.rig.stranger()
        other.ok("hello", protocol=1, token=self.token)
        return other

    def send(self, t, **fields):
        """The reply, or None while it waits for a commit."""
        id, before, rig = next(self._ids), len(self.received), self.rig
        command = read_command(json.dumps({"t": t, "id": id} | fields), 65_536)
        if isinstance(command, Error):
            self.write(frame(command))
        else:
            rig.submit(self.connection, command)
        replies = [message for message in self.received[before:] if message.get("id") == id]
        assert len(replies) == 1 or not rig.autocommit or t == "watch"
        return replies[0] if replies else None

    def ok(self, t, **fields):
        reply = self.send(t, **fields)
        assert reply["t"] == "ok", reply
        return reply

    def refused(self, t, **fields):
        """The code and reason of an error, which must have changed nothing and reached nobody else."""
        stored, heard = self.rig.dump(), sum(len(each.received) for each in self.rig.visitors)
        reply = self.send(t, **fields)
        assert reply["t"] == "error", reply
        assert reply["message"]
        assert self.rig.dump() == stored
        assert sum(len(each.received) for each in self.rig.visitors) == heard + 1
        return reply["code"], reply["reason"]

    def do(self, t, **fields):
        return self.ok(t, match=self.match, **fields)

    def cannot(self, t, **fields):
        return self.refused(t, match=self.match, **fields)

    @property
    def n(self):
        return self.state["played"][self.info["seat"]]

    def move(self, move=None, **fields):
        return self.do("move", n=self.n, move=move or self.state["legal"][0], **fields)

    def account(self):
        self.ok("register", password=PASSWORD)
        return self

    @property
    def id(self):
        return self.user["id"]

    def heard(self):
        return [line["text"] for line in self.events("chat")]

    def events(self, t):
        return [message for message in self.received if message["t"] == t]

    def hang_up(self):
        self.connection = None

    def write(self, data):
        while data:
            layout = {126: "!BBH", 127: "!BBQ"}.get(data[1], "!BB")
            start = struct.calcsize(layout)
            end = start + struct.unpack_from(layout, data)[-1]
            self._receive(json.loads(data[start:end]))
            data = data[end:]

    def _receive(self, message):
        self.received.append(message)
        if "me" in message:
            self.me = message["me"]
        if "token" in message and "me" in message:
            self.token, self.user = message["token"], message["user"]
        elif message["t"] == "match":
            self.info, self.moves = message, list(message["moves"])
            self._introduced.add(message["match"])
        elif message["t"] == "state" and self.info and message["match"] == self.match:
            assert self.match in self._introduced or message["status"] == "over" or self.info["seat"] in message["out"]
            if self.match in self._introduced:
                assert message["seq"] > self._seq
                self.state, self._seq = message, message["seq"]
                if message["ply"] > len(self.moves):
                    self.moves.append(message["last"])
