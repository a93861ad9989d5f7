"""What an answer is worth, and which matches count on the server's board."""

from dataclasses import dataclass

from bot.model.match import Match, Task
from solver import Expression, Operation

HINT_COST = 1
_SMALLEST_RANKED_POOL = 9
_KRYPTO_TARGETS, _RANDOM_TARGETS = range(1, 26), range(1, 101)


@dataclass(frozen=True)
class Scoring:
    """Only the target scores. Another way of scoring is a subclass."""

    bonus: tuple[int, ...] = ()
    runs_to_the_bell = False  # The round goes on after everyone has solved it.
    progress = "match-solved-count"  # The message that counts those who have scored.

    @property
    def notes(self) -> list[str]:
        return ["match-points"] if len(self.bonus) > 1 else []

    def values(self, task: Task) -> set[int]:
        return {task.puzzle.target}

    def points(self, place: int, miss: int) -> int:
        """`place` is 0 for an answer that does not solve the round."""
        return 3 + sum(self.bonus[place - 1 : place])


class Countdown(Scoring):
    """As on television. Its cards never say whether anyone has made the target, since that may be impossible."""

    runs_to_the_bell = True
    progress = "match-scored-count"

    @property
    def notes(self) -> list[str]:
        return ["match-countdown"]

    def values(self, task: Task) -> set[int]:
        target = task.puzzle.target
        return {*range(target - 10, target + 11), task.best_value, 2 * target - task.best_value}

    def points(self, place: int, miss: int) -> int:
        return 10 if place else 7 if miss <= 5 else 5


def can_be_ranked(match: Match) -> bool:
    """A chosen hand, a chosen target or a narrow range of numbers can make every puzzle trivial."""
    deal = match.plan.deal
    usual: list[int | range | None] = [None]
    if not deal.is_countdown:
        game_target = 100 if "hectoc" in deal.rules and deal.hand_size == 6 else 10
        usual += [game_target, 24, _KRYPTO_TARGETS, _RANDOM_TARGETS]
    is_usual = deal.target in usual and not deal.has_fixed_hand and len(deal.pool) >= _SMALLEST_RANKED_POOL
    return bool(match.guild_id) and not match.own_list and is_usual


def arrangement(expression: Expression) -> str:
    """A text that stays the same when the terms of a sum or the factors of a product are reordered or regrouped."""
    if not isinstance(expression, Operation) or expression.operator not in "+-*/":
        operands = ",".join(map(arrangement, expression.operands))
        return f"{getattr(expression, 'operator', expression)}({operands})"
    family = "+-" if expression.operator in "+-" else "*/"
    # Signs are left out, so that turning a difference round makes no new answer.
    return f"{family}({','.join(sorted(_terms(expression, family)))})"


def _terms(expression: Expression, family: str) -> list[str]:
    if isinstance(expression, Operation) and expression.operator in family:
        return [term for operand in expression.operands for term in _terms(operand, family)]
    return [arrangement(expression)]
