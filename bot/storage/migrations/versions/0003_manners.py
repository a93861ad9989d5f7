"""A server's prefix, channels and rules, a daily in a thread, and the names on boards."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("servers", sa.Column("prefix", sa.String, nullable=False, server_default="!"))
    op.add_column("servers", sa.Column("only_in", sa.String, nullable=False, server_default=""))
    op.add_column("servers", sa.Column("rules", sa.String, nullable=False, server_default="classic"))
    op.add_column("servers", sa.Column("parent_id", sa.BigInteger))
    op.add_column("members", sa.Column("name", sa.String))
    op.add_column("members", sa.Column("gone", sa.Boolean, nullable=False, server_default=sa.false()))
