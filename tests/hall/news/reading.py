"""A visitor's news, and the hall's alerts, in short."""

from tests.hall.slow.players import HOUR, SlowVisitor


def items(visitor, *fields):
    """Each item's kind, or else these of its fields, the latest first."""
    listed = visitor.ok("news")["items"]
    return [tuple(item.get(field) for field in fields) if fields else item["kind"] for item in listed]


def unread(visitor):
    reply = visitor.ok("news")
    kinds = [item["kind"] for item in reply["items"] if not item["read"]]
    assert reply["unread"] == len(kinds)
    return kinds


def other_device(visitor):
    visitor.rig.visitors.append(device := SlowVisitor(visitor.rig))
    device.token = visitor.token
    device.come_back()
    return device


def alerts(rig):
    """A list that gathers each later alert, with the id of its person."""
    heard = []
    rig.hall._services.news.alerted.listen(lambda user, alert, now: heard.append((user, alert)))
    return heard


def pass_hours(rig, hours):
    """In steps, since the hall takes a leap of the calendar for an outage."""
    for _ in range(hours):
        rig.wait(HOUR)
