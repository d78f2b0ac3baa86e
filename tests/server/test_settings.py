import re
from pathlib import Path

import pytest
from msgspec import structs

from playhall.server.net.addresses import likeliest_first, own_url, shared_urls
from playhall.server.settings import Settings, SettingsError, load_settings


def from_file(tmp_path, text, encoding="utf-8", options=None, environment=None):
    (path := tmp_path / "hall.toml").write_bytes(text.encode(encoding))
    return load_settings(options or {}, environment or {}, str(path))


def test_the_defaults_keep_to_loopback_and_the_users_data_folder():
    settings = load_settings({}, {})
    assert (settings.host, settings.port, Path(settings.data).name) == ("127.0.0.1", 8000, "playhall")


def test_an_option_beats_a_variable_which_beats_the_file(tmp_path):
    environment = {"PLAYHALL_PORT": "2", "PLAYHALL_GRACE": "2.5", "PLAYHALL_NO_LIMITS_FROM": "10.1.2.3/8, ::1"}
    settings = from_file(tmp_path, "port = 1\ngrace = 1\nname-hold = 1", "utf-8", {"port": "3"}, environment)
    assert (settings.port, settings.grace, settings.name_hold) == (3, 2.5, 1)
    assert settings.no_limits_from == ("10.0.0.0/8", "::1/128")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_notepad_saves_it_with_paths_beside_it(tmp_path, encoding):
    settings = from_file(tmp_path, "# Réglages\r\ndata = 'données'\r\n", encoding)
    assert settings.data == str(tmp_path / "données")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("prot = 1", "no setting 'prot'. Did you mean 'port'?"),
        ("port = 'high'", "port cannot be 'high': expected a whole number"),
        ("port = 70000", "<= 65535"),
        ("grace = 0", "grace cannot be 0"),
        ("log_level = 'verbose'", "expected debug or info or warning or error"),
        ("grace = nan", "grace cannot be nan"),
        ("port = ", "Cannot read the settings file"),
        ('data = "C:\\Users\\club"', "'single quotes'"),
        ('data = "C:\\temp"', "'single quotes'"),
        ("no_limits_from = ['school']", "'school' does not appear to be"),
        ("public_url = 'club.test'", "expected an address like"),
    ],
)
def test_a_mistake_is_named_in_one_line(tmp_path, text, cause):
    with pytest.raises(SettingsError, match=re.escape(cause)) as error:
        from_file(tmp_path, text)
    assert "\n" not in str(error.value)


def test_a_choice_may_be_in_capitals():
    assert load_settings({}, {"PLAYHALL_LOG_LEVEL": "WARNING"}).log_level == "warning"


def test_every_setting_is_documented():
    page = (Path(__file__).parents[2] / "docs/host/settings.md").read_text("utf-8")
    assert [each.name for each in structs.fields(Settings) if f"| `{each.name}` |" not in page] == []


def test_the_address_to_share_is_that_of_a_real_network():
    adapters = [
        ("lo", "127.0.0.1"),
        ("Ethernet", "169.254.3.4"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("docker0", "172.17.0.1"),
        ("Intel(R) Wi-Fi 6", "10.0.0.23"),
    ]
    assert likeliest_first(adapters) == ["10.0.0.23", "192.168.56.1", "172.17.0.1", "169.254.3.4"]


def test_a_chosen_address_is_shared_unless_it_is_loopback():
    assert shared_urls("127.0.0.1", 80) == shared_urls("::1", 80) == []
    assert shared_urls("2001:db8::5", 81) == ["http://[2001:db8::5]:81"]
    assert own_url("0.0.0.0", 82) == "http://127.0.0.1:82"


def test_a_path_may_hold_a_no_break_space(tmp_path):
    assert from_file(tmp_path, 'data = "club\u00a0data"').data == str(tmp_path / "club\u00a0data")


@pytest.mark.parametrize(("text", "cause"), [("port\u00a0= 80", "no-break space"), ("data = “club”\n", "curly quotes")])
def test_what_a_word_processor_puts_in_is_named(tmp_path, text, cause):
    with pytest.raises(SettingsError, match=cause):
        from_file(tmp_path, text)


def test_a_code_page_is_reported_unless_it_is_named(tmp_path, caplog):
    path, right = tmp_path / "hall.toml", str(tmp_path / "Paweł")
    assert from_file(tmp_path, "encoding = 'windows-1250'\ndata = 'Paweł'", "cp1250").data == right
    for saved in ("utf-8", "cp1250"):
        path.write_text("data = 'Paweł'", saved)
        assert load_settings({"encoding": "windows-1250"}, {}, str(path)).data == right
    assert not caplog.text
    load_settings({}, {}, str(path))
    assert "was read as Windows-125" in caplog.text
    with pytest.raises(SettingsError, match="there is no encoding 'klingon'"):
        load_settings({"encoding": "klingon"}, {})
