"""`Rules`, a set of house rules that is stored as a bit mask."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from solver.errors import InputError, Problem
from solver.folding import checked_text
from solver.operators import OPERATORS, Level
from solver.rule_grammar import take_bits
from solver.rule_table import BITS, MASKS, PRESETS
from solver.scanner import Scanner

# The rules for powers, roots and factorials. Without them, a hand makes few enough values to search them all.
_UNBOUNDED = sum({BITS[entry.rule] for entry in OPERATORS.values() if entry.level > Level.SIGN})
# The rules that add a kind of step or of number to those of the classic game.
_ADDING = sum({BITS[entry.rule] for entry in OPERATORS.values() if entry.rule}) | BITS["joins"] | BITS["decimals"]
_LINES = BITS["no brackets"] | BITS["left to right"]
_INTEGERS = BITS["whole"] | BITS["no fractions"]
RULE_WORDS = (*BITS, *PRESETS)


@dataclass(frozen=True, slots=True, repr=False)
class Rules:
    """A set of house rules. The empty set is the classic game, and is false."""

    bits: int = 0

    @staticmethod
    def of(words: "str | Rules") -> "Rules":
        return words if isinstance(words, Rules) else read_rules(words)

    def __contains__(self, word: object) -> bool:
        mask = MASKS[str(word)]
        return self.bits & mask == mask

    def __or__(self, other: "str | Rules") -> "Rules":
        return Rules(self.bits | Rules.of(other).bits)

    def __sub__(self, other: "str | Rules") -> "Rules":
        return Rules(self.bits & ~Rules.of(other).bits)

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __str__(self) -> str:
        return " ".join(self.words) or "classic"

    def __repr__(self) -> str:
        return f"Rules.of({str(self)!r})"

    @property
    def words(self) -> tuple[str, ...]:
        """The names of the presets in these rules, then of the remaining rules. Empty for the classic game."""
        words, remaining = [], self.bits
        for word in [*PRESETS, *BITS]:
            if MASKS[word] and remaining & MASKS[word] == MASKS[word]:
                words.append(word)
                remaining ^= MASKS[word]
        return tuple(words)

    @property
    def ordered(self) -> bool:
        return bool(self.bits & BITS["in order"])

    @property
    def minds_order(self) -> bool:
        """Whether the order of a hand can change its solution. The Year Game does not require it, but prefers it."""
        return self.ordered or "year" in self

    @property
    def is_line(self) -> bool:
        """Whether an answer must be one line, with no brackets or worked from left to right."""
        return bool(self.bits & _LINES)

    @property
    def bans_fractions(self) -> bool:
        return bool(self.bits & _INTEGERS)

    @property
    def with_classic_steps(self) -> "Rules":
        """These rules without those that add an operator, joins or decimals."""
        return Rules(self.bits & ~_ADDING)

    @property
    def adds_at_most_minus(self) -> bool:
        return self - "minus" == self.with_classic_steps

    @property
    def is_rated(self) -> bool:
        """Whether difficulty is defined, which it is only for the classic game, in order or not."""
        return self.bits in (0, BITS["in order"])

    @property
    def countable(self) -> bool:
        """Whether a puzzle has finitely many solutions, so that its ways and patterns can be counted."""
        return not self.has_limits

    @property
    def has_limits(self) -> bool:
        """Whether a search skips very large and irrational steps, and so may miss a solution that needs one."""
        return bool(self.bits & _UNBOUNDED)

    @property
    def default_target(self) -> int:
        return 100 if "komachi" in self or ("hectoc" in self and "anything" not in self) else 10

    @property
    def default_hand(self) -> tuple[int, ...] | None:
        return tuple(range(1, 10)) if "komachi" in self else None

    def allows_step(self, value: Fraction) -> bool:
        """Whether a step may have this value. A number as it is written is not a step."""
        return not self.bans_fractions or (value.denominator == 1 and (value > 0 or "whole" not in self))

    def require_rated(self) -> None:
        if not self.is_rated:
            raise InputError(Problem.CLASSIC_ONLY, found=str(self - "in order"))

    def require_countable(self) -> None:
        if not self.countable:
            raise InputError(Problem.NOT_COUNTABLE, found=Rules(self.bits & _UNBOUNDED).words[0])

    def require_compatible(self) -> None:
        if self.is_line and self.has_limits:
            raise InputError(Problem.NOT_IN_A_LINE, found=Rules(self.bits & _UNBOUNDED).words[0])


CLASSIC = Rules()
EVERY_RULE = Rules(sum(BITS.values()))


def take_rules(scanner: Scanner, *, is_list: bool = False) -> Rules | None:
    """Takes the rules that a text names, if any. `is_list` says that the text is meant to hold only rules."""
    bits = take_bits(scanner, is_list=is_list)
    if bits is None:
        return None
    Rules(bits).require_compatible()
    return Rules(bits)


def split_rules(text: str) -> tuple[Rules | None, str]:
    """Returns the rules that a text names, or None, and the text with those words replaced by spaces."""
    scanner = Scanner(text)
    return take_rules(scanner), scanner.rest()


@lru_cache(maxsize=256)
def read_rules(text: str) -> Rules:
    """Parses a text that holds only rules. Raises InputError at any other word."""
    scanner = Scanner(checked_text(text))
    rules = take_rules(scanner, is_list=True)
    scanner.take("and|with|rules")
    if unread := scanner.unread():
        raise scanner.error(Problem.UNKNOWN_RULE, unread[:1])
    return rules or CLASSIC
