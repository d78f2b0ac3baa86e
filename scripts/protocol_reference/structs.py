"""Finds the protocol's structs, the docstrings of their fields, and the reply to each command."""

import ast
import inspect
import pkgutil
from functools import cache
from importlib import import_module
from itertools import pairwise
from types import ModuleType, NoneType
from typing import get_args, get_type_hints

from msgspec import Struct

import playhall.hall
import playhall.protocol
from playhall.protocol import commands, events, replies


def _classes(package: ModuleType) -> list[type]:
    modules = [import_module(each.name) for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]
    return [
        each
        for module in modules
        for each in vars(module).values()
        if isinstance(each, type) and each.__module__ == module.__name__
    ]


_STRUCTS = [each for each in _classes(playhall.protocol) if issubclass(each, Struct)]
COMMANDS: list[type[Struct]] = list(get_args(commands.AnyCommand))
EVENTS: list[type[Struct]] = list(get_args(events.AnyEvent))
REPLIES: list[type[Struct]] = [events.Error, *(each for each in _STRUCTS if issubclass(each, replies.Ok))]
VALUES = [each for each in _STRUCTS if not issubclass(each, commands.Command | events.Event)]


@cache
def reply_to() -> dict[type[Struct], type[Struct]]:
    """Read from the return types of the hall's handlers. The hall answers `hello` and `ping` before any handler."""
    found: dict[type[Struct], type[Struct]] = {commands.Hello: replies.Greeted, commands.Ping: replies.Ok}
    for service in _classes(playhall.hall):
        for method in filter(inspect.isfunction, vars(service).values()):
            for command in getattr(method, "commands", ()):
                returned = get_type_hints(method)["return"]
                reply = next((each for each in get_args(returned) or [returned] if each is not NoneType), replies.Ok)
                if found.get(command, replies.Ok) is replies.Ok:
                    found[command] = reply
    return found


@cache
def _class_bodies(module: str) -> dict[str, list[ast.stmt]]:
    tree = ast.parse(inspect.getsource(import_module(module)))
    return {each.name: each.body for each in tree.body if isinstance(each, ast.ClassDef)}


def field_docstrings(struct: type[Struct]) -> dict[str, str]:
    """Python drops the string that follows a field, so these are read from the source."""
    found = {}
    for base in reversed(struct.__mro__):
        if base in _STRUCTS:
            for pair in pairwise(_class_bodies(base.__module__)[base.__name__]):
                match pair:
                    case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[name] = text
    return found
