"""What an answer is worth in a round, and whether it ends it."""

from datetime import datetime, timedelta
from enum import StrEnum, auto

from bot.games.rounds.plans import Plan
from bot.storage.rounds import Round, Stage
from bot.storage.scores import Decision, Finish

NEAREST_MISS = 10
_BY_PLACE = 3, 2, 1
_LAST_CALL = timedelta(seconds=10)


class Outcome(StrEnum):
    SOLVED = auto()
    ANSWERED = auto()  # Solved in the open, so that the reply has already said so.
    TIMED_OUT = auto()
    SKIPPED = auto()
    STOPPED = auto()


def ending(outcome: Outcome, now: datetime) -> dict[str, object]:
    return {"stage": Stage.ENDED, "outcome": outcome, "ends_at": now, "tried_at": None}


def decide(answer: Finish, now: datetime, round_: Round, earlier: list[Finish]) -> Decision:
    """The word is `place.points` for an answer that scores, and otherwise says why it does not."""
    plan, miss = Plan.from_code(round_.plan), abs(answer.value - round_.target)
    if round_.is_challenge and answer.user_id == round_.starter_id:
        return Decision("own")
    place = 0 if miss else 1 + max((finish.place for finish in earlier), default=0)
    points = _countdown_points(miss) if plan.scores_near_misses else _BY_PLACE[place - 1]
    if any(finish.user_id == answer.user_id and (finish.place or finish.points >= points) for finish in earlier):
        return Decision("no-better")
    if any(finish.in_the_open and finish.value == answer.value for finish in earlier):
        return Decision("shown")
    changes = None
    if place and answer.in_the_open:
        changes = ending(Outcome.ANSWERED, now)
    elif place and (
        not plan.is_match or not round_.guild_id or (place == len(_BY_PLACE) and not plan.scores_near_misses)
    ):
        changes = ending(Outcome.SOLVED, now)
    elif place == 1:
        changes = {"ends_at": min(round_.ends_at, now + _LAST_CALL), "stale": True}
    return Decision(f"{place}.{points}", answer._replace(place=place, points=points), changes)


def _countdown_points(miss: int) -> int:
    return 10 if not miss else 7 if miss <= 5 else 5
