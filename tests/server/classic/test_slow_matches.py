import pytest

from playhall.protocol import Refused
from tests.server.classic.clients import Awalnet, Checkers


async def test_a_classic_client_neither_sees_a_slow_match_nor_is_challenged_to_one(hall):
    ama, kofi = [await hall.guest(name, slow=True) for name in ("Ama", "Kofi")]
    esi = await Awalnet.named(hall, "Esi")
    match = await ama.create("oware-simple", days=3)
    await kofi.join(invite=match.info.invite)
    await ama.chat("Take your time", match.id)
    with pytest.raises(Refused) as refusal:
        await ama.challenge(esi.id, "oware-simple", days=3)
    assert refusal.value.reason == "cannot_play_slow"
    assert await esi.listing(15) == []
    assert not any("IN GAME" in line for line in await esi.listing(1))


async def test_a_classic_client_is_not_seated_at_an_open_slow_offer(hall):
    offer = await (await hall.guest("Ama", slow=True)).create("checkers-casual", days=3, open=True)
    await Checkers.pair(hall)
    assert (await hall.get(f"/api/matches/{offer.id}"))[1]["status"] == "waiting"
