"""Who is playing each round, Countdown's best value, shared scores, and training."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _player() -> sa.Column[int]:
    return sa.Column("user_id", sa.BigInteger, sa.ForeignKey("players.user_id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.add_column("rounds", sa.Column("nearest", sa.BigInteger))
    op.add_column("rounds", sa.Column("edited_at", sa.BigInteger))
    op.add_column("rounds", sa.Column("card_ids", sa.String, nullable=False, server_default=""))
    for name in "is_ranked", "has_keypads":
        op.add_column("rounds", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute("UPDATE rounds SET card_ids = CAST(message_id AS TEXT) WHERE message_id IS NOT NULL")
    # The points of a round that is being played are on the board already, and must not be added again.
    op.execute("UPDATE rounds SET is_ranked = TRUE")

    op.create_table(
        "entries",
        sa.Column(
            "channel_id", sa.BigInteger, sa.ForeignKey("rounds.channel_id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("shown", sa.String, nullable=False),
    )
    op.create_index("ix_entries_user_id", "entries", ["user_id"])
    op.execute(
        "INSERT INTO entries SELECT channel_id, number, user_id, 0, "
        "CASE WHEN in_the_open THEN CAST(value AS TEXT) ELSE '' END FROM finishes"
    )

    op.add_column("plays", sa.Column("shared", sa.Integer, nullable=False, server_default="0"))

    op.create_table(
        "trainees",
        _player(),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("rating", "rated", "number", "hints")),
        sa.Column("puzzle", sa.String, nullable=False),
        sa.Column("puzzle_rating", sa.Integer),
        sa.Column("plan", sa.String),
        sa.Column("dealt_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "trainings",
        _player(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("puzzle", sa.String, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
    )
