"""What a right answer, or in Countdown a near one, is worth."""

from enum import StrEnum

from bot.storage.plans import Plan
from bot.storage.rounds import Round
from bot.storage.scores import Finish, RoundState

_POINTS_FOR_SOLVING = 3
_BONUS_BY_PLACE = {1: 3, 2: 2, 3: 1}  # In a match, except for Countdown.
_HINT_COST = 1
_FURTHEST_MISS = 10
_SMALLEST_RANKED_POOL = 9
_KRYPTO_TARGETS, _RANDOM_TARGETS = range(1, 26), range(1, 101)


class NoScore(StrEnum):
    LATE = "late"
    OWN_CHALLENGE = "own"
    ALREADY_SOLVED = "again"
    NO_BETTER = "no-better"  # The player has already come as near.
    ALREADY_SHOWN = "shown"  # Someone else's answer with that value was left showing.


def scoring_values(round_: Round) -> set[int]:
    if not round_.plan.deal.is_countdown:
        return {round_.target}
    near = range(round_.target - _FURTHEST_MISS, round_.target + _FURTHEST_MISS + 1)
    return {*near, round_.target - round_.least_miss, round_.target + round_.least_miss}


def why_no_score(state: RoundState, user_id: int, value: int) -> NoScore | None:
    """Why an answer that came in time, and makes one of the scoring values, does not score."""
    round_, earlier = state.round, state.finishes.get(user_id)
    if round_.is_challenge and user_id == round_.starter_id:
        return NoScore.OWN_CHALLENGE
    if earlier and abs(earlier.value - round_.target) <= abs(value - round_.target):
        return NoScore.ALREADY_SOLVED if earlier.place else NoScore.NO_BETTER
    return NoScore.ALREADY_SHOWN if is_shown_by_another(state, user_id, value) else None


def is_shown_by_another(state: RoundState, user_id: int, value: int) -> bool:
    return any(value in entry.shown for other, entry in state.entries.items() if other != user_id)


def score(state: RoundState, answer: Finish) -> Finish:
    """Returns the answer with its place and points. Coming nearer never loses points, even after a hint."""
    round_, place = state.round, 0
    if round_.is_solved_by(answer.value):
        place = 1 + max((finish.place for finish in state.finishes.values()), default=0)
    if round_.plan.deal.is_countdown:
        points = 10 if place else _points_for_a_near_miss(abs(answer.value - round_.target))
    elif round_.plan.is_match:
        points = _POINTS_FOR_SOLVING + _BONUS_BY_PLACE.get(place, 0)
    else:
        points = _POINTS_FOR_SOLVING
    points -= _HINT_COST * state.entries[answer.user_id].hints
    if earlier := state.finishes.get(answer.user_id):
        points = max(points, earlier.points)
    return answer._replace(place=place, points=points)


def _points_for_a_near_miss(miss: int) -> int:
    return 7 if miss <= 5 else 5


def can_be_ranked(round_: Round) -> bool:
    """Whether a round counts on the server's board once two people have played it."""
    return bool(round_.guild_id) and not round_.is_challenge and is_a_usual_deal(round_.plan)


def is_a_usual_deal(plan: Plan) -> bool:
    """A chosen target or a narrow range of numbers can make every puzzle trivial."""
    deal = plan.deal
    usual: list[int | range | None] = [None]
    if not deal.is_countdown:
        game_target = 100 if "hectoc" in deal.rules and deal.hand_size == 6 else 10
        usual += [game_target, 24, _KRYPTO_TARGETS, _RANDOM_TARGETS]
    return deal.target in usual and len(deal.pool) >= _SMALLEST_RANKED_POOL
