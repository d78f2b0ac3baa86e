"""Visitors whose connections ask for slow matches."""


def arrive(rig, name=None, **hello):
    visitor = rig.stranger()
    visitor.greeting = visitor.ok("hello", protocol=1, slow=True, **{"name": name} if name else {}, **hello)
    return visitor


def again(visitor):
    return arrive(visitor.rig, token=visitor.token)


def slow_match(rig, game="oware", names=("Ama", "Kofi"), **settings):
    """Its players, in the order of their seats."""
    first, second = (arrive(rig, name) for name in names)
    second.ok("join", invite=first.ok("create", game=game, days=3, seat=0, **settings)["invite"])
    return first, second


def let_sleep(rig, match):
    rig.wait(600)
    assert not rig.hall.queries.is_in_memory(match)
