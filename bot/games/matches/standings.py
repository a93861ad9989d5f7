"""The lines that say who has scored: in one round, so far, and on the podium. No list cuts a tie."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from bot.games.matches.formats import format_of, scoring_of
from bot.model.match import Finish, Match, Outcome, Round
from bot.ui import wording
from bot.ui.messages import Message, Person, Value, say
from bot.ui.reply import Line, Note, Spoiler

_MOST_LEADERS = 5


def _name_of(match: Match, user_id: int) -> Value:
    player = match.players.get(user_id)
    return Person(user_id, player.name) if player and player.name is not None else say("someone")


def _whole_groups(groups: Iterable[list[Message]], most: int) -> list[Message]:
    """Takes groups of tied lines for as long as the next one fits whole."""
    lines: list[Message] = []
    for group in groups:
        if len(lines) + len(group) > most:
            break
        lines += group
    return lines


def describe_result(match: Match, round_: Round, most_named: int) -> list[Line]:
    """Lists who scored and how, with the winner's solution or else the bot's."""
    task, match = round_.task, replace(match, round=round_)
    ordered = sorted(round_.finishes.items(), key=lambda pair: (task.miss(pair[1].value), pair[1].place))
    # Where every solver gets the same points, they are tied.
    has_places = not scoring_of(match).runs_to_the_bell
    ties = groupby(ordered, lambda pair: pair[1].place if has_places else task.miss(pair[1].value))
    named = _whole_groups(([_finish_line(match, round_, *pair) for pair in tie] for _, tie in ties), most_named)
    lines: list[Line] = [*named]
    if len(named) < len(ordered):
        lines.append(Note(say("match-others" if named else "match-scorers", count=len(ordered) - len(named))))
    winner = next((finish for _, finish in ordered if finish.place), None)
    if round_.outcome not in (Outcome.SOLVED, Outcome.ANSWERED) and (format_of(match).waits_for_everyone or not winner):
        lines.insert(0, say(f"round-{round_.outcome}", near=len(ordered)))
    lines.append(wording.task(task.puzzle))
    if task.nearest is not None:
        lines.append(say("round-no-exact", value=wording.number(task.nearest)))
    made = replace(task.puzzle, target=task.best_value)
    solution = winner.answer if winner and has_places else task.solution
    return [*lines, Spoiler(made, wording.equation(solution, made.target), unasked=True)]


def _finish_line(match: Match, round_: Round, user_id: int, finish: Finish) -> Message:
    player, miss, format_ = _name_of(match, user_id), int(round_.task.miss(finish.value)), format_of(match)
    if miss or (format_.waits_for_everyone and scoring_of(match).runs_to_the_bell):
        return say("match-near", player=player, value=wording.number(finish.value), miss=miss, points=finish.points)
    rank, time = wording.rank(finish.place), wording.duration(finish.seconds)
    return say(format_.finish, rank=rank, player=player, time=time, points=finish.points)


def _rank_players(match: Match) -> list[tuple[str, int, list[Message]]]:
    """Returns each rank with its points and its players' lines, best first."""
    ranks, above = [], 0
    ordered = sorted(match.players.items(), key=lambda pair: -pair[1].points)
    for points, tie in groupby(ordered, lambda pair: pair[1].points):
        rank, lines = wording.rank(above + 1) if points else "·", []
        for user_id, player in tie:
            name = _name_of(match, user_id)
            name = (
                name if player.team is None else say("team-member", mark=say(f"team-{player.team}.mark"), player=name)
            )
            lines.append(say("match-row", rank=rank, player=name, points=points))
        ranks.append((rank, points, lines))
        above += len(lines)
    return ranks


def describe_players(match: Match) -> list[Message]:
    return [line for _, _, lines in _rank_players(match) for line in lines]


def describe_leaders(match: Match) -> list[Message]:
    """Lists those with a medal. A tie that is too long is given as a count."""
    leaders, above = list[Message](), 0
    for rank, points, lines in _rank_players(match):
        if above >= 3 or not points:
            break
        is_short = len(leaders) + len(lines) <= _MOST_LEADERS
        leaders += (
            lines
            if is_short
            else [say("match-row", rank=rank, player=say("match-tied", count=len(lines)), points=points)]
        )
        above += len(lines)
    return leaders


def describe_teams(match: Match) -> list[Message]:
    lines = []
    for team, points in sorted(match.team_points.items(), key=lambda pair: -pair[1]):
        rank = wording.rank(1 + sum(other > points for other in match.team_points.values())) if points else "·"
        lines.append(say("match-row", rank=rank, player=say(f"team-{team}"), points=f"{round(float(points), 2):g}"))
    return lines
