"""A set of house rules."""

from dataclasses import dataclass
from functools import lru_cache

from solver.errors import InputError, Problem
from solver.operators import OPERATORS, Level
from solver.rule_words import BITS, MASKS, PRESETS, read_bits, split_bits

# Without these a hand has only so many values, and none is vast.
_UNBOUNDED = sum({BITS[entry.rule] for entry in OPERATORS.values() if entry.level > Level.SIGN})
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
        """Presets first, then the rules that they leave out. The classic game has none."""
        words, left = [], self.bits
        for word in [*PRESETS, *BITS]:
            if MASKS[word] and left & MASKS[word] == MASKS[word]:
                words.append(word)
                left ^= MASKS[word]
        return tuple(words)

    @property
    def ordered(self) -> bool:
        return bool(self.bits & BITS["in order"])

    @property
    def countable(self) -> bool:
        """Whether ways, patterns and difficulty mean anything under these rules."""
        return self.bits in (0, BITS["in order"])

    @property
    def has_limits(self) -> bool:
        """Whether a search that finds nothing has shown only that there is none within its limits."""
        return bool(self.bits & _UNBOUNDED)

    @property
    def default_target(self) -> int:
        return 100 if "hectoc" in self and "anything" not in self else 10

    def require_countable(self) -> None:
        if not self.countable:
            raise InputError(Problem.CLASSIC_ONLY, found=str(self - "in order"))


CLASSIC = Rules()
EVERY_RULE = Rules(sum(BITS.values()))


def split_rules(text: str) -> tuple[Rules | None, str]:
    """The rules that a text names, if any, and the text with spaces in their place."""
    bits, rest = split_bits(text)
    return None if bits is None else Rules(bits), rest


@lru_cache(maxsize=256)
def read_rules(text: str) -> Rules:
    """The rules in a text that holds nothing else."""
    return Rules(read_bits(text))
