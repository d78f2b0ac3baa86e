"""Short ways to play Swarm."""

from playhall.games.swarm.game import Swarm

swarm = Swarm()


def at(position, seats=2, seed=0):
    return swarm.start(position=position, seats=seats, seed=seed)


def after(state, *orders, rounds=1):
    """Each seat that can gives its order, or `HOLD`, for some rounds."""
    for _ in range(rounds):
        for seat in swarm.to_move(state):
            state = swarm.play(state, seat, orders[seat] if seat < len(orders) else "HOLD")
    return state


def any_order(state, seat, rng):
    """Moves for the conformance check: mostly a charge, so that matches end soon, and now and then any steps."""
    if rng.random() < 0.1:
        return "steps " + "".join(rng.choice("udlr-") for _ in state.teams[seat])
    enemy = next(team[0] for other, team in enumerate(state.teams) if team and other != seat)
    return f"{enemy.place % state.terrain.width}, {enemy.place // state.terrain.width}"
