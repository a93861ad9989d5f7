"""The solver's data, as people read it."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from bot.ui.messages import Listed, Message, Text, has_message, say
from bot.ui.reply import Heading, Line, Note, Spoiler
from solver import (
    Expression,
    Hint,
    InputError,
    Kind,
    LastStep,
    Puzzle,
    Rules,
    SmallerPuzzles,
    pretty,
    pretty_value,
)

_RULE_KEYS = str.maketrans({" ": "-", "+": "plus", "-": "minus", "*": "times", "/": "divide"})

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

number = pretty_value


def hand(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def equation(written: Expression | str, value: Fraction | int) -> str:
    return f"{written if isinstance(written, str) else pretty(written)} = {number(value)}"


def rule(word: str, attribute: str = "") -> Message:
    return say(f"rule-{word.translate(_RULE_KEYS)}{attribute and '.'}{attribute}")


def rules(in_force: Rules) -> Listed:
    return Listed(tuple(map(rule, in_force.words or ["classic"])))


def rule_words(needed: Rules) -> Listed:
    """The rules as words to type."""
    return Listed(tuple(say("rule-word", word=rule(word)) for word in needed.words))


def task(puzzle: Puzzle, last: int | None = None) -> Message:
    target = number(puzzle.target)
    targets = target if last in (None, puzzle.target) else say("range", first=target, last=number(last or 0))
    if puzzle.rules:
        return say("task-with-rules", target=targets, numbers=hand(puzzle.numbers), rules=rules(puzzle.rules))
    return say("task", target=targets, numbers=hand(puzzle.numbers))


def task_of_a_card(puzzle: Puzzle) -> list[Line]:
    """Large, with any rules spelt out below it."""
    words = puzzle.rules.words
    explained = len(words) == 1 and has_message(rule(words[0], "about").key) and not words[0].startswith("no ")
    named = (
        say("labelled", label=rules(puzzle.rules), value=rule(words[0], "about")) if explained else rules(puzzle.rules)
    )
    return [Heading(task(Puzzle(puzzle.numbers, puzzle.target))), *[Note(named)] * bool(words)]


def unsolved(puzzle: Puzzle) -> Message:
    return say("none-in-limits" if puzzle.rules.has_limits else "impossible")


def form_title(puzzle: Puzzle) -> Message:
    numbers = hand(puzzle.numbers)
    return say("form-title", numbers=numbers if len(numbers) < 30 else f"{numbers[:28]}…", target=number(puzzle.target))


def stars(count: int) -> str:
    return "★" * count + "☆" * (5 - count)


def rank(place: int) -> str:
    return _MEDALS.get(place, f"`{place}`")


def duration(seconds: int) -> Message:
    return say("duration", minutes=seconds // 60, seconds=seconds % 60)


def literal(typed: str) -> str:
    """Someone's own words, in code marks so that they cannot format, link or mention."""
    shown = re.sub(r"[`\s]+", " ", "".join(filter(str.isprintable, typed)))[:40].replace("@", "＠")
    return f"`{shown.strip() or '?'}`"


def cause(error: InputError) -> Message:
    return say(f"problem-{error.problem}", found=literal(error.found), limit=error.limit)


def hint_lines(puzzle: Puzzle, hints: Sequence[Hint]) -> list[Spoiler]:
    return [Spoiler(puzzle, _hint(hint, puzzle), say("hint-label", level=level)) for level, hint in enumerate(hints, 1)]


def _hint(hint: Hint, puzzle: Puzzle) -> Text:
    if isinstance(hint, Kind):
        return say(f"hint-{hint}")
    if isinstance(hint, LastStep):
        return say("hint-last-step", step=equation(hint.pretty, puzzle.target))
    if isinstance(hint, SmallerPuzzles):
        goals = [say("hint-goal", value=number(value), numbers=hand(numbers)) for value, numbers in hint.goals]
        both = say("hint-goals", first=goals[0], second=goals[-1])
        return say("hint-smaller", goals=both if len(goals) > 1 else goals[0])
    return equation(hint, puzzle.target)
