"""Matches, a board for rounds, personal bests, and the hands that a channel has seen."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_ROUND_SECONDS = 300
_POINTS_FOR_A_WIN = 3


def _player() -> sa.Column[int]:
    return sa.Column("user_id", sa.BigInteger, sa.ForeignKey("players.user_id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    for name, default in {"rules": "classic", "plan": "", "solution": "", "stage": "open", "outcome": ""}.items():
        op.add_column("rounds", sa.Column(name, sa.String, nullable=False, server_default=default))
    for name, default in {"number": "1", "idle": "0"}.items():
        op.add_column("rounds", sa.Column(name, sa.Integer, nullable=False, server_default=default))
    for name in "is_challenge", "played", "stale":
        op.add_column("rounds", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    for name in "starter_id", "message_id", "tried_at":
        op.add_column("rounds", sa.Column(name, sa.BigInteger))
    op.add_column("rounds", sa.Column("opened_at", sa.BigInteger, nullable=False, server_default="0"))
    op.execute(f"UPDATE rounds SET opened_at = ends_at - {_ROUND_SECONDS}")

    for name in "points", "wins":
        op.add_column("members", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    # Wins were not kept by server, so each player's go to the one where they last played.
    theirs = "FROM players WHERE players.user_id = members.user_id AND home_guild_id = members.guild_id"
    op.execute(
        f"UPDATE members SET wins = (SELECT rounds_won {theirs}) WHERE EXISTS (SELECT 1 {theirs} AND rounds_won > 0)"
    )
    op.execute(f"UPDATE members SET points = wins * {_POINTS_FOR_A_WIN} WHERE wins > 0")

    op.create_table(
        "finishes",
        sa.Column(
            "channel_id", sa.BigInteger, sa.ForeignKey("rounds.channel_id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        _player(),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("place", "points", "seconds", "value")),
        sa.Column("answer", sa.String, nullable=False),
        sa.Column("in_the_open", sa.Boolean, nullable=False),
    )
    op.create_index("ix_finishes_user_id", "finishes", ["user_id"])
    op.create_table(
        "bests",
        _player(),
        sa.Column("plan", sa.String, primary_key=True),
        sa.Column("seconds", sa.Integer, nullable=False),
        sa.Column("set_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "seen",
        sa.Column("channel_id", sa.BigInteger, primary_key=True),
        sa.Column("numbers", sa.String, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
