"""Cuts a message into tokens. Each has a one-letter kind, so that a pattern can be matched against their `shape`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bot.reading.referee import words
from bot.reading.referee.words import any_of
from solver import OPERATORS, InputError, Operator, Problem, fold

MAX_MESSAGE = 4_000
_MAX_TOKENS = 1_400  # More than the longest message has of ordinary prose.
_MAX_SIGNS = 160  # Of those, the numbers, brackets and operators.

# The kinds that make up arithmetic. The shape of "8 over (1-1/5) = 10" is `No(N+N+N)=N`.
NUMBER = "N"
SIGN = "+"  # Any operator sign that stands between two operands.
WORDED = "o"  # The same in words.
ROOT = "R"
SUFFIX = "S"  # A factorial or a raised digit.
OPEN, CLOSE, EQUALS = "()="
PRONOUN = "t"  # An earlier result.
FOREIGN = "?"  # Arithmetic that no rule allows.
# The kinds that may turn out to be arithmetic.
SPELLED = "n"  # A number word, a card or an x.
BANG = "!"
VERB = "V"
JAPANESE_VERB = "J"
LINK = "k"  # A word such as "by", "is" or を.
# The rest.
WORD = "w"
STOP = "."  # Punctuation, an emoji or a face.
LONE = "h"  # A number, or a list of them, that belongs to no arithmetic.
ASIDE = "a"  # A time, a date, a count or the like.


class Token(NamedTuple):
    kind: str
    text: str  # What it means to the solver, if it is arithmetic.
    start: int
    end: int
    spaced: bool = False  # A space comes before it.
    hidden: bool = False  # It is between spoiler bars.
    struck: bool = False

    def turned(self, kind: str, text: str | None = None) -> "Token":
        return Token(kind, self.text if text is None else text, *self[2:])


def shape(tokens: Iterable[Token]) -> str:
    return "".join([token.kind for token in tokens])


def written(tokens: Iterable[Token]) -> str:
    return "".join([token.text for token in tokens])


def literals(tokens: Sequence[Token]) -> list[str]:
    """The numbers as written, raised ones too: those of 2¹⁰ are 2 and 10."""
    found: list[str] = []
    raised_to = -1
    for token in tokens:
        if token.kind == NUMBER:
            found.append(token.text)
        elif token.kind == SUFFIX and token.text in _RAISED:
            found.append((found.pop() if token.start == raised_to else "") + str(_RAISED.index(token.text)))
            raised_to = token.end
    return found


_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_BARS, _STRIKE = "\ue000", "\ue001"  # Folding would drop the markdown that these stand in for.
_NOT_PROSE = re.compile(r"<(?:[@#]|t:|a?:\w{1,32}:)[^<>\s]{1,40}>|https?://[^\s|]+|[\ue000\ue001]")
_LONG_DASH = re.compile(r"[—–―]+|-{2,}(?![0-9(>])")
_DRAWN_OUT = re.compile(r"(?<=[ぁ-のば-ん])[ーｰ]+")  # In わかったー it lengthens the vowel, and is no minus.
_BULLET = re.compile(r"(?<![-+*/×÷(（①-⑨])[①-⑨](?![-+*/×÷)）①-⑨])|。")
_STARS = re.compile(r"(?<!\\)[*]+")
_LETTERED = rf"(?<![a-z])(?:[ajqk]|{any_of(words.NUMBERS)})(?![a-z])"
_ENDS_AN_OPERAND = re.compile(rf"(?:[0-9)!]|{_LETTERED})$", re.IGNORECASE)
_STARTS_AN_OPERAND = re.compile(rf"[0-9(]|{_LETTERED}", re.IGNORECASE)


def plain(message: str) -> str:
    """The message folded, with only those asterisks and dashes that may be arithmetic."""
    text = _NOT_PROSE.sub(" ", message[:MAX_MESSAGE]).replace("||", _BARS).replace("~~", _STRIKE)
    text = _DRAWN_OUT.sub("~", _LONG_DASH.sub(" - ", _without_emphasis(text)))
    text = _BULLET.sub(". ", text).replace("、", ", ")
    return fold(text.replace("^_^", "^^").replace("-_-", " "))


def _without_emphasis(text: str) -> str:
    """Blanks pairs of asterisks that open before something, close after something, and multiply nothing."""
    chars = list(text)
    opened: dict[str, int] = {}
    for stars in islice(_STARS.finditer(text), _MAX_SIGNS):
        start, end = stars.span()
        before, after = text[max(start - 2, 0) : start], text[end : end + 1]
        if _STARTS_AN_OPERAND.match(text, end) and _ENDS_AN_OPERAND.search(text, max(start - 12, 0), start):
            continue  # K*Q*A
        if stars[0] in opened and before[-1:].strip() and not (after.isdigit() or after == "("):
            for at in (opened.pop(stars[0]), start):
                chars[at : at + len(stars[0])] = " " * len(stars[0])
        elif after.strip():
            left = (before.rstrip() if len(stars[0]) == 1 else before)[-1:]
            if after.isalpha() or not (left.isdigit() or left in (")", "!")):
                opened[stars[0]] = start
    return "".join(chars)


def _kind_of(operator: Operator) -> str:
    return SIGN if operator.operands == 2 else SUFFIX if operator.ascii.startswith("{}") else ROOT


# The house rules' operators, by each way in which the solver prints them: "√" and "sqrt".
_TABLED = {sign: _kind_of(operator) for operator in OPERATORS.values() if operator.rule for sign in operator.spellings}
_SIGNS = _TABLED | {"(": OPEN, ")": CLOSE, "!": BANG} | dict.fromkeys(_RAISED, SUFFIX)
_SIGNS |= dict.fromkeys(["+", "-", "*", "/", "**", "·", ":", "%"], SIGN)
_KINDS = {
    phrase: (kind, table[phrase] if isinstance(table, dict) else phrase)
    for kind, table in [
        (LINK, words.EQUALS | words.LINKS),
        (PRONOUN, words.PRONOUNS),
        (SPELLED, words.NUMBERS),
        (FOREIGN, words.FUNCTIONS),
        (VERB, words.VERBS),
        (JAPANESE_VERB, words.JAPANESE_VERBS),
        (WORDED, words.OPERATORS),
    ]
    for phrase in table
} | {letter: (SPELLED, letter) for letter in "ajqkxх"}
_KINDS |= {sign: (kind, sign) for sign, kind in _TABLED.items() if sign.isalpha()}
_PHRASES = [*_KINDS, *words.SHORTHANDS]
_JAPANESE = any_of(phrase for phrase in _PHRASES if not phrase.isascii() and len(phrase) > 1)
_LONE_KANA = "".join(phrase for phrase in _PHRASES if not phrase.isascii() and len(phrase) == 1)
_APART = r"(?![0-9]|[-+*/^][0-9(])"
_MONTH = r"(?:jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?(?![a-z])"
_ASIDES = rf"""
    (?<![-+*/(^])(?:(?:19|20)[0-9]{{2}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,2}}       # 2027-03-05
                   |[0-9]{{1,2}}(?P<gap>[-/.])[0-9]{{1,2}}(?P=gap)(?:20)?[0-9]{{2}}(?!\ ?=)  # 3/5/27
                   |[0-9]{{1,2}}(?::[0-5][0-9]){{1,2}}){_APART}                 # 9:30
    |(?:[$¥€£\#]|{_MONTH}\.?\ |no\.\ ?)[0-9]+(?:[.,][0-9]+)*{_APART}           # $5, #3, march 5
    |[0-9]+(?:(?:st|nd|rd|th)(?![a-z])|\ {_MONTH}|%(?![0-9(]))                  # 3rd, 5 march, 100%
    |(?:^|(?<=\n))[1-9](?:\.(?=\ )|\)(?=\ [^-+*/x=]))                           # A numbered list.
    |(?:b4|gr8|l8r?|m8|w8|[qv][0-9]|2(?:day|nite|night|moro)|4ever)(?![a-z0-9]){_APART}
"""
_FACES = r"""
    \^[-.ow]?\^+ | </?3+(?![0-9]|[-+*/]) | (?<![0-9)]):3(?![0-9]|\ ?[-+*/x(]) | [:;=]-?\)+
    | [:;=]-?\((?![\ (√-]*[0-9sajqk]) | (?<!\S):-?\((?=\ ) | [:;=]-?[/*](?![0-9(]) | (?<![a-z])[ow]/
"""
_TOKEN = re.compile(
    rf"""(?P<mark>[{_BARS}{_STRIKE}])
    |(?P<aside>{_ASIDES})
    |(?P<fraction>(?P<below>[0-9]+)分の(?P<above>[0-9]+)
        |(?P<count>an?|{any_of(word for word in words.NUMBERS if word.isascii())})[\ -]
         (?P<part>{any_of(words.DENOMINATORS)})(?![a-z]))
    |(?P<power>[のを]?(?P<amount>[0-9]+)(?:乗|倍(?:して|する)?))
    |(?P<number>(?<![0-9],)[1-9][0-9]{{0,2}}(?:,[0-9]{{3}})+(?![0-9])|[0-9](?:\.[0-9]){{2,}}
        |[0-9]+(?:\.[0-9]+)?|(?<![\w.)])\.[0-9]+)
    |(?P<face>{_FACES})
    |(?P<word>(?=[a-z]+\ )(?:{any_of(phrase for phrase in _PHRASES if phrase.isascii() and " " in phrase)}(?![a-z]))
        |twenty-four|[a-z]+|{_JAPANESE}|[{_LONE_KANA}])
    |(?P<sign>[-=]+>|=+|\*\*|[{re.escape("".join(sign for sign in _SIGNS if len(sign) == 1))}¼-¾⅐-⅞∛∜→⇒➡≈])
    |(?P<prose>(?<=[0-9)])の(?:平方根|ル-ト)(?![0-9(])
        |[^\W\da-z](?:(?!{_JAPANESE}|[のを][0-9])[^\W\da-z{_LONE_KANA}⁰¹²³⁴-⁹]|[{_LONE_KANA}](?![0-9(])|(?<=[ァ-ン])-)*)
    |\.+|[^\ ]""",
    re.X,
)


def tokenise(text: str) -> list[Token]:
    """The tokens of text that is already `plain`. Raises InputError if there are too many to read quickly."""
    tokens: list[Token] = []
    marks = {_BARS: text.count(_BARS), _STRIKE: text.count(_STRIKE)}
    inside = dict.fromkeys(marks, False)
    for count, match in enumerate(_TOKEN.finditer(text)):
        if count > _MAX_TOKENS:
            raise InputError(Problem.TOO_LONG, limit=MAX_MESSAGE)
        if match.lastgroup == "mark":
            marks[match[0]] -= 1
            inside[match[0]] = not inside[match[0]] and marks[match[0]] > 0
            continue
        start, end = match.span()
        spaced = not tokens or tokens[-1].end < start
        for kind, meaning in _meanings(match):
            tokens.append(Token(kind, meaning, start, end, spaced, inside[_BARS], inside[_STRIKE]))
            spaced = False
    if sum(token.kind not in (WORD, STOP, LINK, PRONOUN, SPELLED) for token in tokens) > _MAX_SIGNS:
        raise InputError(Problem.TOO_LONG, limit=MAX_MESSAGE)
    return tokens


def _meanings(match: re.Match[str]) -> Iterable[tuple[str, str]]:
    text = match[0]
    match match.lastgroup:
        case "word" if text in words.SHORTHANDS:
            return _spelled_out(words.SHORTHANDS[text])
        case "word":
            return [_KINDS.get(text, (WORD, text))]
        case "prose":
            return [(WORD, text)]
        case "aside":
            return [(ASIDE, text)]
        case "number":
            return [(LONE, text) if text.count(".") > 1 else (NUMBER, text.replace(",", ""))]
        case "power":
            return _spelled_out(("^" if text.endswith("乗") else "*") + match["amount"])
        case "fraction":
            above = match["above"] or words.NUMBERS.get(match["count"], "1")
            below = match["below"] or words.DENOMINATORS[match["part"]]
            return [(OPEN, "("), (NUMBER, above), (SIGN, "/"), (NUMBER, below), (CLOSE, ")")]
        case "sign" if text[-1] in "=≈>→⇒➡":
            return [(EQUALS, "=" if text[-1] in "=≈" else "→")]
        case "sign":
            return [(_SIGNS.get(text, FOREIGN), text)]
    return [(STOP, text)]


def _spelled_out(meaning: str) -> Iterator[tuple[str, str]]:
    if len(meaning) > 1:
        yield from [(WORDED, meaning[0]), (NUMBER, meaning[1:])]
    else:
        yield SUFFIX if meaning == "!" else _SIGNS[meaning], meaning
