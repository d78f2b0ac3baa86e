"""A hall's settings: from the command line, else `PLAYHALL_*` variables, else a TOML file."""

import logging
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, Literal, get_args
from urllib.parse import urlsplit

from msgspec import Meta, ValidationError, convert, field, structs
from platformdirs import user_data_dir

from playhall.hall.core.policy import Count, Policy, Seconds
from playhall.textfile import decode_text, find_codec

log = logging.getLogger(__name__)

_PATHS = ("data", "words", "tls_cert", "tls_key")
_Port = Annotated[int, Meta(ge=0, le=65_535)]
_Role = Literal["hall", "edge"]
_LogLevel = Literal["debug", "info", "warning", "error"]
_CHOICES = {"role": get_args(_Role), "log_level": get_args(_LogLevel)}
_SCHEMES = {"database": ("postgresql", "postgres"), "bus": ("redis", "rediss", "unix")}
"""Of the settings that are URLs with passwords in them."""
_TOML_HINTS = {
    "[Ee]scaped|hex": ". Put a Windows path in 'single quotes'",
    r"=\s*[“”‘’«„]": ". That line has curly quotes: type straight ones",
    r"[^\S\x00-\x7f]": ". That line has a no-break space: type an ordinary one",
}


class SettingsError(Exception):
    """A setting that cannot be used. Its text is one line for the person who runs the hall."""


class UnavailableNow(SettingsError):
    """What a setting names is busy or down, so the same setting may work later."""


class Settings(Policy, frozen=True, kw_only=True):
    host: Annotated[str, Meta(min_length=1)] = "127.0.0.1"
    port: _Port = 8000
    data: Annotated[str, Meta(min_length=1)] = field(default_factory=lambda: user_data_dir("playhall", appauthor=False))
    words: Annotated[str, Meta(min_length=1)] | None = None
    encoding: str | None = None
    awalnet_port: _Port | None = None
    checkers_port: _Port | None = None
    wordlewar_port: _Port | None = None
    public_url: str | None = None
    database: str | None = None
    bus: str | None = None
    role: _Role | None = None
    tls_cert: Annotated[str, Meta(min_length=1)] | None = None
    tls_key: Annotated[str, Meta(min_length=1)] | None = None
    metrics_token: Annotated[str, Meta(min_length=16)] | None = None
    log_level: _LogLevel = "info"
    trusted_proxies: tuple[str, ...] = ()
    no_limits_from: tuple[str, ...] = ()
    computer_workers: Count | None = None
    compiled_engines: bool = True
    find_puzzles: bool = True
    daily_backups: bool = True
    hello_timeout: Seconds = 10
    heartbeat: Seconds = 10
    message_bytes: Count = 64 * 1024
    line_bytes: Count = 1024
    classic_silence: Seconds = 600
    unsent_bytes: Count = 1024 * 1024
    commands_per_second: Count = 30
    command_burst: Count = 100
    work_ms_per_second: Count = 100
    connections_per_address: Count = 200
    record_file_bytes: Count = 200_000_000
    upload_bytes: Count = 5_000_000
    uploads_per_address: Count = 60
    variation_depth: Annotated[int, Meta(ge=0, le=150)] = 100
    wrong_codes_per_person: Count = 10
    wrong_codes_per_address: Count = 120
    wrong_cards_per_address: Count = 300
    wrong_passwords_per_person: Count = 10
    wrong_passwords_per_address: Count = 120


_TYPES = {setting.name: setting.type for setting in structs.fields(Settings)}


def load_settings(options: Mapping[str, Any], environment: Mapping[str, str], config: str | None = None) -> Settings:
    """`options` are those of the command line, with None for one that was not given."""
    config = config or environment.get("PLAYHALL_CONFIG")
    values = {}
    for name in _TYPES:
        if text := environment.get(variable := f"PLAYHALL_{name.upper()}"):
            values[name] = _checked(name, text, variable)
        if options.get(name) is not None:
            values[name] = _checked(name, options[name], "--" + name.replace("_", "-"))
    if config:
        values = _from_file(Path(config).expanduser(), values.get("encoding")) | values
    if values.get("role") == "hall":
        values.setdefault("port", 0)
    return Settings(**values)


def check_role(settings: Settings) -> None:
    if settings.role and not (settings.database and settings.bus):
        raise SettingsError("--role needs both --database and --bus.")
    if settings.bus and not settings.role:
        raise SettingsError("--bus needs --role hall or --role edge.")
    if settings.role == "hall" and {settings.awalnet_port, settings.checkers_port, settings.wordlewar_port} != {None}:
        raise SettingsError("Classic gateways are opened by --role edge, not by --role hall.")


def _read_table(path: Path, encoding: str | None) -> dict[str, Any]:
    """An encoding, given or set in the file itself, may be meant for the word list alone. So Unicode overrules it."""
    data = path.read_bytes()
    decoded = decode_text(data)
    table = _parse_toml(decoded.text)
    if decoded.is_unicode:
        return table
    if named := encoding or table.get("encoding"):
        return _parse_toml(decode_text(data, str(named)).text)
    if not str(table).isascii():
        advice = 'If a path comes out wrong, save it as UTF-8, or add a line such as encoding = "windows-1250".'
        log.warning("The settings file %s was read as %s. %s", path, decoded.encoding, advice)
    return table


def _parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1 if place else -1]
        hints = (hint for pattern, hint in _TOML_HINTS.items() if re.search(pattern, f"{error} {line}"))
        raise ValueError(f"{error}{next(hints, '')}") from None


def _from_file(path: Path, encoding: str | None) -> dict[str, Any]:
    try:
        table = _read_table(path, encoding)
    except OSError as error:
        raise SettingsError(f"Cannot read the settings file {path}: {error.strerror}.") from None
    except ValueError as error:
        raise SettingsError(f"Cannot read the settings file {path}: {error}.") from None
    values = {}
    for key, value in table.items():
        name = key.replace("-", "_")
        if name not in _TYPES:
            hint = "".join(f" Did you mean {near!r}?" for near in get_close_matches(name.lower(), _TYPES, n=1))
            raise SettingsError(f"{path}: there is no setting {key!r}.{hint}")
        values[name] = _checked(name, value, f"{path}: {key}")
        if name in _PATHS:
            values[name] = str(path.parent / values[name])
    return values


def _checked(name: str, value: Any, source: str) -> Any:
    try:
        if name in ("no_limits_from", "trusted_proxies"):
            parts = convert([value] if isinstance(value, str) else value, list[str])
            return tuple(str(ip_network(each, strict=False)) for each in " ".join(parts).replace(",", " ").split())
        if name in _CHOICES:
            if (choice := str(value).strip().lower()) not in _CHOICES[name]:
                raise ValueError(f"expected {' or '.join(_CHOICES[name])}")
            return choice
        checked = convert(value.strip() if isinstance(value, str) else value, _TYPES[name], strict=False)
        if name in _PATHS:
            if any(unicodedata.category(character) == "Cc" for character in checked):
                raise ValueError("it holds a control character; in TOML, put a Windows path in 'single quotes'")
            return str(Path(checked).expanduser())
        if name == "encoding":
            return find_codec(checked)
        if name in _SCHEMES and checked.partition("://")[0] not in _SCHEMES[name]:
            raise ValueError(f"expected a URL that begins {_SCHEMES[name][0]}://")
        return _origin(checked) if name == "public_url" else checked
    except (ValidationError, ValueError, RuntimeError) as error:
        given = "that" if name in (*_SCHEMES, "metrics_token") else repr(value)
        raise SettingsError(f"{source} cannot be {given}: {_plain(str(error))}.") from None


def _origin(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or parts.path.strip("/"):
        raise ValueError("expected an address like http://hall.example:8000")
    return f"{parts.scheme}://{parts.netloc}"


def _plain(problem: str) -> str:
    words = {"int": "a whole number", "float": "a number", "str": "text", "array": "a list"}
    problem = re.sub(r"`(\w+)[^`]*`", lambda type: words.get(type[1], type[1]), problem)
    return problem[0].lower() + problem[1:].rstrip(".")
