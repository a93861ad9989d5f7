"""Parses a puzzle, such as `3478`, `24 with 3 3 8 8 in order` or `1234で1〜10`.

Rule words and filler are replaced by spaces. Markers such as `with` and `で` split the rest into at most two parts, and
say which part is the hand. A single part may still contain the target, as `24 3388` does.
"""

import re
from typing import NamedTuple

from solver.errors import InputError, Problem
from solver.folding import FoldedText, blank_out, checked_text, is_fraction, is_super_or_subscript
from solver.puzzle import CARDS, MAX_TO_SOLVE, Hand, Puzzle, checked_hand, checked_target
from solver.rules import CLASSIC, Rules, split_rules

_FILLER = re.compile(
    r"[*&;#]|\(\s*\)|(?<![a-z])(?:no\.|(?:please|pls|the|my|this|and|can|you|how|do|i|solve|of|is|numbers?|digits|hand"
    r"|cards|tiles|ticket|car|carriage|train|bus|licen[cs]e|plate)(?![a-z])):?"
    r"|(?:切符|きっぷ|ナンバ-|車両|車|番号|数字|手札)[のはが:]?|と(?!い)|を?(?:解|と)いて|ください|お願い(?:します)?"
)
_MAKE_IN_JAPANESE = r"(?:作|つく)[るってりれろたいまかすせんくださ]*"
_MARKER = re.compile(
    rf"""(?P<hand_follows>(?<![a-z])(?:with|from|using|use|out)(?![a-z]):?|:(?=\s))
        |(?P<hand_precedes>を?(?:使|つか)って|で|(?:(?<=[0-9]{{4}})|(?<=[0-9][ ,][0-9]))から(?!.*(?:で|まで|with)))
        |(?P<target_follows>(?<![a-z])(?:target|goal|equals)(?![a-z])\ ?[:=]?|->|=>?|→|(?:目標|タ-ゲット)[はが:]?)
        |(?<![a-z])(?:(?:to\ )?(?:makes?|making|get)|for)(?![a-z])|を?{_MAKE_IN_JAPANESE}|を|に(?:する|して|なる)""",
    re.X,
)
_INTEGER = r"[-+]?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)"
_RANGE = re.compile(rf"({_INTEGER})(?:\s*(?:-|\.{{2,3}}|~|to|から)\s*({_INTEGER})(?:まで)?)?")
# A word runs on through a spaced dash, as in `34 - 78`, and through the comma of `1,200`.
_WORD = re.compile(
    r"(?<![^\s(])[-+]?[0-9]{1,3}(?:,[0-9]{3})+(?=,?(?:[\s)]|$))|(?:(?<=[0-9]) +- +|(?<=[0-9]) to (?=[0-9])|[^\s,·()])+"
)
_CARD = re.compile(r"10|[2-9ajqk]")
# The target 10 or 24 and four digits with no space between them, as in `make101234`.
_RUN_TOGETHER = re.compile(r"(10|24)([0-9]{4})")

# A Japanese number plate has dots for its leading zeros: ・1 23 is 0123.
_DOTTED_PLATE = re.compile(r"(?<![0-9·])(?<![0-9] )(?:·[0-9][ -]?[0-9]|··[ -]?[·0-9])[0-9](?![0-9·]| [0-9])")

Targets = tuple[int, int]


class _Part(NamedTuple):
    start: int
    end: int
    role: str  # "hand" or "target" if a marker beside the part says so, and otherwise "".


def read_puzzle(
    typed: str, target: int | None = None, *, rules: Rules | str = CLASSIC, otherwise: int | None = None
) -> Puzzle:
    puzzle, last = read_range(typed, target, rules=rules, otherwise=otherwise)
    if last != puzzle.target:
        raise InputError(Problem.ONE_TARGET_ONLY)
    return puzzle


def read_range(
    typed: str,
    target: int | None = None,
    *,
    rules: Rules | str = CLASSIC,
    otherwise: int | None = None,
) -> tuple[Puzzle, int]:
    """Returns the puzzle for the first target of a range, and the last target.

    `target` is a target named outside the text, as in `!make24`, and the text must agree with it. `rules` and the
    target `otherwise` are defaults, for a text that names none.
    """
    named, typed = split_rules(checked_text(typed))
    rules = Rules.of(rules) if named is None else named
    text = _fold_puzzle_text(typed)
    match _split_parts(text):
        case [] if together := _RUN_TOGETHER.fullmatch(str(target)):
            return Puzzle(map(int, together[2]), int(together[1]), rules), int(together[1])
        case []:
            raise InputError(Problem.NO_NUMBERS)
        case [part] if part.role == "hand" or (target is not None and not part.role):
            targets, hand = None, part
        case [part]:
            targets, hand = _split_unmarked_target(text, part, rules)
        case [one, other]:
            hand, rest = _assign_roles(text, one, other)
            targets = _parse_targets(text, rest)
        case [_, _, extra, *_]:
            _parse_hand(text, extra)  # An unreadable word is the likelier mistake, so report that first.
            raise InputError(Problem.TWO_TARGETS)
    numbers = _parse_hand(text, hand)
    if targets and target is not None and targets != (target, target):
        raise InputError(Problem.TWO_TARGETS)
    default = next(number for number in (target, otherwise, rules.default_target) if number is not None)
    first, last = targets or (default, default)
    return Puzzle(numbers, checked_target(first), rules), checked_target(last)


def read_hand(typed: str) -> Hand:
    """Parses a text that holds only a hand."""
    text = _fold_puzzle_text(checked_text(typed))
    return _parse_hand(text, _trim_part(text, 0, len(text.plain)))


def read_targets(typed: str) -> Targets:
    """Parses a text that holds only a target or a range, and returns the first and last target."""
    text = _fold_puzzle_text(checked_text(typed))
    first, last = _parse_targets(text, _trim_part(text, 0, len(text.plain)))
    return checked_target(first), checked_target(last)


def read_survey(typed: str) -> tuple[int, int, int]:
    """Parses text such as `24 with 1-13` into the target, the lowest number and the highest number."""
    rules, typed = split_rules(checked_text(typed))
    if rules:
        raise InputError(Problem.BAD_SURVEY)
    text = _fold_puzzle_text(typed)
    parts = sorted(_split_parts(text), key=lambda part: ("target", "", "hand").index(part.role))
    words = [text.plain[part.start : part.end] for part in parts]
    if len(words) == 1:
        span = _RANGE.fullmatch(words[0])
        words = ["10", *words] if span and span[2] else words[0].split(None, 1)
    if not words:
        words.append("10")
    if len(words) == 1:
        words.append("0-9")
    spans = [_parse_range(word) for word in words]
    if len(spans) > 2 or not spans[0] or not spans[1] or spans[0][0] != spans[0][1]:
        raise InputError(Problem.BAD_SURVEY)
    return spans[0][0], *spans[1]


def _fold_puzzle_text(typed: str) -> FoldedText:
    text = FoldedText(typed)
    text.plain = _DOTTED_PLATE.sub(lambda plate: plate[0].replace("·", "0").replace(" ", "-"), text.plain)
    text.plain = blank_out(_FILLER, text.plain)
    return text


def _trim_part(text: FoldedText, start: int, end: int, role: str = "") -> _Part:
    return _Part(*text.trim(start, end), role)


def _split_parts(text: FoldedText) -> list[_Part]:
    parts, start, role = [], 0, ""
    for marker in _MARKER.finditer(text.plain):
        parts.append(_trim_part(text, start, marker.start(), "hand" if marker["hand_precedes"] else role))
        start, role = marker.end(), ""
        if marker["hand_follows"]:
            role = "hand"
        elif marker["target_follows"]:
            role = "target"
        if marker[0] == "make" and re.match(r"[0-9]{1,3}\s+[0-9]|(?:10|24)[0-9]{4}\b", text.plain[start:]):
            role = "target"  # As in `make24 3 3 8 8`.
    parts.append(_trim_part(text, start, len(text.plain), role))
    return [part for part in parts if text.plain[part.start : part.end].strip("() ")]


def _find_words(text: FoldedText, part: _Part) -> list[re.Match[str]]:
    return list(_WORD.finditer(text.plain, part.start, part.end))


def _assign_roles(text: FoldedText, one: _Part, other: _Part) -> tuple[_Part, _Part]:
    """Returns the two parts as (hand, target)."""
    if other.role == "hand" or (one.role == "target" and other.role != "target"):
        return other, one
    if one.role or other.role:
        return one, other
    # People write both `3388 for 24` and `24 for 3388`, so the shape of each part decides.
    first, second = (text.plain[part.start : part.end] for part in (one, other))
    is_a_target = len(_find_words(text, one)) == 1 and (len(first) < min(4, len(second)) or not _parse_range(second))
    return (other, one) if is_a_target and _parse_range(first) else (one, other)


def _split_unmarked_target(text: FoldedText, part: _Part, rules: Rules) -> tuple[Targets | None, _Part]:
    """Splits the target from the hand in `24 3388`. Raises InputError if a number could belong to either."""
    if not (words := _find_words(text, part)):
        raise InputError(Problem.NO_NUMBERS)
    first, rest = words[0], words[1:]
    together = None if rest else _RUN_TOGETHER.fullmatch(first[0])
    if together and (part.role or together[1] == "10"):
        return (int(together[1]),) * 2, _Part(first.start() + 2, part.end, "hand")
    if part.role or (rest and _is_target(first[0], [word[0] for word in rest], rules)):
        return _parse_targets(text, _Part(*first.span(), "target")), _Part(first.end(), part.end, "hand")
    if "countdown" in rules and len(words) == 7 and _is_above_any_tile(words[-1][0]):
        return _parse_targets(text, _Part(*words[-1].span(), "target")), _Part(part.start, words[-1].start(), "hand")
    _parse_hand(text, part)
    if len(rest) == 1 and len(first[0]) >= 4:  # As in `3388 24`.
        raise text.error(Problem.TARGET_OR_NUMBER, *rest[0].span())
    if first[0].isdigit() and _may_be_target(first[0], [word[0] for word in rest], text.plain[part.start : part.end]):
        raise text.error(Problem.TARGET_OR_NUMBER, *first.span())
    return None, part


def _is_target(first: str, rest: list[str], rules: Rules) -> bool:
    """Whether the first word is clearly a target, given the words after it."""
    if not _parse_range(first):
        return False
    if len(rest) == 1:
        return len(rest[0]) >= 3 and (len(first) < 4 or len(first) < len(rest[0]) or not first.isdigit())
    if not first.isdigit():
        return "," not in first
    if "countdown" in rules and len(rest) == 6:
        return _is_above_any_tile(first)
    return first == "10" and len(rest) == 4  # "10 3 4 7 8" begins with the game's own name.


def _is_above_any_tile(word: str) -> bool:
    return word.isdigit() and int(word) > 100


def _may_be_target(first: str, rest: list[str], part: str) -> bool:
    """Whether the first word could be meant as a target, which makes the text ambiguous."""
    if not rest:
        return len(first) < 3 or first == "100"
    # Four numbers are a hand if they are a list, or if they look like playing cards.
    looks_like_cards = int(first) <= max(CARDS.values()) and any(len(word) > 1 or word in CARDS for word in rest)
    return len(first) > 1 and not (len(rest) == 3 and (looks_like_cards or part.count(",") == 3))


def _parse_range(words: str) -> Targets | None:
    if not (span := _RANGE.fullmatch(words.strip("(), "))):
        return None
    first, last = sorted(int(end.replace(",", "")) for end in (span[1], span[2] or span[1]))
    return first, last


def _parse_targets(text: FoldedText, part: _Part) -> Targets:
    if span := _parse_range(text.plain[part.start : part.end]):
        return span
    if part.start < part.end:
        raise text.error(Problem.BAD_TARGET, part.start, part.end)
    raise InputError(Problem.BAD_TARGET)


def _parse_hand(text: FoldedText, part: _Part) -> Hand:
    words = [word for word in _find_words(text, part) if word[0] != "just"]
    for word in words:
        if problem := _find_problem(word[0], alone=len(words) == 1):
            raise text.error(problem, *word.span())
    pieces = [word[0].rstrip(".") for word in words]
    if len(words) == 1 and not pieces[0].isdigit():
        pieces = pieces[0].split(",") if "," in pieces[0] else _split_cards_or_digits(pieces[0])
    elif len(words) == 1 and not (part.role and text.plain.startswith("just", part.start)):
        pieces = list(pieces[0])
    return checked_hand((CARDS.get(piece) or int(piece) for piece in pieces), MAX_TO_SOLVE, ordered=True)


def _split_cards_or_digits(word: str) -> list[str]:
    return _CARD.findall(word) if re.search("[ajqk]", word) else re.findall("[0-9]", word)


def _find_problem(word: str, *, alone: bool) -> Problem | None:
    """Why a word cannot be part of a hand, or None if it can. `alone` means that it is the hand's only word."""
    if word.isascii() and word.isdigit() and (alone or len(word) < 3):
        return None
    if word in CARDS or (alone and not _CARD.sub("", word).strip("./:+-") and re.search("[ajqk]", word)):
        return None
    if re.match(r"-[0-9]", word) or (word.count(".") == 1 and re.search(r"\.[0-9]", word)):
        return Problem.NOT_WHOLE
    if unexpected := re.search(r"[^0-9 ,./:+-]", word):
        if is_super_or_subscript(unexpected[0]):
            return Problem.FORBIDDEN_OPERATION
        return Problem.NOT_WHOLE if is_fraction(unexpected[0]) else Problem.UNEXPECTED
    # `34-78 5`, `1,200 3` and `007 5` can each be read in two ways. `25,100` is too large to be one number.
    if alone:
        return Problem.UNCLEAR_GROUPING if re.fullmatch(r"[0-9],[0-9]{3}|.*,0.*", word) else None
    return None if re.fullmatch(r"(?!0[0-9]{2})[0-9]+\.?", word) else Problem.UNCLEAR_GROUPING
