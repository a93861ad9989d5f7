"""A time that never goes back, edits that outlive a crash, and verdicts that count nobody."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("posts", sa.Column("ends_at", sa.BigInteger))
    op.add_column("posts", sa.Column("changes", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "firsts",
        sa.Column("guild_id", sa.BigInteger, sa.ForeignKey("servers.guild_id", ondelete="CASCADE"), primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("way", sa.String, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "spans",
        sa.Column("began_at", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "receipts",
        sa.Column("event_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("outcome", sa.String, nullable=False),
    )
    op.execute("INSERT INTO firsts SELECT DISTINCT guild_id, day, way FROM finds JOIN members USING (user_id)")
    # A post ended when the server's next began, or is to begin.
    op.execute(
        "UPDATE posts SET ends_at = (SELECT min(claimed_at) FROM posts AS later"
        " WHERE later.guild_id = posts.guild_id AND later.day > posts.day)"
    )
    # Posts may still name people who have hidden or deleted their data.
    op.execute("UPDATE posts SET stale = true")
