"""The line at the top: which hall this is and who is here, or what is wrong with the link."""

from rich.cells import cell_len

from playhall.locales import say
from playhall.terminal.drawing import Drawing, fit
from playhall.terminal.saved_sign_in import SavedSignIn
from playhall.terminal.session import Session
from playhall.wording.terms import player_name


def draw_heading(sign_in: SavedSignIn, session: Session | None, at_live_board: bool, width: int) -> Drawing:
    if session and (session.stalled or not session.client.connected):
        trouble = say("banner.stalled" if session.client.connected else "banner.offline")
        return Drawing().put(0, fit(f" ! {trouble}", width), "bold reverse red")
    hall = f" {sign_in.hall.name or 'Playhall'} · {sign_in.address}"
    who = f" {player_name(session.client.user)} " if session else ""
    if session and not at_live_board and any(match.my_turn for match in session.client.live_matches):
        who = f" ▸ {say('status.your_turn')} ·{who}"
    return Drawing().put(0, fit(hall, max(1, width - cell_len(who))), "reverse").put(0, who, "bold reverse")
