"""A field's type, limits and default, in the words of JSON."""

from collections.abc import Callable
from typing import Any

from msgspec import NODEFAULT, Struct, inspect, json

_PLAIN: dict[type[inspect.Type], str] = {
    inspect.AnyType: "any value",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "integer",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.DateTimeType: "date and time",
}
_BOUNDS = {"gt": "above", "ge": "at least", "lt": "below", "le": "at most"}


def _limits(kind: inspect.Type) -> str:
    limits = [
        f"{words} {bound:,}" for name, words in _BOUNDS.items() if (bound := getattr(kind, name, None)) is not None
    ]
    unit = "character" if isinstance(kind, inspect.StrType) else "item"
    for name, words in ("min_length", "at least"), ("max_length", "at most"):
        if length := getattr(kind, name, None):
            limits.append(f"{words} {length:,} {unit}{'s' * (length > 1)}")
    if pattern := getattr(kind, "pattern", None):
        limits.append(f"matching `{pattern}`")
    if getattr(kind, "tz", None):
        limits.append("with an offset")
    return f" ({', '.join(limits)})" if limits else ""


def type_of(kind: inspect.Type, link: Callable[[type[Struct]], str]) -> str:
    def inner(part: inspect.Type) -> str:
        return f"({type_of(part, link)})" if isinstance(part, inspect.UnionType) else type_of(part, link)

    match kind:
        case inspect.StructType():
            return link(kind.cls)
        case inspect.UnionType():
            is_number = any(isinstance(part, inspect.FloatType) for part in kind.types)
            parts = [part for part in kind.types if not (is_number and isinstance(part, inspect.IntType))]
            words = [type_of(part, link) for part in parts]
            return (", or " if any(" of " in each for each in words) else " or ").join(words)
        case inspect.LiteralType():
            return "one of " + ", ".join(f"`{value}`" for value in kind.values)
        case inspect.CollectionType():
            return f"list{_limits(kind)} of {inner(kind.item_type)}"
        case inspect.TupleType():
            return f"\\[{', '.join(type_of(part, link) for part in kind.item_types)}\\]"
        case inspect.DictType():
            return "object" if isinstance(kind.value_type, inspect.AnyType) else f"object of {inner(kind.value_type)}"
    return _PLAIN[type(kind)] + _limits(kind)


def default_of(field: inspect.Field) -> str:
    if field.required:
        return ""
    value: Any = field.default if field.default_factory is NODEFAULT else field.default_factory()
    if value is NODEFAULT:
        return "left out"
    return "its own defaults" if isinstance(value, Struct) else f"`{json.encode(value).decode()}`"
