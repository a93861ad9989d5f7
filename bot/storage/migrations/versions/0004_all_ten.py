"""The daily's targets from 1 to 9, a server's streak, and a role to ping."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("plays", sa.Column("made", sa.String, nullable=False, server_default=""))
    for table in "plays", "players":
        op.add_column(table, sa.Column("targets", sa.Integer, nullable=False, server_default="0"))
    op.add_column("servers", sa.Column("ping_role_id", sa.BigInteger))
