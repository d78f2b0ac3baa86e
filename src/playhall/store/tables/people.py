"""People, the digests of their tokens, and their friends and blocks."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from msgspec.structs import replace
from sqlalchemy import BigInteger, Boolean, Column, Connection, ForeignKey, Table, Text, false, func, select

from playhall.hall.storage.classes import ClassTeacher, PupilRow
from playhall.hall.storage.name_key import skeleton
from playhall.hall.storage.read_requests import (
    AbsentGuests,
    CardHolder,
    ClassesTaughtBy,
    ClassWithId,
    ConnectedUserIds,
    FormerlyNamed,
    HasOwner,
    ModeratorIds,
    Namesakes,
    RankedUsers,
    StoredClass,
    StoredUser,
    TokenOwner,
    UserNamed,
    Users,
    UserSearch,
    UsersWithIds,
)
from playhall.hall.storage.writes import (
    FOREVER,
    Account,
    DropToken,
    Erase,
    Rating,
    Relation,
    Token,
)
from playhall.store.declarations import PERSONAL, RowKey, answers, metadata, personal_data, stored_as_row, writes
from playhall.store.dialects import bytewise, storable
from playhall.store.statements import Statement, having, page_of, put, rows_as
from playhall.store.tables.classes import class_rows, class_teachers, pupils
from playhall.store.tables.ratings import is_provisional, ratings

# The hall keeps names unique. A unique index would refuse a retried batch in which a name changed hands.
users = Table(
    "users",
    metadata,
    Column("id", RowKey, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("name_key", Text, index=True),
    Column("password", Text),
    Column("role", Text, nullable=False),
    Column("bio", Text, nullable=False),
    Column("spectators", Text, nullable=False),
    Column("muted", Boolean, nullable=False),
    Column("barred_until", BigInteger, nullable=False),
    Column("left_at", BigInteger, index=True),
    Column("maker", BigInteger, index=True),
    Column("former_key", Text, index=True),
    Column("skeleton", Text, index=True),
    Column("confirm_moves", Boolean, nullable=False, server_default=false()),
    Column("play_forced_moves", Boolean, nullable=False, server_default=false()),
    Column("teacher", Boolean, nullable=False, server_default=false()),
    Column("pupil_of", Text),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("user_id", BigInteger, ForeignKey("users.id"), nullable=False, index=True),
    Column("device", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("left_at", BigInteger),
)

relations = Table(
    "relations",
    metadata,
    Column("user_id", BigInteger, ForeignKey("users.id"), primary_key=True),
    Column("other_id", BigInteger, ForeignKey("users.id"), primary_key=True, index=True),
    Column("kind", Text, nullable=False),
)

stored_as_row(Account, users, bulk=True, skeleton=lambda account: account.name_key and skeleton(account.name))
stored_as_row(Token, tokens, bulk=True)
# The hall revokes a deleted person's tokens itself, as their connections must end.
personal_data(tokens, erase=None, export=None)
personal_data(relations, erase="DELETE FROM relations WHERE ? IN (user_id, other_id)", export=None)


@writes(DropToken)
def _drop_token(write: DropToken) -> Iterator[Statement]:
    yield "DELETE FROM tokens WHERE digest = ?", (write.digest,)
    yield "DELETE FROM push_subscriptions WHERE token = ?", (write.digest,)


@writes(Relation)
def _relate(write: Relation) -> Iterator[Statement]:
    if write.kind is None:
        yield "DELETE FROM relations WHERE user_id = ? AND other_id = ?", (write.user_id, write.other_id)
    else:
        yield put(relations, user_id=write.user_id, other_id=write.other_id, kind=write.kind)


@writes(Erase)
def _erase(write: Erase) -> Iterator[Statement]:
    return ((each.erase, (write.user_id,)) for each in PERSONAL.values() if each.erase)


def stored_users(connection: Connection, ids: Iterable[int]) -> Users:
    """Those who exist, in the order given."""
    wanted = list(ids)
    found = {account.id: StoredUser(account) for account in having(connection, Account, users.c.id, wanted)}
    for token in sorted(having(connection, Token, tokens.c.user_id, found), key=attrgetter("created_at")):
        found[token.user_id].tokens.append(token)
    for relation in having(connection, Relation, relations.c.user_id, found):
        found[relation.user_id].relations[relation.other_id] = relation.kind or ""
    for rating in having(connection, Rating, ratings.c.user_id, found):
        found[rating.user_id].ratings.append(rating)
    for bot in having(connection, Account, users.c.maker, found):
        if bot.maker is not None and bot.name_key is not None:
            found[bot.maker].bots.append(bot.id)
    if made := {id: each.account.maker for id, each in found.items() if each.account.maker}:
        makers = stored_users(connection, made.values())
        found |= {id: replace(found[id], maker=makers.get(maker)) for id, maker in made.items()}
    if enrolled := {
        id: each.account.pupil_of for id, each in found.items() if each.account.pupil_of and each.account.name_key
    }:
        theirs = _stored_classes(connection, set(enrolled.values()))
        found |= {id: replace(found[id], school_class=theirs.get(class_id)) for id, class_id in enrolled.items()}
    return {id: found[id] for id in wanted if id in found}


def _stored_classes(connection: Connection, ids: Iterable[str]) -> dict[str, StoredClass]:
    found = {row.id: StoredClass(row, {}, []) for row in class_rows(connection, ids)}
    posts = list(having(connection, ClassTeacher, class_teachers.c.class_id, found))
    teachers = stored_users(connection, {each.user_id for each in posts})
    for post in posts:
        found[post.class_id].teachers[post.user_id] = teachers[post.user_id]
    for pupil in having(connection, PupilRow, pupils.c.class_id, found):
        found[pupil.class_id].pupils.append(pupil)
    return found


def accounts(connection: Connection) -> list[Account]:
    """Everyone who has not been deleted."""
    query = users.select().where(users.c.name_key.is_not(None)).order_by(users.c.id)
    return rows_as(connection, Account, query)


@answers(UsersWithIds)
def _with_ids(connection: Connection, request: UsersWithIds) -> Users:
    return stored_users(connection, request.ids)


@answers(UserNamed)
def _named(connection: Connection, request: UserNamed) -> Users:
    holders = having(connection, Account, users.c.name_key, [request.name_key])
    return stored_users(connection, (account.id for account in holders))


@answers(Namesakes)
def _namesakes(connection: Connection, request: Namesakes) -> Users:
    alike = (users.c.name_key == request.name_key) | (users.c.skeleton == request.skeleton)
    ids = connection.scalars(select(users.c.id).where(alike).order_by(users.c.id)).all()
    return stored_users(connection, ids)


@answers(FormerlyNamed)
def _formerly_named(connection: Connection, request: FormerlyNamed) -> Users:
    renamed = having(connection, Account, users.c.former_key, [request.name_key])
    return stored_users(connection, (account.id for account in renamed))


@answers(TokenOwner)
def _token_owner(connection: Connection, request: TokenOwner) -> Users:
    held = having(connection, Token, tokens.c.digest, [request.digest])
    return stored_users(connection, (token.user_id for token in held))


@answers(CardHolder)
def _card_holder(connection: Connection, request: CardHolder) -> list[int]:
    return list(connection.scalars(select(pupils.c.user_id).where(pupils.c.card == request.digest)))


@answers(ClassWithId)
def _class_with_id(connection: Connection, request: ClassWithId) -> StoredClass | None:
    return _stored_classes(connection, [request.id]).get(request.id)


@answers(ClassesTaughtBy)
def _taught_by(connection: Connection, request: ClassesTaughtBy) -> list[StoredClass]:
    posts = having(connection, ClassTeacher, class_teachers.c.user_id, [request.user])
    return list(_stored_classes(connection, [each.class_id for each in posts]).values())


@answers(ConnectedUserIds)
def _connected(connection: Connection, request: ConnectedUserIds) -> list[int]:
    return sorted(connection.scalars(select(users.c.id).where(users.c.left_at.is_(None))))


@answers(HasOwner)
def _has_owner(connection: Connection, request: HasOwner) -> bool:
    return connection.scalar(select(users.c.id).where(users.c.role == "owner").limit(1)) is not None


@answers(ModeratorIds)
def _moderators(connection: Connection, request: ModeratorIds) -> list[int]:
    return sorted(connection.scalars(select(users.c.id).where(users.c.role != "member")))


@answers(AbsentGuests)
def _absent_guests(connection: Connection, request: AbsentGuests) -> int:
    guests = (
        users.c.password.is_(None),
        users.c.maker.is_(None),
        users.c.pupil_of.is_(None),
        users.c.barred_until < FOREVER,
    )
    absent = users.c.left_at.is_not(None), tokens.c.left_at > request.since
    query = select(func.count(users.c.id.distinct())).select_from(users.join(tokens)).where(*guests, *absent)
    return connection.scalar(query) or 0


@answers(UserSearch)
def _search(connection: Connection, request: UserSearch) -> Users:
    if not storable(request.text):
        return {}
    query = select(users.c.id).where(users.c.name_key.contains(request.text, autoescape=True))
    query = query.order_by(bytewise(connection, users.c.name_key))
    return stored_users(connection, connection.scalars(page_of(query, request.page)))


@answers(RankedUsers)
def _ranked(connection: Connection, request: RankedUsers) -> Users:
    if not storable(request.game):
        return {}
    query = select(ratings.c.user_id).join(users).where(ratings.c.game == request.game, users.c.barred_until < FOREVER)
    others = users.c.pupil_of.is_(None) if request.others is None else users.c.id.in_(request.others)
    query = query.where(others | users.c.pupil_of.in_(request.classes))
    makers = users.alias()
    query = query.where(~select(makers).where(makers.c.id == users.c.maker, makers.c.barred_until == FOREVER).exists())
    query = query.order_by(is_provisional(request.at), ratings.c.rating.desc(), ratings.c.user_id)
    return stored_users(connection, connection.scalars(page_of(query, request.page)))
