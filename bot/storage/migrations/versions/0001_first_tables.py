"""The first tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _key(name: str, *owner: sa.ForeignKey, index: bool = False) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, *owner, primary_key=True, autoincrement=False, index=index)


def _player(*, index: bool = False) -> sa.Column[int]:
    return _key("user_id", sa.ForeignKey("players.user_id", ondelete="CASCADE"), index=index)


def _server() -> sa.Column[int]:
    return _key("guild_id", sa.ForeignKey("servers.guild_id", ondelete="CASCADE"))


def _day() -> sa.Column[Any]:
    return sa.Column("day", sa.Date, primary_key=True)


def _required(kind: type[sa.types.TypeEngine[Any]], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table("deals", _day(), *_required(sa.String, "numbers"))
    op.create_table(
        "servers",
        _key("guild_id"),
        sa.Column("language", sa.String),
        sa.Column("channel_id", sa.BigInteger),
        sa.Column("next_post_at", sa.BigInteger, index=True),
        sa.Column("zone", sa.String),
        sa.Column("post_time", sa.Time),
        sa.Column("changed_at", sa.BigInteger),
        sa.Column("changed_on", sa.Date),
    )
    op.create_table(
        "posts",
        _server(),
        _day(),
        *_required(sa.BigInteger, "channel_id", "claimed_at"),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("stale", sa.Boolean, nullable=False, index=True),
    )
    op.create_table(
        "players",
        _key("user_id"),
        sa.Column("home_guild_id", sa.BigInteger, sa.ForeignKey("servers.guild_id", ondelete="SET NULL"), index=True),
        *_required(sa.Boolean, "hidden"),
        *_required(sa.Integer, "days", "ways", "hints", "rounds_won"),
    )
    op.create_table("members", _server(), _player(index=True), sqlite_with_rowid=False)
    op.create_table(
        "plays",
        _player(),
        _day(),
        *_required(sa.Integer, "ways", "hints"),
        *_required(sa.Boolean, "found_all", "gave_up"),
        sqlite_with_rowid=False,
    )
    op.create_table("finds", _player(), _day(), sa.Column("way", sa.String, primary_key=True), sqlite_with_rowid=False)
    op.create_table(
        "rounds",
        _key("channel_id"),
        sa.Column("guild_id", sa.BigInteger),
        *_required(sa.String, "numbers"),
        *_required(sa.Integer, "target", "stars"),
        *_required(sa.BigInteger, "ends_at"),
        *_required(sa.String, "language"),
    )
    op.create_table("heartbeats", _key("shard"), *_required(sa.BigInteger, "seen_at"))
    op.create_table("outages", _key("began_at"), _key("ended_at"))
    op.create_table("owner", _key("id"), *_required(sa.BigInteger, "application_id"))
