"""The one grammar for puzzles, such as `3478`, `24 with 3 3 8 8 in order` or `1-10 with 1234`.

`take_puzzle` takes a hand, a target and rules from any text, and leaves the rest. Markers such as "with" say which
group of numbers is the hand, and where there are none, its shape does. The `read_` functions refuse what is left.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from solver.errors import InputError, Problem
from solver.folding import checked_text
from solver.notation.numbers import (
    GAME_TARGETS,
    MARKERS,
    Group,
    Item,
    Role,
    find_groups,
    parse_hand,
    parse_targets,
    take_group,
)
from solver.puzzle import CARDS, Hand, Puzzle, checked_target
from solver.rules import CLASSIC, Rules, take_rules
from solver.scanner import LINK, UNKNOWN, Scanner
from solver.tokens import TokenType

# A game's target and four digits with no space between them, as in `make101234`.
_RUN_TOGETHER = re.compile(f"({'|'.join(GAME_TARGETS)})([0-9]{{4}})")
_MOST_GROUPS = 30  # In a longer text, only the groups that look most like hands are tried.
_NEGATABLE = {"brackets", "negatives", "fractions", "reordering", LINK}


class Terms(NamedTuple):
    """What a text says of a puzzle. A field is None where the text says nothing."""

    hand: Hand | None = None
    targets: range | None = None
    rules: Rules | None = None
    is_target_marked: bool = False  # A word such as "make" or "with" shows that the number is the target.
    is_doubtful: bool = False  # A second target was left unread, or a negation beside a target, sign or rule.


def take_puzzle(
    scanner: Scanner, target: int | None = None, *, shortest: int = 3, fits: Callable[[Hand], bool] | None = None
) -> Terms:
    """Takes the puzzle from a text. Raises InputError if its hand or target is ambiguous, or past a limit.

    `target` is one that was named outside the text. An unmarked number with fewer than `shortest` digits is no hand.
    Where several hands may be meant, one that `fits` is preferred.
    """
    rules = take_rules(scanner)
    for place in scanner.unread():  # A word that means something elsewhere is unknown to this grammar.
        if scanner.tokens[place].is_word and not _is_in_the_grammar(scanner, place):
            scanner.mark([place], UNKNOWN)
    is_sentence = UNKNOWN in scanner.codes
    groups = [part for group in find_groups(scanner) for part in _split_marked_target(scanner, group)]

    def is_fitting(items: Sequence[Item]) -> bool:
        with suppress(InputError):
            return bool(fits and items and fits(parse_hand(scanner, Group(items))))
        return False

    def rank(group: Group) -> tuple[bool, int, bool]:
        shape = _shape(group, is_sentence=is_sentence)
        is_marked = group.role in (Role.HAND, Role.NUMBER)
        is_a_remark = not shape and scanner.code_at(group.places.stop) == UNKNOWN  # As in "with 2 friends".
        return is_marked and not is_a_remark, shape, group.role is not Role.MADE

    ranked = sorted((one for one in groups if one.role is not Role.TARGET), key=rank, reverse=True)[:_MOST_GROUPS]
    has_target = target is not None or any(one.role is Role.TARGET for one in groups)
    hands = [one for one in ranked if _may_be_hand(one, shortest, is_sentence=is_sentence, has_target=has_target)]
    rivals = [one for one in hands if rank(one)[1] >= min(2, rank(hands[0])[1])]  # Three digits never beat a ticket.
    hand = next((one for one in rivals if is_fitting(one.items)), hands[0] if hands else None)
    named = _find_targets(scanner, groups, hand)
    is_marked = bool(named)
    if hand and not named and target is None:
        named, hand = _split_unmarked_target(scanner, hand, rules or CLASSIC, is_fitting)
    if not named and target is None:
        named = _find_bare_target(scanner, groups, hand, is_sentence=is_sentence)
    spans = [parse_targets(scanner, group) for group in named]
    if target is not None:
        spans.insert(0, range(checked_target(target), target + 1))
    is_doubtful = len(set(spans)) > 1 or _has_unread_negation(scanner, named)
    if len(set(spans)) > 1 and (target is not None or not _has_other_words(scanner)):
        raise InputError(Problem.TWO_TARGETS)
    agreeing = [group for group in named if group.span == spans[0]]
    numbers = parse_hand(scanner, hand) if hand else (rules or CLASSIC).default_hand
    for group in filter(None, [hand, *agreeing]):
        take_group(scanner, group)
    return Terms(numbers, spans[0] if spans else None, rules, is_marked, is_doubtful)


def _is_in_the_grammar(scanner: Scanner, place: int) -> bool:
    code = scanner.codes[place]
    is_known = code in MARKERS or code in _NEGATABLE or code in ("no", "banned", "minus", "until")
    return is_known or (scanner.tokens[place].type is TokenType.NUMBER and code != UNKNOWN)


def _shape(group: Group, *, is_sentence: bool) -> int:
    """How much a group looks like a hand, from 0 to 3."""
    first, *rest = group.items
    if len(rest) > 1 or re.search("[jqk]", first.text):
        return 3
    if rest:
        return 2 if is_sentence and any(item.is_ticket for item in group.items) else 1 if is_sentence else 3
    if first.is_ticket:
        return 2
    return int(first.text.isdigit() and len(first.text) == 3 and first.text != "100")


def _may_be_hand(group: Group, shortest: int, *, is_sentence: bool, has_target: bool) -> bool:
    if group.role in (Role.HAND, Role.NUMBER) or (has_target and not is_sentence):
        return True
    shape, text = _shape(group, is_sentence=is_sentence), group.items[0].text
    if len(group.items) == 1 and text.isdigit():
        return shape > 0 and len(text) >= shortest
    if len(group.items) == 1 and group.span and (shortest > 3 or group.role is Role.MADE):
        return shape > 0
    return shape > 0 or not is_sentence


def _split_marked_target(scanner: Scanner, group: Group) -> list[Group]:
    """Splits the target from the hand in `target 952 25 50 75 100 3 6` and `make24 3 3 8 8`."""
    first, *rest = group.items
    place, tokens = first.places.start, scanner.tokens
    is_joined = group.role is Role.MADE and scanner.code_at(place - 1) == "make"
    is_joined = is_joined and tokens[place - 1].end == tokens[place].start
    if is_joined and not rest and (together := _RUN_TOGETHER.fullmatch(first.text)):
        first, rest = first._replace(text=together[1]), [first._replace(text=together[2])]
    names_a_game = group.role is Role.MADE and first.text in GAME_TARGETS and len(rest) == 4
    is_a_list = len(first.text) == 1 and scanner.codes[place : group.places.stop].count(",") == len(rest)
    if rest and (group.role is Role.TARGET or names_a_game or (is_joined and len(first.text) < 4 and not is_a_list)):
        return [Group([first], Role.TARGET), Group(rest)]
    return [group]


def _find_targets(scanner: Scanner, groups: list[Group], hand: Group | None) -> list[Group]:
    """Returns the groups that are marked as targets or linked to the hand, with the surest first."""

    def is_linked(group: Group) -> bool:
        if not hand or group.role is not Role.NONE or len(group.items) > 1:
            return False
        first, second = sorted([group.places, hand.places], key=lambda places: places.start)
        between = scanner.codes[first.stop : min(second.start, first.stop + 10)]
        is_a_pronoun = scanner.tokens[group.places.start].is_word and scanner.code_at(group.places.start - 1) == UNKNOWN
        has_link = not {*"(),.", "is", "and"}.issuperset(between)
        return MARKERS.issuperset(between) and has_link and not is_a_pronoun

    others = [group for group in groups if group is not hand]
    found = [group for group in others if group.role is Role.TARGET]
    found += [group for group in others if group.role is Role.MADE and group.span]
    found += filter(is_linked, others)
    if _has_other_words(scanner):
        found = [group for group in found if group.span and (group.role is Role.TARGET or not _is_remark(group, hand))]
    return sorted(found, key=lambda group: _is_negated(scanner, group.places))


def _is_remark(group: Group, hand: Group | None) -> bool:
    """In a sentence, a second ticket is another hand, unless it stands before one that is marked."""
    return group.items[0].is_ticket and not (hand and hand.role is Role.HAND)


def _find_bare_target(scanner: Scanner, groups: list[Group], hand: Group | None, *, is_sentence: bool) -> list[Group]:
    """A number with no marker is the target if it is 24, or if it is the only number and there is no hand."""
    hand_places = hand.places if hand else range(0)
    bare = [group for group in groups if group.span and group.places.start not in hand_places]
    if len(groups) == 1 and not is_sentence:
        return [group for group in bare if not _may_be_pronoun(scanner, group)]
    return [group for group in bare if group.items[0].text == "24" and not _counts_something(scanner, group)][:1]


def _may_be_pronoun(scanner: Scanner, group: Group) -> bool:
    """As in "a hard one"."""
    return group.span == range(1, 2) and scanner.tokens[group.places.start].is_word


def _counts_something(scanner: Scanner, group: Group) -> bool:
    """As in "24 students". A language with no spaces has its particles there, so this needs a space."""
    last, *following = scanner.tokens[group.places.stop - 1 : group.places.stop + 1]
    return any(token.type is TokenType.WORD and token.start > last.end for token in following)


def _has_other_words(scanner: Scanner) -> bool:
    return not {UNKNOWN, "no", "banned"}.isdisjoint(scanner.codes)


def _is_negated(scanner: Scanner, places: range) -> bool:
    following = scanner.codes[places.stop : places.stop + 2]
    return scanner.code_at(places.start - 1) == "no" or following[:1] == ["banned"] or following == ["is", "banned"]


def _has_unread_negation(scanner: Scanner, targets: list[Group]) -> bool:
    if "no" not in scanner.codes and "banned" not in scanner.codes:
        return False
    subjects = [
        range(place, place + 1)
        for place, (token, code) in enumerate(zip(scanner.tokens, scanner.codes, strict=True))
        if code in _NEGATABLE or code.isdigit() or (token.type is TokenType.SIGN and code != "!" and token.is_word)
        if not (code.isdigit() and len(code) > 3)
    ]
    return any(_is_negated(scanner, places) for places in [*subjects, *(group.places for group in targets)])


def _split_unmarked_target(
    scanner: Scanner, group: Group, rules: Rules, is_fitting: Callable[[Sequence[Item]], bool]
) -> tuple[list[Group], Group]:
    """Splits the target from the hand in `24 3388`. Raises InputError if a number could belong to either."""
    first, *rest = items = group.items
    # A particle after a ticket marks the ticket as the hand, and says nothing of the number before it.
    marks_only_ticket = len(rest) == 1 and rest[0].is_ticket and scanner.code_at(group.places.stop) == "used"
    if (group.role in (Role.HAND, Role.NUMBER) and not marks_only_ticket) or is_fitting(items):
        return [], group
    together = None if rest else _RUN_TOGETHER.fullmatch(first.text)
    if together and together[1] == "10":
        return [Group([first._replace(text="10")])], Group([first._replace(text=together[2])])
    texts = [item.text for item in items]
    if rest and first.span and (_is_target(texts[0], texts[1:], rules) or (len(texts[0]) > 1 and is_fitting(rest))):
        return [Group([first])], Group(rest)
    is_countdown = "countdown" in rules and len(items) == 7 and _is_above_any_tile(texts[-1])
    if is_countdown or (len(texts[-1]) > 1 and items[-1].span and is_fitting(items[:-1])):
        return [Group(items[-1:])], Group(items[:-1])
    parse_hand(scanner, group)
    if len(rest) == 1 and len(first.text) >= 4:  # As in `3388 24`.
        raise scanner.error(Problem.TARGET_OR_NUMBER, rest[0].places)
    if rest and first.text.isdigit() and _may_be_target(texts, scanner.codes[group.places.start : group.places.stop]):
        raise scanner.error(Problem.TARGET_OR_NUMBER, first.places)
    return [], group


def _is_target(first: str, rest: list[str], rules: Rules) -> bool:
    """Whether the first item is clearly a target, given the items after it."""
    if len(rest) == 1:
        return len(rest[0]) >= 3 and (len(first) < 4 or len(first) < len(rest[0]) or not first.isdigit())
    if not first.isdigit():
        return "," not in first
    if "countdown" in rules and len(rest) == 6:
        return _is_above_any_tile(first)
    return first == "10" and len(rest) == 4  # "10 3 4 7 8" begins with the game's own name.


def _is_above_any_tile(item: str) -> bool:
    return item.isdigit() and int(item) > 100


def _may_be_target(items: list[str], codes: list[str]) -> bool:
    """Whether the first item could be meant as a target, which makes the text ambiguous."""
    first, *rest = items
    # Four numbers are a hand if they are a list, or if they look like playing cards.
    looks_like_cards = int(first) <= max(CARDS.values()) and any(len(item) > 1 or item in CARDS for item in rest)
    return len(first) > 1 and not (len(rest) == 3 and (looks_like_cards or codes.count(",") == 3))


def read_puzzle(
    typed: str, target: int | None = None, *, rules: Rules | str = CLASSIC, otherwise: int | None = None
) -> Puzzle:
    puzzle, last = read_range(typed, target, rules=rules, otherwise=otherwise)
    if last != puzzle.target:
        raise InputError(Problem.ONE_TARGET_ONLY)
    return puzzle


def read_range(
    typed: str, target: int | None = None, *, rules: Rules | str = CLASSIC, otherwise: int | None = None
) -> tuple[Puzzle, int]:
    """Returns the puzzle for the first target of a range, and the last target.

    `target` is a target named outside the text, as in `!make24`, and the text must agree with it. `rules` and the
    target `otherwise` are defaults, for a text that names none.
    """
    scanner = Scanner(checked_text(typed))
    if not scanner.tokens and (together := _RUN_TOGETHER.fullmatch(str(target))):
        return Puzzle(map(int, together[2]), int(together[1]), rules), int(together[1])
    terms = take_puzzle(scanner, target)
    scanner.require_all_read()
    if not terms.hand and terms.targets and not terms.is_target_marked and target is None:
        raise InputError(Problem.TARGET_OR_NUMBER, 0, typed.strip())
    if not terms.hand:
        raise InputError(Problem.NO_NUMBERS)
    rules = Rules.of(rules) if terms.rules is None else terms.rules
    targets = terms.targets or [rules.default_target if otherwise is None else checked_target(otherwise)]
    return Puzzle(terms.hand, targets[0], rules), targets[-1]


def _read_one_group(typed: str, problem: Problem) -> tuple[Scanner, Group]:
    scanner = Scanner(checked_text(typed))
    if not (groups := find_groups(scanner)):
        raise InputError(problem)
    take_group(scanner, groups[0])
    scanner.require_all_read()
    return scanner, groups[0]


def read_hand(typed: str) -> Hand:
    """Parses a text that holds only a hand."""
    return parse_hand(*_read_one_group(typed, Problem.NO_NUMBERS))


def read_targets(typed: str) -> tuple[int, int]:
    """Parses a text that holds only a target or a range, and returns the first and last target."""
    targets = parse_targets(*_read_one_group(typed, Problem.BAD_TARGET))
    return targets[0], targets[-1]
