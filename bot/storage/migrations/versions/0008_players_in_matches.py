"""A match has players, and is stored whole as JSON. Its rounds, entries and finishes are moved into that."""

import json
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

import solver

revision = "0008"
down_revision = "0007"

_FINISHES = "SELECT * FROM finishes WHERE channel_id = :channel ORDER BY number, place"
_ENTRIES = """
    SELECT entries.*, members.name, players.hidden FROM entries
    LEFT JOIN players ON players.user_id = entries.user_id
    LEFT JOIN members ON members.user_id = entries.user_id AND members.guild_id = :guild
    WHERE channel_id = :channel ORDER BY number
"""


def upgrade() -> None:
    matches = op.create_table(
        "matches",
        sa.Column("channel_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger),
        sa.Column("state", sa.String, nullable=False),
    )
    connection = op.get_bind()
    for old in connection.execute(sa.text("SELECT * FROM rounds")).all():
        key = {"channel": old.channel_id, "guild": old.guild_id or 0}
        entries, finishes = (connection.execute(sa.text(query), key).all() for query in (_ENTRIES, _FINISHES))
        state = json.dumps(_convert_match(old, entries, finishes))
        op.bulk_insert(matches, [{"channel_id": old.channel_id, "guild_id": old.guild_id, "state": state}])
    for table in "entries", "finishes", "rounds":
        op.drop_table(table)
    _mark_retired_bests(connection)


def _mark_retired_bests(connection: sa.Connection) -> None:
    """A deal under a rule such as `powers` once did not need that rule, so bests from then are for an easier trial.

    Until now the newer bests were the marked ones. The old ones are renamed first, since the new take their names.
    """
    rename = sa.text("UPDATE bests SET plan = :new WHERE plan = :old")
    for code in sorted(connection.scalars(sa.text("SELECT DISTINCT plan FROM bests")), key=lambda one: "!" in one):
        _, level, bits, *_ = code.split(",")
        if code.endswith("!"):
            connection.execute(rename, {"old": code, "new": code[:-1]})
        elif solver.Deal(None, solver.Rules(int(bits)), level or None).needs_its_rules:
            connection.execute(rename, {"old": code, "new": f"{code}~"})


def _moment(seconds: int | None) -> str | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC).isoformat()


def _convert_match(old: Any, entries: Any, finishes: Any) -> dict[str, Any]:
    entrants = {number: sum(entry.number == number for entry in entries) for number in range(old.number + 1)}
    # A round of a usual deal was ranked once two people had played it. Before there were lobbies, every round was.
    ranked = {number for number in range(1, old.number) if entrants[number] > 1 or not entrants[0]}
    ranked = (ranked if old.guild_id else set()) | ({old.number} if old.is_ranked else set())
    players = {entry.user_id: {"name": None if entry.hidden else entry.name or ""} for entry in entries}
    for user_id, player in players.items():
        theirs = [finish for finish in finishes if finish.user_id == user_id]
        for prefix, counted in ("", theirs), ("board_", [finish for finish in theirs if finish.number in ranked]):
            player[f"{prefix}points"] = sum(finish.points for finish in counted)
            player[f"{prefix}wins"] = sum(finish.place == 1 for finish in counted)
        player["solve_seconds"] = [finish.seconds for finish in theirs if finish.place]
    round_ = _convert_round(old, entries, finishes) if old.number else None
    is_lobby = not round_ and old.stage in ("open", "unsent")
    return {
        **{name: getattr(old, name) for name in ("channel_id", "guild_id", "language", "plan", "starter_id")},
        "started_at": _moment(old.opened_at),
        "stage": "lobby" if is_lobby else old.stage,
        "deadline": _moment(old.ends_at),
        "own_list": [round_["task"]] if round_ and old.is_challenge else [],
        "round": round_,
        "players": players,
        "is_stopped": old.outcome == "stopped",
        "idle_rounds": old.idle,
        "card_ids": old.card_ids.split(),
        "card_id": old.message_id,
        "is_stale": bool(old.stale),
        "posting": {"tried_at": _moment(old.tried_at)},
    }


def _convert_round(old: Any, entries: Any, finishes: Any) -> dict[str, Any]:
    puzzle = solver.Puzzle(map(int, old.numbers.split()), old.target, old.rules)
    solution = old.solution or solver.pretty(solver.solve(puzzle) or solver.Number(0))  # Format 1 stored none.
    entries = [entry for entry in entries if entry.number == old.number]
    return {
        "task": {"puzzle": puzzle.code, "solution": solution, "stars": old.stars, "nearest": old.nearest},
        "number": old.number,
        "opened_at": _moment(old.opened_at),
        "outcome": old.outcome or None,
        "finishes": {
            finish.user_id: {name: getattr(finish, name) for name in ("value", "answer", "seconds", "place", "points")}
            for finish in finishes
            if finish.number == old.number
        },
        "hints": {entry.user_id: entry.hints for entry in entries if entry.hints},
        "shown": {value: entry.user_id for entry in entries for value in entry.shown.split()},
        "is_active": bool(old.played),
        "has_keypads": bool(old.has_keypads),
    }
