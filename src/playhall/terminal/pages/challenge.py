"""A stored challenge, to answer or to withdraw."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from playhall.locales import say
from playhall.protocol import events
from playhall.terminal.pages.guest_risk import warn_guest
from playhall.terminal.pages.page import Page
from playhall.terminal.widgets.controls import Button, Label, buttons
from playhall.wording.real_names import shown_name
from playhall.wording.slow import date_text


class ChallengePage(Page):
    passing = True

    def __init__(self, challenge: events.Challenged) -> None:
        super().__init__()
        self._challenge = challenge

    def compose(self) -> ComposeResult:
        challenge, client = self._challenge, self.session.client
        id, sent = challenge.challenge, isinstance(challenge, events.ChallengeSent)
        if sent:
            answers = [Button(say("offer.withdraw"), partial(self.submit, partial(client.withdraw, id)), id="withdraw")]
        else:
            answers = [
                Button(say("offer.accept"), partial(warn_guest, self.app, self._accept), id="accept"),
                Button(say("offer.decline"), partial(self.submit, partial(client.decline, id)), id="decline"),
            ]
        expiry = say("slow.expires", date=date_text(self.session.expiry_of(challenge)))
        with VerticalGroup(classes="form"):
            yield Label(
                say("challenge.sent" if sent else "challenge.received", name=shown_name(challenge.user)),
                classes="title",
            )
            yield Label(f"{self.session.challenge_terms(challenge)}\n{expiry}", classes="prose")
            yield buttons(*answers, Button(say("key.back"), self.app.action_back, id="back"))
            yield Label(id="complaint")

    def _accept(self) -> None:
        self.app.navigation.to(partial(self.session.client.accept, self._challenge.challenge), self.complain)
