"""Personal bests. Each kind of time trial has its own."""

from bot.core.app import App
from bot.games.matches.formats import format_of, scoring_of
from bot.model.match import Match
from bot.model.plan import Plan
from bot.ui import wording
from bot.ui.messages import Joined, Text, say


async def record(app: App, match: Match) -> tuple[int, bool] | None:
    """After a trial with every round solved unaided, returns the best time and whether this trial set it."""
    if format_of(match).is_solo and not match.own_list:
        full_points = match.plan.rounds * scoring_of(match).points(place=1, miss=0)  # A hint costs some of these.
        for user_id, player in match.players.items():
            if len(player.solve_seconds) == match.plan.rounds and player.points == full_points:
                return await app.db.bests.add(user_id, match.plan.code, sum(player.solve_seconds), match.started_at)
    return None


def describe_best(plan: Plan, seconds: int, *, is_retired: bool) -> Text:
    what = wording.deal(plan.deal)
    what = Joined((what, say("trial-older-deals")), " · ") if is_retired else what
    limit, time = wording.duration(plan.seconds), wording.duration(seconds)
    return say("stats-best", time=time, rounds=plan.rounds, limit=limit, deal=what)
