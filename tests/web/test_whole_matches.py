import random

import pytest

from playhall.games import load
from tests.web.tab import expect, spots_of
from tests.web.visitors import play_out

pytestmark = pytest.mark.asyncio(loop_scope="session")


def random_match(game, seed):
    """The first seat never passes up a jump, which keeps casual checkers short."""
    chance, state, moves = random.Random(seed), game.start(), []
    while seats := game.to_move(state):
        legal = game.legal(state, seats[0])
        eager = [move for move in legal if "x" in move and seats == (0,)]
        moves.append(chance.choice(eager or legal))
        state = game.play(state, seats[0], moves[-1])
    return moves, state


@pytest.mark.parametrize(
    ("game_id", "clock"),
    [
        ("oware", "5+3"),
        ("oware-simple", "none"),
        ("checkers", "5+3"),
        ("checkers-casual", "none"),
        ("draughts", "none"),
    ],
)
async def test_two_tabs_play_a_match_to_its_end_by_clicking(visitors, game_id, clock):
    game = load(game_id)
    matches = [random_match(game, seed) for seed in range(150)]
    moves, end = min((match for match in matches if game.outcome(match[1]).winners), key=lambda match: len(match[0]))
    pair = await visitors.pair(game_id, clock)
    for tab, own_move, other_move in (pair[0], moves[0], moves[1]), (pair[1], moves[1], moves[0]):
        (_, own_level), (_, other_level) = [await tab.centre(spots_of(move)[0]) for move in (own_move, other_move)]
        assert own_level > other_level, "Each player sees the board from their own side."

    await play_out(pair, moves)

    (seat,) = game.outcome(end).winners
    winner, loser = pair[seat], pair[1 - seat]
    await expect(winner.status).to_contain_text("You won")
    await expect(loser.status).to_contain_text(f"{winner.name} won")
    await expect(loser.status).not_to_contain_text("The match is over")
    await expect(loser.spoken).to_contain_text(f"{winner.name} won")
    await expect(loser.moves).to_have_text(moves)
    await expect(loser.page.get_by_role("timer")).to_have_count(0 if clock == "none" else 2)
    score = game.view(end, seat)["score"]
    if game_id.startswith("oware"):
        await expect(winner.page.locator(".store .count")).to_have_text([str(seeds) for seeds in score])
    else:
        await expect(winner.page.locator(".board .piece")).to_have_count(sum(score))
    await winner.audit()
