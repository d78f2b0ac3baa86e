"""Reading for the hall, which cannot wait."""

import pytest

from playhall.hall.core.computations import PasswordFits
from playhall.hall.core.context import HOLD_MS
from playhall.hall.storage.read_requests import HasOwner, Tally, UserNamed
from playhall.hall.storage.writes import DropLine
from playhall.protocol import Refused, commands
from playhall.store import reads
from tests.hall.rig import PASSWORD, Rig


@pytest.fixture
def rig():
    return Rig()


def noting(rig, meanwhile=lambda request: None):
    """The kinds of request that the dispatcher fetches from now on."""
    asked, fetch = [], rig.dispatcher._fetch

    async def noted(request):
        asked.append(type(request))
        meanwhile(request)
        return await fetch(request)

    rig.dispatcher._fetch = noted
    return asked


def test_a_move_reads_nothing(rig):
    ama, _ = rig.table()
    asked = noting(rig)
    ama.move()
    assert asked == []


def test_the_store_is_read_again_after_a_password_is_checked(rig):
    rig.guest("Ama").account().leave()
    rig.wait(60)
    asked = noting(rig)
    rig.stranger().ok("hello", protocol=1, name="Ama", password=PASSWORD)
    assert asked == [UserNamed, PasswordFits, UserNamed]


def test_a_count_waits_for_the_commit(rig):
    ama, _ = rig.table()
    rig.autocommit = False
    ama.send("resign", match=ama.match)
    assert reads.read(rig.engine, Tally(ama.id)) == (0, 0)
    rig.autocommit = True
    assert ama.ok("profile")["played"] == 1


def test_a_read_that_took_so_long_that_it_may_be_stale_is_refused(rig):
    noting(rig, lambda request: rig.wait(HOLD_MS / 1000))
    with pytest.raises(Refused, match="cannot read"):
        rig.guest("Ama")


def test_a_handler_that_changes_before_it_reads_fails_and_is_not_run_again(rig, caplog):
    def careless(session, command, now):
        rig.hall.outbox.writes.append(DropLine(1))
        rig.hall._context.read(HasOwner())

    ama = rig.guest("Ama")
    rig.hall._services.handlers[commands.Tokens] = careless
    asked = noting(rig)
    assert (ama.send("tokens")["code"], asked) == ("unavailable", [])
    assert "A Tokens command failed with MissingAnswer" in caplog.text


@pytest.mark.parametrize(("command", "fields"), [("settings", {}), ("leaderboard", {"game": "oware"})])
def test_a_request_that_holds_a_date_is_not_asked_again_as_time_passes(rig, command, fields):
    owner = rig.owner()
    owner.ok("settings", shared_devices=True)
    rig.wait(1)
    asked = noting(rig, lambda request: rig.wait(0.01))
    owner.ok(command, **fields)
    assert len(asked) == 1
