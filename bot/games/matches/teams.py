"""Teams. In each round, a team scores the mean of those who were in it when the round opened."""

from collections import Counter
from fractions import Fraction

from bot.model.match import Match, Round

MOST_TEAMS = 4


def smallest(match: Match) -> int | None:
    """The team that a newcomer joins, or None if the match has no teams."""
    sizes = Counter(match.players[user_id].team for user_id in match.playing)
    return min(match.team_points or range(match.plan.teams), key=lambda team: sizes[team], default=None)


def roster(match: Match) -> dict[int, int]:
    return {user_id: team for user_id in match.playing if (team := match.players[user_id].team) is not None}


def points_after(match: Match, round_: Round) -> dict[int, Fraction]:
    """A team is in play from the first round that it has a player for, so empty teams are dropped."""
    totals = dict(match.team_points)
    for team, size in Counter(round_.roster.values()).items():
        points = sum(one.points for user_id, one in round_.finishes.items() if round_.roster.get(user_id) == team)
        totals[team] = totals.get(team, 0) + Fraction(points, size)
    return totals
