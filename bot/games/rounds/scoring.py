"""Scores a correct answer or, in Countdown, one that is near the target."""

from collections.abc import Sequence

from bot.storage.rounds import Round
from bot.storage.scores import Award, Finish, NoAward

FURTHEST_MISS = 10  # In a Countdown match, an answer this far from the target still scores.
_POINTS_BY_PLACE = 3, 2, 1
PLACES_THAT_SCORE = len(_POINTS_BY_PLACE)


def score(round_: Round, earlier: Sequence[Finish], user_id: int, value: int) -> Award | NoAward:
    """Returns an answer's place and points, or why it gets none. `earlier` holds this round's scoring answers."""
    if round_.is_challenge and user_id == round_.starter_id:
        return NoAward.OWN_CHALLENGE
    miss = abs(value - round_.target)
    place = 0 if miss else 1 + max((finish.place for finish in earlier), default=0)
    points = _countdown_points(miss) if round_.plan.scores_near_misses else _POINTS_BY_PLACE[place - 1]
    if any(finish.user_id == user_id and (finish.place or finish.points >= points) for finish in earlier):
        return NoAward.NO_BETTER
    if any(finish.in_the_open and finish.value == value for finish in earlier):
        return NoAward.ALREADY_SHOWN
    return Award(place, points)


def _countdown_points(miss: int) -> int:
    if miss == 0:
        return 10
    return 7 if miss <= 5 else 5
