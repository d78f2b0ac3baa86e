"""The line at the top: which hall this is and who is here, or what is wrong with the link."""

from rich.cells import cell_len

from playhall.terminal.door import Door
from playhall.terminal.drawing import Drawing, fit
from playhall.terminal.session import Session
from playhall.terminal.texts import say
from playhall.terminal.wording import player_name


def draw_heading(door: Door, session: Session | None, at_own_board: bool, width: int) -> Drawing:
    if session and (session.stalled or not session.client.connected):
        trouble = say("banner.stalled" if session.client.connected else "banner.offline")
        return Drawing().put(0, fit(f" ! {trouble}", width), "bold reverse red")
    hall = f" {door.hall.name or 'Playhall'} · {door.address}"
    who = f" {player_name(session.client.user)} " if session else ""
    if session and not at_own_board and any(match.my_turn for match in session.client.matches):
        who = f" ▸ {say('status.your_turn')} ·{who}"
    return Drawing().put(0, fit(hall, max(1, width - cell_len(who))), "reverse").put(0, who, "bold reverse")
