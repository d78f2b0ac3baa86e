"""`playhall users`."""

from __future__ import annotations

import secrets
from contextlib import AbstractContextManager
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Typer

from playhall.cli.options import Config, Data, Database, hall_settings
from playhall.cli.text import encodable

if TYPE_CHECKING:
    from playhall.server.settings import Settings

users = Typer(rich_markup_mode=None)

Who = Annotated[str, Argument(metavar="NAME", help="A name, or # and an id.")]

# No two of these look alike, as the password will be read out or copied by hand.
_PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Role(StrEnum):
    member = "member"
    moderator = "moderator"
    owner = "owner"


@users.callback(invoke_without_command=True)
def manage(context: Context, data: Data = None, config: Config = None, database: Database = None) -> None:
    """List people, reset a password, grant a role or make a teacher, whether or not the hall is running."""
    context.obj = data, config, database
    if context.invoked_subcommand is None:
        list_people(context)


@users.command("list")
def list_people(context: Context, data: Data = None, config: Config = None, database: Database = None) -> None:
    """List everyone. This is the default."""
    from playhall.hall.storage.writes import FOREVER
    from playhall.server.admin.host import everyone

    with _hall(context, data, config, database) as settings:
        accounts = everyone(settings)
    print(f"{'id':>6}  {'kind':<9}  {'status':<6}  name")
    banned = {each.id for each in accounts if each.barred_until == FOREVER}
    muted = {each.id for each in accounts if each.muted}
    for each in accounts:
        kind = each.role if each.role != "member" else "teacher" if each.teacher else "account"
        if each.pupil_of:
            kind = "pupil"
        elif each.password is None:
            kind = "guest" if each.maker is None else "bot"
        status = "banned" if banned & {each.id, each.maker} else "muted" if muted & {each.id, each.maker} else "-"
        print(f"{each.id:>6}  {kind:<9}  {status:<6}  {each.name}")


@users.command()
def reset_password(
    context: Context, who: Who, data: Data = None, config: Config = None, database: Database = None
) -> None:
    """Give someone a new password, and sign them out everywhere."""
    password = "-".join("".join(secrets.choice(_PASSWORD_LETTERS) for _ in range(4)) for _ in range(3))
    with _hall(context, data, config, database) as settings:
        _moderate(settings, who, action="reset_password", password=password)
    print(f"The new password of {who} is {password}")


@users.command()
def grant(
    context: Context, who: Who, role: Role, data: Data = None, config: Config = None, database: Database = None
) -> None:
    """Make an account a member, a moderator or an owner."""
    with _hall(context, data, config, database) as settings:
        _moderate(settings, who, action="grant", role=role.value)
    print(f"The role of {who} is now {role.value}.")


@users.command()
def make_teacher(
    context: Context, who: Who, data: Data = None, config: Config = None, database: Database = None
) -> None:
    """Let an account have classes."""
    with _hall(context, data, config, database) as settings:
        _moderate(settings, who, action="make_teacher")
    print(f"{who} is now a teacher.")


@users.command()
def end_teacher(
    context: Context, who: Who, data: Data = None, config: Config = None, database: Database = None
) -> None:
    """Undo make-teacher. Classes with no other teacher go to the owner."""
    with _hall(context, data, config, database) as settings:
        _moderate(settings, who, action="end_teacher")
    print(f"{who} is no longer a teacher.")


def _hall(context: Context, *given: str | None) -> AbstractContextManager[Settings]:
    """An option may come before the subcommand, or after it."""
    return hall_settings(*(inner or outer for inner, outer in zip(given, context.obj, strict=True)))


def _moderate(settings: Settings, who: str, **fields: Any) -> None:
    from playhall.protocol.commands import Moderate
    from playhall.server.admin.host import moderate

    if who.startswith("#") and who[1:].isdecimal() and len(who) < 20:
        moderate(settings, Moderate(user=int(who[1:]), **fields))
    else:
        moderate(settings, Moderate(name=encodable(who), **fields))
