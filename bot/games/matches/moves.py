"""What players do within a stage of a match, as pure functions from a match to a match."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from bot.games.matches import lifecycle, scoring, teams
from bot.games.matches.formats import format_of, scoring_of
from bot.model.match import Exposure, Finish, Match, Outcome, Player, Round, Stage, Task
from bot.model.plan import Plan


class Who(NamedTuple):
    id: int
    name: str | None = ""


class NoScore(StrEnum):
    LATE = "late"
    OWN_PUZZLE = "own"
    ALREADY_SOLVED = "again"
    NO_BETTER = "no-better"  # The player has already come as near.
    ALREADY_SHOWN = "shown"  # Someone else's answer was left showing, and this may be a copy.


def _with_round(match: Match, **changes: Any) -> Match:
    return replace(match, round=replace(match.round, **changes)) if match.round else match


def _with_player(match: Match, user_id: int, player: Player) -> Match:
    if player == match.players.get(user_id):
        return match
    return replace(match, players=match.players | {user_id: player}, is_stale=format_of(match).waits_for_everyone)


def join(match: Match, who: Who, team: int | None = None) -> Match:
    """A team can be chosen only in the lobby."""
    if who.id == match.setter_id:
        return match
    player = match.players.get(who.id) or Player(who.name, teams.smallest(match))
    if match.stage is Stage.LOBBY and team in range(match.plan.teams):
        player = replace(player, team=team)
    return _with_player(match, who.id, replace(player, is_watching=False))


def leave(match: Match, user_id: int, now: datetime) -> Match:
    if user_id not in match.players:
        return match
    if match.stage is Stage.LOBBY:
        return replace(match, players=_without(match.players, user_id), is_stale=True)
    match = _with_player(match, user_id, replace(match.players[user_id], is_watching=True))
    return lifecycle.end(match, Outcome.SOLVED, now) if _has_everyone_solved(match) else match


def change_lobby(match: Match, plan: Plan, own_list: tuple[Task, ...], now: datetime) -> Match:
    """The lobby's time starts again, so that the players can see what has changed."""
    if match.stage is not Stage.LOBBY:
        return match
    changed = replace(
        match, plan=plan, own_list=own_list, deadline=now + lifecycle.LOBBY_TIME, is_stale=True, players={}
    )
    for user_id, player in match.players.items():
        changed = join(changed, Who(user_id, player.name), player.team if plan.teams == match.plan.teams else None)
    return changed


def play(match: Match, who: Who) -> Match:
    """Playing a round in any way also joins the match."""
    return _with_round(join(match, who), is_active=True) if lifecycle.is_running(match) else match


def mark_active(match: Match) -> Match:
    return _with_round(match, is_active=True)


def open_keypad(match: Match, who: Who) -> Match:
    return _with_round(play(match, who), has_keypads=True)


def take_hint(match: Match, who: Who, level: int) -> Match:
    hints = match.round.hints if match.round else {}
    return _with_round(play(match, who), hints=hints | {who.id: max(level, hints.get(who.id, 0))})


def why_no_score(match: Match, user_id: int, value: int, arrangement: str, now: datetime) -> NoScore | None:
    """Why an answer that makes one of the scoring values does not score, apart from coming too late."""
    if not (round_ := match.round):
        return NoScore.LATE
    if user_id == match.setter_id:
        return NoScore.OWN_PUZZLE
    if (earlier := round_.finishes.get(user_id)) and round_.task.miss(earlier.value) <= round_.task.miss(value):
        return NoScore.ALREADY_SOLVED if earlier.place else NoScore.NO_BETTER
    copied = (one for one in round_.exposures if (one.value, one.arrangement) == (value, arrangement))
    first = next(copied, None)
    is_a_copy = first and first.user_id != user_id and first.late_at < now
    return NoScore.ALREADY_SHOWN if is_a_copy or round_.shown.get(value, user_id) != user_id else None


def answer(match: Match, who: Who, given: Finish, arrangement: str, now: datetime, *, is_typed: bool) -> Match:
    """Takes an answer that came in time, and makes one of the scoring values."""
    match = play(match, who)
    if not (round_ := match.round) or why_no_score(match, who.id, given.value, arrangement, now):
        return match
    finish, player = _score(match, round_, who.id, given), match.players[who.id]
    earlier = round_.finishes.get(who.id)
    player = replace(
        player,
        points=player.points + finish.points - (earlier.points if earlier else 0),
        wins=player.wins + (finish.place == 1),
        solve_seconds=(*player.solve_seconds, finish.seconds) if finish.place else player.solve_seconds,
    )
    match = _with_round(_with_player(match, who.id, player), finishes=round_.finishes | {who.id: finish})
    match = lifecycle.with_board_points(match)
    if not finish.place:
        return match
    if not format_of(match).waits_for_everyone:
        return lifecycle.end(match, Outcome.ANSWERED if is_typed else Outcome.SOLVED, now)
    if given.value in round_.shown:
        return lifecycle.end(match, Outcome.EXPOSED, now)
    return lifecycle.end(match, Outcome.SOLVED, now) if _has_everyone_solved(match) else match


def _score(match: Match, round_: Round, user_id: int, given: Finish) -> Finish:
    """Returns the answer with its place and points. Coming nearer never loses points, even after a hint."""
    place = 0
    if round_.task.is_solved_by(given.value):
        place = 1 + max((finish.place for finish in round_.finishes.values()), default=0)
    points = scoring_of(match).points(place, int(round_.task.miss(given.value)))
    points -= scoring.HINT_COST * round_.hints.get(user_id, 0)
    if earlier := round_.finishes.get(user_id):
        points = max(points, earlier.points)
    return replace(given, place=place, points=points)


def _has_everyone_solved(match: Match) -> bool:
    solvers = {user_id for user_id, one in match.round.finishes.items() if one.place} if match.round else set()
    return bool(solvers) and solvers.issuperset(match.playing) and not scoring_of(match).runs_to_the_bell


def expose(match: Match, exposure: Exposure) -> Match:
    return _with_round(match, exposures=(*match.round.exposures, exposure)) if match.round else match


def removed(match: Match, message_id: int) -> Match:
    exposures = match.round.exposures if match.round else ()
    return _with_round(match, exposures=tuple(one for one in exposures if one.message_id != message_id))


def leave_showing(match: Match, user_id: int, values: Collection[int], now: datetime, *, may_yet_score: bool) -> Match:
    """A message with answers can never be removed, so nobody else may score with their values.

    A solution also ends the round, unless its author `may_yet_score` by confirming how it was read.
    """
    if not (round_ := match.round) or not lifecycle.is_in_play(match, now):
        return match
    if not values and user_id in round_.finishes:  # The message could not be worked out, but may be what scored.
        values = [round_.finishes[user_id].value]
    # A copy shows nothing new, and must not take the points from whoever showed it first.
    values = [value for value in values if round_.shown.get(value, user_id) == user_id]
    match = _with_round(match, shown=round_.shown | dict.fromkeys(values, user_id))
    solutions = list(filter(round_.task.is_solved_by, values))
    if solutions and not (may_yet_score and not why_no_score(match, user_id, solutions[0], "", now)):
        return lifecycle.end(match, Outcome.EXPOSED, now)
    return match


def hide(match: Match, user_id: int) -> Match:
    return (
        _with_player(match, user_id, replace(match.players[user_id], name=None)) if user_id in match.players else match
    )


def erase(match: Match, user_id: int) -> Match:
    """Forgets a user, except for the hints that they took in the open round, which must still cost points."""

    def forget(round_: Round | None, *, keeps_hints: bool) -> Round | None:
        return round_ and replace(
            round_,
            finishes=_without(round_.finishes, user_id),
            hints=round_.hints if keeps_hints else _without(round_.hints, user_id),
            roster=_without(round_.roster, user_id),
            shown={value: 0 if author == user_id else author for value, author in round_.shown.items()},
            exposures=tuple(replace(one, user_id=0) if one.user_id == user_id else one for one in round_.exposures),
        )

    return replace(
        match,
        starter_id=None if match.starter_id == user_id else match.starter_id,
        players=_without(match.players, user_id),
        round=forget(match.round, keeps_hints=lifecycle.is_running(match)),
        previous=forget(match.previous, keeps_hints=False),
        is_stale=True,
    )


def _without(mapping: dict[int, Any], user_id: int) -> dict[int, Any]:
    return {key: value for key, value in mapping.items() if key != user_id}
