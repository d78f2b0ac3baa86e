import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from playhall.client.signins import SignInFile


@pytest.fixture
def file(tmp_path):
    return lambda url="localhost", name=None: SignInFile(url, name, folder=tmp_path / "sign-ins")


def test_a_sign_in_belongs_to_one_hall_and_one_name(file):
    file().save("Ama", "hers")
    file(name="Zoé").save("Zoé", "zoe's")
    for same in "localhost:8000", "http://LOCALHOST:8000/#/match/x", "ws://127.0.0.1:8000/ws":
        assert file(same).read().token == "hers"
    assert file(name=" ZOE\u0301 ").read().token == "zoe's"
    for other in file("localhost:8001"), file("https://localhost:8000"), file("[::1]"), file(name="../Ama"):
        assert other.read() is None


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_only_its_owner_can_read_it(file):
    file().save("Ama", "first")
    file().path.chmod(0o644)
    file().save("Ama", "second")
    assert stat.S_IMODE(file().path.stat().st_mode) == 0o600
    assert stat.S_IMODE(file().path.parent.stat().st_mode) == 0o700


@pytest.mark.parametrize("damage", [b"", b'{"hall": "http://127.0', b"[]", b"\xff\0\x81", b'{"token": 3}'])
def test_a_damaged_file_is_no_sign_in_and_can_be_replaced(file, damage):
    file().save("Ama", "old")
    file().path.write_bytes(damage)
    assert file().read() is None
    file().save("Ama", "new")
    assert file().read().token == "new"


def test_forgetting_a_dead_token_spares_a_newer_one(file):
    file().save("Ama", "new")
    file().forget("old")
    assert file().read().token == "new"
    file().forget("new")
    assert file().read() is None


def test_writers_at_once_never_leave_half_a_file(file):
    def save_and_read(number):
        file().save(str(number), str(number) * 1000)
        return file().read()

    with ThreadPoolExecutor(4) as pool:
        assert all(kept.token == kept.name * 1000 for kept in pool.map(save_and_read, range(24)))
    assert list(file().path.parent.iterdir()) == [file().path]
