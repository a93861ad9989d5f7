"""Chosen time zones, reminders, announced winners, and a training puzzle that is set aside."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def _player() -> sa.Column[int]:
    return sa.Column("user_id", sa.BigInteger, sa.ForeignKey("players.user_id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.add_column("servers", sa.Column("has_zone", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute("UPDATE servers SET has_zone = TRUE WHERE zone <> 'UTC'")
    op.add_column("posts", sa.Column("remind_at", sa.BigInteger))
    op.create_index("ix_posts_remind_at", "posts", ["remind_at"])

    op.create_table(
        "winners",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("period", sa.String, primary_key=True),
        _player(),
        sa.Column("name", sa.String),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("rank", "days", "found", "hints")),
        sa.ForeignKeyConstraint(["guild_id", "day"], ["posts.guild_id", "posts.day"], ondelete="CASCADE"),
    )
    op.create_index("ix_winners_user_id", "winners", ["user_id"])
    op.create_table(
        "reminders",
        _player(),
        sa.Column("guild_id", sa.BigInteger, sa.ForeignKey("servers.guild_id", ondelete="CASCADE"), nullable=False),
        sa.Column("is_on", sa.Boolean, nullable=False),
        sa.Column("ignored", sa.Integer, nullable=False),
        sa.Column("reminded_on", sa.Date),
        sa.Column("reminded_at", sa.BigInteger),
    )
    op.create_index("ix_reminders_guild_id", "reminders", ["guild_id"])

    op.add_column("trainees", sa.Column("is_done", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("trainees", sa.Column("aside_puzzle", sa.String))
    for name in "aside_rating", "aside_hints":
        op.add_column("trainees", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
