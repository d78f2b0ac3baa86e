"""What waits for a yes or a no: challenges, offers and requests to watch."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import partial

from playhall.client import Match
from playhall.locales import say
from playhall.protocol import events
from playhall.terminal.session import Session
from playhall.wording.real_names import shown_name
from playhall.wording.terms import player_name

Answer = Callable[[], Awaitable[object]]


@dataclass(frozen=True, slots=True)
class Request:
    """One of this person's own has no `accept`, and `decline` withdraws it."""

    key: tuple[object, ...]
    text: str
    accept: Answer | None
    decline: Answer


def open_requests(session: Session, shown: Match | None) -> Iterator[Request]:
    """What can wait for days is left out: a stored challenge, and the offers of a slow match that is not `shown`."""
    client = session.client
    if not client.connected:
        return
    if match := session.match:
        yield from _offers(session, match)
    if shown and shown.days and shown.seat is not None and shown is not session.match:
        yield from _offers(session, shown)
    for id, challenge in session.challenges.items():
        if challenge.days:
            continue
        name, terms = shown_name(challenge.user), session.challenge_terms(challenge)
        if isinstance(challenge, events.ChallengeSent):
            yield Request((id,), say("challenge.sent", name=name), None, partial(client.withdraw, id))
        else:
            text = f"{say('challenge.received', name=name)} {terms}"
            yield Request((id,), text, partial(client.accept, id), partial(client.decline, id))
    for key, user in session.watch_requests.items():
        answer = partial(_admit, session, key)
        yield Request(
            key, say("request.received", name=shown_name(user)), partial(answer, True), partial(answer, False)
        )


def _offers(session: Session, match: Match) -> Iterator[Request]:
    if match.seat in match.state.out and not match.over:
        return
    for offer in match.state.offers:
        answer = partial(session.client.request, match=match.id, kind=offer.kind)
        if match.seat in offer.seats:
            yield Request((match.id, offer), say(f"offer.{offer.kind}.sent"), None, partial(answer, "decline"))
        else:
            text = say(f"offer.{offer.kind}.received", name=player_name(match.info.players[offer.seats[0]]))
            yield Request((match.id, offer), text, partial(answer, "accept"), partial(answer, "decline"))


async def _admit(session: Session, key: tuple[str, int], accept: bool) -> None:
    # The hall closes the request only once the other players have answered too.
    session.watch_requests.pop(key, None)
    await session.client.admit(*key, accept)
