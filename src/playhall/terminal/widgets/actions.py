"""The buttons beside a match's board."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, get_args

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from playhall.locales import say
from playhall.protocol.values import Spectators
from playhall.terminal.status import may_claim
from playhall.terminal.widgets.controls import Button, buttons

if TYPE_CHECKING:
    from playhall.terminal.pages.match import MatchPage

_RULES: tuple[Spectators, ...] = get_args(Spectators)
_OFFERS = "takeback", "draw", "rematch"
_BUTTON_ROWS = (
    {
        **{id: f"action.{id}" for id in ("takeback", "draw", "abort", "resign", "rematch")},
        "replay": "replay.open",
        "cancel": "cancel",
        "withdraw": "offer.withdraw",
        "copy": "invite.copy_link",
        "no": "resign.no",
        "yes": "resign.yes",
        "ask": "restrict.ask",
        "friends": "people.friends",
    },
    {
        "next": "action.next_turn",
        "claim": "action.claim",
        "restrict": "account.spectators",
        "standings": "standings.title",
        "nobody": "spectators.nobody",
        "back": "key.back",
    },
)
"""Each button's id, and the key of its label."""


class Actions(VerticalGroup):
    """`question` is `resign` or `restrict` while the buttons ask about that."""

    def __init__(self, page: MatchPage) -> None:
        super().__init__()
        self.question: str | None = None
        self._page = page
        self._buttons = {
            id: Button(say(key), partial(self._press, id), id=id) for row in _BUTTON_ROWS for id, key in row.items()
        }

    def compose(self) -> ComposeResult:
        for row in _BUTTON_ROWS:
            yield buttons(*(self._buttons[id] for id in row))

    def redraw(self) -> None:
        if self._page.match.state.status != "playing":
            self.question = None
        offered = self._offered()
        lost_focus = any(self.app.focused is button and id not in offered for id, button in self._buttons.items())
        for id, button in self._buttons.items():
            button.display = id in offered
        if lost_focus:
            self._page.take_focus()

    def _offered(self) -> set[str]:
        match = self._page.match
        state, seated, tournament = match.state, match.seat is not None, match.info.tournament
        stricter = _RULES[_RULES.index(state.spectators) + 1 :] if state.spectators in _RULES else ()
        if self.question:
            return {"no", "yes"} if self.question == "resign" else {*stricter, "back"}
        if state.outcome:
            began = state.outcome.reason not in ("cancelled", "expired")
            rematch = began and seated and state.outcome.reason != "left" and not tournament
            possible = {"rematch": rematch, "replay": began, "standings": bool(tournament)}
        elif not seated or match.seat in state.out:
            possible = {}
        elif match.seat in state.finished:
            possible = {"claim": may_claim(match, self._page.session)}
        elif state.status == "waiting":
            possible = {
                "withdraw" if match.days else "cancel": True,
                "copy": bool(match.info.invite) and not match.info.quick,
            }
        else:
            claim = may_claim(match, self._page.session)
            possible = {
                "takeback": match.info.takebacks,
                "draw": True,
                "abort": state.abortable and not tournament,
                "resign": not state.abortable or bool(tournament),
                "claim": claim,
                "restrict": bool(stricter) and not claim,
            }
        if match.days and seated and not match.my_turn and self._page.session.client.my_turns:
            possible |= {"next": True, "restrict": False}
        return {"back"} | {id for id, holds in possible.items() if holds}

    def _press(self, id: str) -> None:
        page, match, client = self._page, self._page.match, self._page.session.client
        asked, self.question = self.question, id if id in ("resign", "restrict") else None
        commands: dict[str, Callable[[], Awaitable[object]]] = {
            "abort": match.abort,
            "claim": match.claim,
            "yes": match.resign,
            **{kind: partial(client.request, "offer", match=match.id, kind=kind) for kind in _OFFERS},
            **{str(rule): partial(client.set_spectators, rule, match.id) for rule in _RULES},
        }
        others: dict[str, Callable[[], object]] = {
            "replay": partial(page.app.navigation.replay, match.id),
            "cancel": partial(page.submit, match.resign),
            "withdraw": partial(page.submit, match.abort),
            "copy": page.copy_link,
            "standings": partial(page.app.navigation.tournament, match.info.tournament or ""),
        }
        page.complain("")
        if id in commands:
            page.app.attempt(commands[id], page.complain)
        elif id in others:
            others[id]()
        elif id == "next":
            page.app.action_next_turn()
            return
        elif id == "back" and not asked:
            page.app.close(page)
            return
        page.redraw()
        page.take_focus(self._buttons["no" if id == "resign" else "back"] if self.question else None)
