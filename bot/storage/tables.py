"""The schema. A change here needs a migration in migrations/versions."""

from datetime import UTC, datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Dialect,
    ForeignKey,
    ForeignKeyConstraint,
    Integer,
    MetaData,
    String,
    Table,
    Time,
    TypeDecorator,
    false,
)


class Instant(TypeDecorator[datetime]):
    """A moment, as Unix seconds, since SQLite has no type that keeps a time zone."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else int(value.timestamp())

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else datetime.fromtimestamp(value, UTC)


class Numbers(TypeDecorator[tuple[int, ...]]):
    """A tuple of integers, stored as text with spaces between them."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: tuple[int, ...] | None, dialect: Dialect) -> str | None:
        return None if value is None else " ".join(map(str, value))

    def process_result_value(self, value: str | None, dialect: Dialect) -> tuple[int, ...] | None:
        return None if value is None else tuple(map(int, value.split()))


def _key_column(name: str, *references: ForeignKey, index: bool = False) -> Column[int]:
    return Column(name, BigInteger, *references, primary_key=True, autoincrement=False, index=index)


def _player_key(*, index: bool = False) -> Column[int]:
    return _key_column("user_id", ForeignKey("players.user_id", ondelete="CASCADE"), index=index)


def _server_key() -> Column[int]:
    return _key_column("guild_id", ForeignKey("servers.guild_id", ondelete="CASCADE"))


def _counter(name: str) -> Column[int]:
    return Column(name, Integer, nullable=False, default=0)


def _added_counter(name: str) -> Column[int]:
    """A counter that a migration added, which needs a default in the database for the rows already there."""
    return Column(name, Integer, nullable=False, server_default="0")


def _added_flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


metadata = MetaData()

deals = Table(
    "deals",
    metadata,
    Column("day", Date, primary_key=True),
    Column("numbers", Numbers, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    _key_column("guild_id"),
    Column("language", String),
    Column("channel_id", BigInteger),
    Column("next_post_at", Instant, index=True),
    Column("zone", String),
    Column("post_time", Time),
    Column("changed_at", Instant),
    Column("changed_on", Date),
    Column("prefix", String, nullable=False, server_default="!"),
    Column("only_in", Numbers, nullable=False, server_default=""),
    Column("rules", String, nullable=False, server_default="classic"),
    Column("parent_id", BigInteger),
    Column("ping_role_id", BigInteger),
    _added_flag("has_zone"),
)

# A row is a claim on the day's post. It has a message_id once the post is known to exist.
posts = Table(
    "posts",
    metadata,
    _server_key(),
    Column("day", Date, primary_key=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("claimed_at", Instant, nullable=False),
    Column("message_id", BigInteger),
    Column("stale", Boolean, nullable=False, default=False, index=True),
    Column("ends_at", Instant),
    _added_counter("changes"),
    Column("remind_at", Instant, index=True),  # This is cleared once the date's reminders have gone.
)

# The medallists that a post announces, as they stood when it was sent.
winners = Table(
    "winners",
    metadata,
    _key_column("guild_id"),
    Column("day", Date, primary_key=True),
    Column("period", String, primary_key=True),
    _player_key(index=True),
    Column("name", String),
    *map(_counter, ["rank", "days", "found", "hints"]),
    ForeignKeyConstraint(["guild_id", "day"], ["posts.guild_id", "posts.day"], ondelete="CASCADE"),
)

# A player is reminded in only one server, so that they get at most one mention a day.
reminders = Table(
    "reminders",
    metadata,
    _player_key(),
    Column("guild_id", BigInteger, ForeignKey("servers.guild_id", ondelete="CASCADE"), nullable=False, index=True),
    Column("is_on", Boolean, nullable=False),
    _counter("ignored"),  # How many reminders the player has had since they last played.
    Column("reminded_on", Date),
    Column("reminded_at", Instant),
)

# Each way that anyone in a server has found. "First in the server" and the server's streak read this, not every find.
firsts = Table(
    "firsts",
    metadata,
    _server_key(),
    Column("day", Date, primary_key=True),
    Column("way", String, primary_key=True),
    sqlite_with_rowid=False,
)

# The totals let a board be ranked without reading its players' whole history.
players = Table(
    "players",
    metadata,
    _key_column("user_id"),
    Column("home_guild_id", BigInteger, ForeignKey("servers.guild_id", ondelete="SET NULL"), index=True),
    Column("hidden", Boolean, nullable=False, default=False),
    *map(_counter, ["days", "ways", "hints", "rounds_won"]),
    _added_counter("targets"),
)

members = Table(
    "members",
    metadata,
    _server_key(),
    _player_key(index=True),
    Column("name", String),
    _added_flag("gone"),
    *map(_added_counter, ["points", "wins"]),
    sqlite_with_rowid=False,
)

plays = Table(
    "plays",
    metadata,
    _player_key(),
    Column("day", Date, primary_key=True),
    *map(_counter, ["ways", "hints"]),
    Column("found_all", Boolean, nullable=False, default=False),
    Column("gave_up", Boolean, nullable=False, default=False),
    Column("made", Numbers, nullable=False, server_default=""),  # The targets from 1 to 9, which `targets` counts.
    _added_counter("targets"),
    _added_counter("shared"),  # How many ways and targets the player had when they last shared their score.
    sqlite_with_rowid=False,
)

finds = Table(
    "finds",
    metadata,
    _player_key(),
    Column("day", Date, primary_key=True),
    Column("way", String, primary_key=True),
    sqlite_with_rowid=False,
)

# `state` is a `bot.model.match.Match`, as JSON.
matches = Table(
    "matches",
    metadata,
    _key_column("channel_id"),
    Column("guild_id", BigInteger),
    Column("state", String, nullable=False),
)

bests = Table(
    "bests",
    metadata,
    _player_key(),
    Column("plan", String, primary_key=True),  # A best for a deal that is no longer dealt that way ends in "~".
    _counter("seconds"),
    Column("set_at", Instant, nullable=False),
)

trainees = Table(
    "trainees",
    metadata,
    _player_key(),
    *map(_counter, ["rating", "rated", "number", "hints"]),
    Column("puzzle", String, nullable=False),
    Column("puzzle_rating", Integer),
    Column("plan", String),
    Column("dealt_at", Instant, nullable=False),
    _added_flag("is_done"),
    Column("aside_puzzle", String),
    *map(_added_counter, ["aside_rating", "aside_hints"]),
)

trainings = Table(
    "trainings",
    metadata,
    _player_key(),
    Column("number", Integer, primary_key=True),
    Column("puzzle", String, nullable=False),
    _counter("rating"),
)

# The hands that each channel was dealt lately, so that its rounds do not repeat them.
seen = Table(
    "seen",
    metadata,
    _key_column("channel_id"),
    Column("numbers", Numbers, primary_key=True),
    Column("at", Instant, nullable=False),
)

heartbeats = Table("heartbeats", metadata, _key_column("shard"), Column("seen_at", Instant, nullable=False))

outages = Table(
    "outages",
    metadata,
    Column("began_at", Instant, primary_key=True, autoincrement=False),
    Column("ended_at", Instant, primary_key=True, autoincrement=False),
)

# The periods that the bot's clock has passed through, with a gap wherever it leapt by days. See timeline.py.
spans = Table(
    "spans",
    metadata,
    Column("began_at", Instant, primary_key=True, autoincrement=False),
    Column("ended_at", Instant, nullable=False),
)

receipts = Table(
    "receipts",
    metadata,
    _key_column("event_id"),
    Column("at", Instant, nullable=False),
    Column("outcome", String, nullable=False),
)

# One row: the Discord application that first used this database.
owner = Table("owner", metadata, _key_column("id"), Column("application_id", BigInteger, nullable=False))
