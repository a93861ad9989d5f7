"""Folds that tally the ways and the patterns of a hand, under any rules that allow brackets and can be counted."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from solver.analysis.ways import CORE_KINDS, Core, Terms, combine_terms, extract_terms, negate_core, number_core
from solver.engines.easiest import HOUSE_RULE_PENALTY, Scored, step_penalty
from solver.engines.exact import Search, Step
from solver.engines.house import HouseSearch, Tables
from solver.errors import Deadline, GaveUp
from solver.expression import Expression, Number, Operation, Unary
from solver.operators import COMMUTATIVE
from solver.puzzle import Hand
from solver.ratios import Ratio
from solver.rules import Rules

K = TypeVar("K")
T = TypeVar("T")

# These limits keep a fold's memory to about 60 MB.
_MAX_CORES = 120_000
_MAX_PATTERNS = 400_000
_MAX_RESULTS = 80_000


class Source:
    """Lists the last steps that make a value: by the exact search if it can, and otherwise by the house search."""

    def __init__(self, hand: Hand, rules: Rules, deadline: Deadline) -> None:
        self.hand, self.rules, self.deadline = hand, rules, deadline
        self.exact = Search(hand, rules.ordered, deadline)
        self.house = None if rules.is_rated else HouseSearch(Tables(rules, deadline), lists_every_step=True)

    def steps(self, part: Hand, value: Ratio) -> list[Step]:
        """Each last step once. In free order, swapping the sides of + or × is the same step."""
        if not self.house:
            return self.exact.steps(part, value)
        found: dict[Step, None] = {}
        for operator, left, a, right, b in self.house.last_steps(part, value):
            if self.rules.ordered or operator not in COMMUTATIVE or (operator, right, b, left, a) not in found:
                found[operator, left, a, right, b] = None
        return list(found)


class _Tally(Generic[T]):
    """Computes a result over all solutions, once for each part and value."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._cache: dict[tuple[Hand, Ratio], T] = {}

    def for_target(self, target: int) -> T:
        return self.for_part(self.source.hand, (target, 1))

    def for_part(self, part: Hand, value: Ratio) -> T:
        if (result := self._cache.get((part, value))) is None:
            if len(self._cache) > _MAX_RESULTS:
                raise GaveUp
            result = self._cache[part, value] = self._compute(part, value)
        return result

    def _compute(self, part: Hand, value: Ratio) -> T:
        if not (house := self.source.house):
            is_number = len(part) == 1 and value == (part[0], 1)
            return self.literal(Number(part[0]), part) if is_number else self.merge(part, value)

        def without_sign(value: Ratio) -> T:
            literals = [self.literal(literal, part) for literal in house.tables.literals.find(part, value)]
            return self.join([*literals, self.merge(part, value)])

        results = [without_sign(value)]
        if house.tables.unary and house.tables.allows(value):  # Two minus signs cancel, so one is the most.
            results.append(self.negate(without_sign((-value[0], value[1]))))
        return self.join(results + [self.for_part(smaller, value) for smaller in house.tables.drop_one_number(part)])

    def literal(self, literal: Expression, part: Hand) -> T:
        raise NotImplementedError

    def merge(self, part: Hand, value: Ratio) -> T:
        """The result over every last step that makes the value."""
        raise NotImplementedError

    def negate(self, result: T) -> T:
        raise NotImplementedError

    def join(self, results: list[T]) -> T:
        raise NotImplementedError


def keep_easiest(entries: Iterable[tuple[K, Scored]]) -> dict[K, Scored]:
    """Keeps the entry with the lowest penalty for each key."""
    best: dict[K, Scored] = {}
    for key, scored in entries:
        if scored[0] < best.setdefault(key, scored)[0]:
            del best[key]  # Keeps the order of discovery, so ties fall as they do in `solve`.
            best[key] = scored
    return best


class Ways(_Tally[dict[Core, Scored]]):
    """Finds the easiest expression for each open core. solver.analysis.ways explains cores."""

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._operands: dict[tuple[Hand, Ratio, str], dict[Terms, Scored]] = {}
        self._core_count = 0
        # Given + and − in free order, every way to make a value from 0 up can be written with no negative step.
        self._needs_negatives = source.rules.ordered or "no +" in source.rules or "no -" in source.rules

    def literal(self, literal: Expression, part: Hand) -> dict[Core, Scored]:
        house_steps = len(part) - isinstance(literal, Number)  # Each join and each decimal point is one.
        return {number_core(literal.value.as_integer_ratio()): (HOUSE_RULE_PENALTY * house_steps, literal)}

    def negate(self, result: dict[Core, Scored]) -> dict[Core, Scored]:
        return {
            negate_core(core): (penalty + HOUSE_RULE_PENALTY, Unary("neg", expression))
            for core, (penalty, expression) in result.items()
        }

    def join(self, results: list[dict[Core, Scored]]) -> dict[Core, Scored]:
        return keep_easiest(entry for result in results for entry in result.items())

    def merge(self, part: Hand, value: Ratio) -> dict[Core, Scored]:
        best: dict[Core, Scored] = {}
        for operator, left, a, right, b in self.source.steps(part, value):
            if not self._needs_negatives and value[0] >= 0 and (a[0] < 0 or b[0] < 0):
                continue
            kind, own_penalty = CORE_KINDS[operator], step_penalty(operator, right, value)
            rights = self._operand_terms(right, b, kind).items()
            lefts = self._operand_terms(left, a, kind).items()
            self.source.deadline.check(5 * len(lefts) * len(rights))
            for left_terms, (left_penalty, first) in lefts:
                for right_terms, (right_penalty, second) in rights:
                    core = combine_terms(operator, left_terms, a, right_terms, b, value)
                    penalty = own_penalty + left_penalty + right_penalty
                    if (known := best.get(core)) is None or penalty < known[0]:
                        best.pop(core, None)
                        best[core] = penalty, Operation(operator, first, second)
            if self._core_count + len(best) > _MAX_CORES:
                raise GaveUp
        self._core_count += len(best)
        return best

    def _operand_terms(self, hand: Hand, value: Ratio, kind: str) -> dict[Terms, Scored]:
        """The easiest expression for each set of terms that one operand can contribute to a sum or product."""
        if (terms := self._operands.get((hand, value, kind))) is None:
            found = self.for_part(hand, value).items()
            terms = keep_easiest((extract_terms(core, kind), scored) for core, scored in found)
            self._operands[hand, value, kind] = terms
        return terms


class PatternCount(_Tally[int]):
    """Counts patterns without listing them, where no pattern can arise twice."""

    def literal(self, literal: Expression, part: Hand) -> int:
        return 1

    def negate(self, result: int) -> int:
        return result

    def join(self, results: list[int]) -> int:
        return sum(results)

    def merge(self, part: Hand, value: Ratio) -> int:
        total = 0
        self.source.deadline.check()
        for operator, left, a, right, b in self.source.steps(part, value):
            lefts = self.for_part(left, a)
            is_symmetric = operator in COMMUTATIVE and (left, a) == (right, b)
            total += lefts * (lefts + 1) // 2 if is_symmetric else lefts * self.for_part(right, b)
        return total


class PatternSet(_Tally[set[str]]):
    """Collects the patterns by name."""

    _pattern_count = 0

    def literal(self, literal: Expression, part: Hand) -> set[str]:
        return {str(literal)}

    def negate(self, result: set[str]) -> set[str]:
        self._pattern_count += len(result)
        return {name_pattern("neg", pattern) for pattern in result}

    def join(self, results: list[set[str]]) -> set[str]:
        return set[str]().union(*results)

    def merge(self, part: Hand, value: Ratio) -> set[str]:
        found: set[str] = set()
        for operator, left, a, right, b in self.source.steps(part, value):
            rights = self.for_part(right, b)
            for x in self.source.deadline.watch(self.for_part(left, a)):
                found.update(name_pattern(operator, x, y) for y in rights)
                if self._pattern_count + len(found) > _MAX_PATTERNS:
                    raise GaveUp
        self._pattern_count += len(found)
        return found


def name_pattern(operator: str, *operands: str) -> str:
    """A name that two expressions share exactly when they are one pattern, given the names of their operands."""
    if len(operands) == 1:
        return f"-{operands[0]}"
    return f"({operator.join(sorted(operands) if operator in COMMUTATIVE else operands)})"
