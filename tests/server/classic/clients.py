"""The three classic clients, byte by byte. They share no code with the gateways."""

import asyncio
import struct
from contextlib import suppress

PORTS = {"awalnet_port": 0, "checkers_port": 0, "wordlewar_port": 0}


class Peer:
    """With `dribble`, every byte is sent by itself, and the hall has had the chance to read it before the next."""

    @classmethod
    async def connect(cls, hall, dribble=False):
        peer = cls()
        peer.reader, peer.writer = await asyncio.open_connection("127.0.0.1", hall.gateways[cls.gateway])
        peer.dribble = dribble
        hall.callback(peer.writer.close)
        return peer

    async def write(self, data):
        for piece in [data[at : at + 1] for at in range(len(data))] if self.dribble else [data]:
            self.writer.write(piece)
            await asyncio.sleep(0)
            await asyncio.sleep(0)

    async def rest(self):
        """All that comes until the hall closes the connection."""
        async with asyncio.timeout(60):
            with suppress(ConnectionError):
                return await self.reader.read()
        return b""

    def close(self):
        self.writer.close()


class WordleWar(Peer):
    gateway = "WordleWar"

    @classmethod
    async def named(cls, hall, name):
        client = await cls.connect(hall)
        assert await client.line() == "name"
        assert await client.say(name) == "choice"
        return client

    @classmethod
    async def duel(cls, hall, names=("Ama", "Kofi"), secrets=("banana", "orange")):
        """Two clients that have each had their first board."""
        host, guest = [await cls.named(hall, name) for name in names]
        code = await host.create()
        await host.send(secrets[0])
        await guest.join(code)
        assert await guest.say(secrets[1]) == f"board:{'-' * len(secrets[0])}:20"
        assert await host.line() == f"board:{'-' * len(secrets[1])}:20"
        return host, guest

    async def send(self, line):
        await self.write(line.encode() + b"\r\n")

    async def line(self):
        async with asyncio.timeout(60):
            return (await self.reader.readuntil(b"\r\n"))[:-2].decode("ascii")

    async def lines(self, count):
        return [await self.line() for _ in range(count)]

    async def say(self, line):
        await self.send(line)
        return await self.line()

    async def create(self):
        word, code = (await self.say("C")).split(":")
        assert word == "code"
        return code

    async def join(self, code):
        assert await self.say("J") == "code"
        assert await self.say(code) == "word"


class Checkers(Peer):
    gateway = "Network checkers"

    @classmethod
    async def pair(cls, hall, dribble=False):
        """Red, then Black."""
        clients = [await cls.connect(hall, dribble) for _ in range(2)]
        by_colour = {await client.colour(): client for client in clients}
        return by_colour[b"R"], by_colour[b"B"]

    async def colour(self):
        async with asyncio.timeout(60):
            return await self.reader.readexactly(1)

    async def line(self):
        async with asyncio.timeout(60):
            return await self.reader.readline()


def field(text, size):
    """As a C client leaves it: the text, a NUL, and whatever was in the buffer."""
    return (text.encode() + b"\0").ljust(size, b"\xcc")


def text_of(data):
    assert b"\0" in data
    return data.partition(b"\0")[0].decode()


def user_of(body):
    assert len(body) == 1024
    id, length = struct.unpack_from("<ii", body, 33)
    score, games, wins = struct.unpack_from("<iii", body, 41 + length)
    bio = body[41 : 41 + length].decode()
    return {"name": text_of(body[:33]), "id": id, "bio": bio, "score": score, "games": games, "wins": wins}


def request(type, *fields):
    return b"".join(struct.pack("<i", each) if isinstance(each, int) else each for each in (type, *fields))


class Awalnet(Peer):
    gateway = "Awalnet"

    @classmethod
    async def named(cls, hall, name, dribble=False):
        client = await cls.connect(hall, dribble)
        await client.send(0, field(name, 33))
        user = user_of(await client.expect(3))
        assert user["name"] == name
        client.id, client.name = user["id"], name
        return client

    @classmethod
    async def game(cls, hall, dribble=False):
        """The first mover, who has been told to start, then the second."""
        ama, kofi = [await cls.named(hall, name, dribble) for name in ("Ama", "Kofi")]
        await ama.send(4, kofi.id)
        assert await kofi.expect(4) == struct.pack("<i33s", ama.id, b"Ama")
        await kofi.send(10, ama.id, 1)
        assert await ama.numbers(10) == (kofi.id, 1)
        assert [await each.expect(11) for each in (ama, kofi)] == [b"Kofi".ljust(33, b"\0"), b"Ama".ljust(33, b"\0")]
        await ama.send(22, ama.id)
        if await ama.receive() == (13, struct.pack("<i", -1)):
            assert await ama.numbers(22) == (1,)
            return ama, kofi
        assert await kofi.numbers(13) == (-1,)
        return kofi, ama

    async def send(self, type, *fields):
        await self.write(request(type, *fields))

    async def receive(self):
        async with asyncio.timeout(60):
            type, length = struct.unpack("<ii", await self.reader.readexactly(8))
            assert length > 0
            return type, await self.reader.readexactly(length)

    async def expect(self, type):
        """The body of the very next message, which must have this type."""
        received, body = await self.receive()
        assert received == type, body
        return body

    async def numbers(self, type):
        body = await self.expect(type)
        return struct.unpack(f"<{len(body) // 4}i", body)

    async def error(self, failed):
        type, text = struct.unpack("<i128s", await self.expect(6))
        assert type == failed
        return text_of(text)

    async def chat(self, type):
        id, name, text = struct.unpack("<i33s256s", await self.expect(type))
        return id, text_of(name), text_of(text)

    async def listing(self, type):
        await self.send(type)
        body = await self.expect(type)
        assert len(body) == 1024
        return text_of(body).splitlines()

    async def send_profile(self, asker, bio):
        data = bio.encode()
        user = field("Somebody", 33) + struct.pack(f"<ii{len(data)}siii", 99, len(data), data, 500, 77, 77)
        await self.send(8, asker, user.ljust(1024, b"\0"))
