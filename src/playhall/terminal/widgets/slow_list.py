"""The head of the lobby: this person's slow matches, stored challenges and waiting tables."""

import time
from collections.abc import Callable
from datetime import datetime
from functools import partial

from playhall.client import Match
from playhall.locales import say
from playhall.protocol import events
from playhall.terminal.drawing import fit, styled
from playhall.terminal.pages.challenge import ChallengePage
from playhall.terminal.pages.page import Page
from playhall.terminal.widgets.rows import Row, Rows
from playhall.wording.real_names import shown_name
from playhall.wording.slow import time_left_text
from playhall.wording.terms import player_name

_STATE_WIDTH, _NAME_WIDTH, _TIME_WIDTH = 12, 14, 16
_REDRAW_SECONDS = 20


class SlowList(Rows):
    """What needs this person comes first. With nothing to list, it is hidden."""

    def __init__(self, page: Page) -> None:
        super().__init__(id="slow")
        self._page = page
        self._drawn_at = 0.0

    def redraw(self) -> None:
        session, self._drawn_at = self._page.session, time.monotonic()
        client = session.client
        challenges = [each for each in session.challenges.values() if each.days]
        rows = [
            *map(self._match, client.my_turns),
            *(self._challenge(each) for each in challenges if not isinstance(each, events.ChallengeSent)),
            *(self._match(each) for each in client.slow_matches if not each.my_turn),
            *(self._challenge(each) for each in challenges if isinstance(each, events.ChallengeSent)),
        ]
        if self.has_focus and not rows:
            self.screen.focus_next()
        self.display = bool(rows)
        self.border_title = styled(f"{say('slow.mine')} ({len(rows)})")
        self.show(rows)

    def tick(self) -> None:
        if time.monotonic() - self._drawn_at > _REDRAW_SECONDS:
            self.redraw()

    def _match(self, match: Match) -> Row:
        seated = enumerate(match.info.players)
        rival = ", ".join(player_name(player) for seat, player in seated if player and seat != match.seat)
        state = "my_turn" if match.my_turn else "their_turn"
        if match.state.status == "waiting":
            state, rival = "offer" if match.info.open else "link", "–"
        elif match.state.holidays and any(
            match.state.holidays[seat] for seat in match.state.to_move if seat != match.seat
        ):
            state = "holiday"
        choose = partial(self._page.app.open_match, match)
        return self._row(match.id, state, rival, match.due, self._page.session.terms(match.info), choose)

    def _challenge(self, challenge: events.Challenged) -> Row:
        app, state = self._page.app, "sent" if isinstance(challenge, events.ChallengeSent) else "received"
        terms = self._page.session.terms(challenge)
        return self._row(
            challenge.challenge,
            state,
            shown_name(challenge.user),
            None,
            terms,
            lambda: app.open(ChallengePage(challenge)),
        )

    def _row(
        self, key: str, state: str, name: str, due: datetime | None, terms: str, choose: Callable[[], object]
    ) -> Row:
        pressing = state in ("my_turn", "received")
        text = styled(
            (
                f"{'▸' if pressing else ' '}{fit(say(f'slow.row.{state}'), _STATE_WIDTH)} ",
                "bold yellow" if pressing else "dim",
            ),
            f"{fit(name, _NAME_WIDTH)} ",
            (f"{fit(time_left_text(due) if due else '', _TIME_WIDTH)} ", "bold" if pressing else "dim"),
            (terms, "dim"),
        )
        return Row(key, text, choose)
