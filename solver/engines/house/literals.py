"""The numbers that a part of the hand spells with no operator: a single number, joined digits, or a decimal."""

from collections.abc import Iterator
from itertools import permutations
from math import gcd

from solver.errors import Deadline
from solver.expression import DecimalNumber, Expression, Number
from solver.puzzle import Hand
from solver.ratios import Ratio
from solver.rules import Rules


class Literals:
    def __init__(self, rules: Rules, deadline: Deadline) -> None:
        self._ordered, self._joins, self._decimals = rules.ordered, "joins" in rules, "decimals" in rules
        self._deadline = deadline

    def values(self, part: Hand) -> Iterator[Ratio]:
        if len(part) == 1:
            yield part[0], 1
        if not self._can_spell(part):
            return
        for order in [part] if self._ordered else permutations(part):
            self._deadline.check(2)
            digits = "".join(map(str, order))
            for places in self._decimal_places(digits):
                divisor = gcd(int(digits), 10**places)
                yield int(digits) // divisor, 10**places // divisor

    def find(self, part: Hand, value: Ratio) -> list[Expression]:
        """The literals that spell this value from the whole part, such as `0.1` and `.10`."""
        found: list[Expression] = [Number(part[0])] if len(part) == 1 and value == (part[0], 1) else []
        if not self._can_spell(part) or value[0] < 0 or 10 ** len(part) % value[1]:
            return found
        for places in range(len(found), len(part) + 1 if self._decimals else 1):
            scaled, remainder = divmod(value[0] * 10**places, value[1])
            digits = str(scaled).zfill(len(part))
            if remainder or len(digits) > len(part) or places not in self._decimal_places(digits):
                continue
            if tuple(map(int, digits if self._ordered else sorted(digits))) == part:
                found.append(DecimalNumber(f"{digits[:-places]}.{digits[-places:]}") if places else Number(scaled))
        return found

    def _can_spell(self, part: Hand) -> bool:
        return (self._joins or len(part) == 1) and max(part) < 10

    def _decimal_places(self, digits: str) -> range:
        """How many of the digits may follow a point. A 0 may lead only as in `0.2` or `.02`."""
        fewest = len(digits) - 1 if digits[0] == "0" else 0
        return range(fewest, len(digits) + 1 if self._decimals else 1)
