"""House rules, and the words that people use for them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from solver.errors import InputError, Problem
from solver.folding import fold_words, origins, spelled_out

# A rule's place here fixes its bit, which is stored, so new rules go at the end.
_SPELLINGS = {
    "in order": r"in[ -]?(?:that |this |the same )?order(?! to (?!make|get))|ordered"
    r"|この順番?|順番?(?:どおり|通り|固定|そのまま)|順番|(?:並べ|並び|入れ)(?:替|か)え(?:なし|禁止)",
    "joins": r"joins?|join(?:ed|ing)(?: digits)?|concat(?:enation|enate|enating)?|(?:つな|繋)げ(?:て|る)?|連結|結合",
    "powers": r"powers|exponents?|exponentiation|indices|累乗|べき乗|冪乗|指数",
    "roots": r"(?:square )?roots|sqrts|平方根|ルート(?! ?[0-9(])",
    "factorials": r"factorials|(?<![0-9)]の)(?<![0-9)])階乗",
    "minus": r"(?:unary|leading) minus|negation|negatives|負号|マイナス符号",
    "spare": r"spares?(?! (?:time|a |me))(?: numbers)?|leftovers|余り|あまり|使い残し|(?:全部)?使わなくて(?:も|いい)*",
    "whole": r"(?<!the )(?<!a )(?<!my )whole(?: numbers| steps)?|integers|(?:no|without) fractions"
    r"|整数(?:のみ|だけ)?|分数(?:なし|禁止)",
}
# A sign or an operator's name is a rule only where it has nothing to work on.
_SIGNS = {
    "powers": r"\^|power",
    "roots": r"√|sqrt|(?:square )?root",
    "factorials": r"factorial|(?<=with )!|!(?=あり|ok)",
    "minus": r"minus|マイナス",
}
_BANS = {
    "no +": r"\+|plus|addition|adding|足し算|たし算",
    "no -": r"-|ー|minus|subtraction|subtracting|引き算|ひき算",
    "no *": r"\*|×|x|times|multiplication|multiplying|multiply|掛け算|かけ算",
    "no /": r"/|÷|division|dividing|divide|割り算|わり算",
}
_PRESETS = {
    "anything": (("joins", "powers", "roots", "factorials", "minus"), r"anything(?: goes)?|(?:なん|何)でも"),
    "hectoc": (("in order", "joins", "powers", "minus"), r"hectocs?|ヘクトック|ヘクトク"),
    "countdown": (("spare", "whole"), r"countdown|カウントダウン"),
    "classic": ((), r"classic|クラシック|(?:通常|標準|基本)ルール|通常|標準"),
}
_BITS = {word: 1 << place for place, word in enumerate([*_BANS, *_SPELLINGS])}
_MASKS = _BITS | {name: sum(_BITS[word] for word in words) for name, (words, _) in _PRESETS.items()}
# Under these a hand has only so many values, and none is vast.
_FINITE = sum(_BITS[word] for word in [*_BANS, "in order", "joins", "minus", "spare", "whole"])
RULE_WORDS = (*_SPELLINGS, *_BANS, *_PRESETS)


@dataclass(frozen=True, slots=True, repr=False)
class Rules:
    """A set of house rules. The empty set is the classic game, and is false."""

    bits: int = 0

    @staticmethod
    def of(words: "str | Rules") -> "Rules":
        return words if isinstance(words, Rules) else read_rules(words)

    def __contains__(self, word: str) -> bool:
        return self.bits & _MASKS[word] == _MASKS[word]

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
        for word in [*_PRESETS, *_SPELLINGS, *_BANS]:
            if _MASKS[word] and left & _MASKS[word] == _MASKS[word]:
                words.append(word)
                left ^= _MASKS[word]
        return tuple(words)

    @property
    def ordered(self) -> bool:
        return bool(self.bits & _BITS["in order"])

    @property
    def countable(self) -> bool:
        """Whether ways, patterns and difficulty mean anything under these rules."""
        return self.bits in (0, _BITS["in order"])

    @property
    def has_limits(self) -> bool:
        """Whether a search that finds nothing has shown only that there is none within its limits."""
        return bool(self.bits & ~_FINITE)

    @property
    def default_target(self) -> int:
        return 100 if "hectoc" in self and "anything" not in self else 10

    def require_countable(self) -> None:
        if not self.countable:
            raise InputError(Problem.CLASSIC_ONLY, found=str(self - "in order"))


CLASSIC = Rules()
EVERY_RULE = Rules(sum(_BITS.values()))

_NO = r"(?:with )?(?:no|without|not?-) ?"
_NASHI = r" ?[はを]?(?:なし|無し|ナシ|禁止|抜き|ng|だめ|ダメ)"
_NO_OPERAND = r"(?! {0,3}[-(√]{0,3}[0-9]| of| ?[ajqk](?![a-z]))"
_ALONE = r"(?:(?<![0-9)^_])(?<![0-9)] )(?:{0})(?![_^]){1}|(?<=[0-9)] )(?:{0})(?![_^]){1}(?! {{0,3}}[-+*/×÷=)]))"
_NAMES = {word: names for word, (_, names) in _PRESETS.items()} | {
    word: names + ("|" + _ALONE.format(_SIGNS[word], _NO_OPERAND) if word in _SIGNS else "")
    for word, names in _SPELLINGS.items()
}
# Each phrase with the rules that it turns on. "No powers" turns on none, but still says what the rules are.
_PHRASES = [
    *((rf"{_NO}(?:{names}){_NO_OPERAND}|(?:{names}){_NASHI}", _BITS[word]) for word, names in _BANS.items()),
    *((rf"{_NO}(?:{names})|(?:{names}){_NASHI}", 0) for names in _NAMES.values()),
    *((names, _MASKS[word]) for word, names in _NAMES.items()),
]
_RULE = re.compile(
    unicodedata.normalize(
        "NFD",
        r"(?<![a-z])(?:(?:with|using|allow|allowing|and|under) )?(?:"
        + "|".join(f"({phrase})" for phrase, _ in _PHRASES)
        + r")(?: (?:allowed|ok|only|rules?)| ?(?:も|は)?(?:あり|有り|アリ|ok|可|使用可|ルール))?(?:で|に)?(?![a-z])",
    )
)
_ONLY_NUMBERS = re.compile(r"(?:[0-9 ,で]|with )*")  # Most puzzles, and far quicker to test for than the phrases.
_BETWEEN_RULES = re.compile(r"(?:and|with|rules?|と|ルール|[\W_])*")


def split_rules(text: str) -> tuple[Rules | None, str]:
    """The rules that a text names, if any, and the text with spaces in their place."""
    if _ONLY_NUMBERS.fullmatch(text):
        return None, text
    pieces = list(map(spelled_out, text))
    if not (phrases := list(_RULE.finditer("".join(pieces)))):
        return None, text
    bits, rest, places = 0, list(text), [*origins(pieces), len(text)]
    for phrase in phrases:
        bits |= _PHRASES[(phrase.lastindex or 0) - 1][1]
        start, end = places[phrase.start()], places[phrase.end()]
        rest[start:end] = " " * (end - start)
    return Rules(bits), "".join(rest)


@lru_cache(maxsize=256)
def read_rules(text: str) -> Rules:
    """The rules in a text that holds nothing else."""
    rules, rest = split_rules(text)
    for word in re.finditer(r"[^\s,、]+", rest):
        if not _BETWEEN_RULES.fullmatch(fold_words(word[0])):
            raise InputError(Problem.UNKNOWN_RULE, word.start(), word[0])
    return rules or CLASSIC
