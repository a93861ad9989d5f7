"""The solver's data, as people read it."""

import re
from collections.abc import Iterable
from datetime import datetime
from fractions import Fraction

from bot.ui.messages import Text, say
from bot.ui.reply import Line, Spoiler
from solver import Expression, Hint, InputError, Kind, LastStep, Puzzle, SmallerPuzzles, Verdict, pretty_step

# Discord would turn a pair of asterisks into italics.
_SIGNS = str.maketrans({"+": " + ", "-": " − ", "*": " × ", "/": " ÷ "})
_LONGEST_VALUE = 40


def number(value: Fraction | int) -> str:
    text = str(value).replace("-", "−")
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"


def hand(numbers: Iterable[int]) -> str:
    return " ".join(map(number, numbers))


def arithmetic(expression: object) -> str:
    return str(expression).translate(_SIGNS)


def equation(expression: object, value: Fraction | int) -> str:
    return f"{arithmetic(expression)} = {number(value)}"


def step(operation: Expression) -> str:
    return pretty_step(operation)


def task(puzzle: Puzzle, last: int | None = None) -> Text:
    target = number(puzzle.target)
    targets = target if last is None else say("range", first=target, last=number(last))
    return say("task-in-order" if puzzle.ordered else "task", target=targets, numbers=hand(puzzle.numbers))


def form_title(puzzle: Puzzle) -> Text:
    return say("form-title", numbers=hand(puzzle.numbers), target=number(puzzle.target))


def stars(count: int) -> str:
    return "★" * count + "☆" * (5 - count)


def moment(when: datetime, style: str = "R") -> str:
    """Discord shows this in each reader's own time zone: R as a countdown, f in full."""
    return f"<t:{int(when.timestamp())}:{style}>"


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def literal(typed: str) -> str:
    """Someone's own words, in code marks so that they cannot format, link or mention."""
    shown = re.sub(r"[`\s]+", " ", "".join(filter(str.isprintable, typed)))[:40].replace("@", "＠")
    return f"`{shown.strip() or '?'}`"


def cause(error: InputError) -> Text:
    return say(f"problem-{error.problem}", at=(error.position or 0) + 1, found=literal(error.found), limit=error.limit)


def verdict(found: Verdict, puzzle: Puzzle) -> Text:
    """It never repeats the answer, which may have been behind a spoiler."""
    numbers = say("numbers", list=hand(found.numbers).replace(" ", ", "))
    if len(found.numbers) == 2:
        numbers = say("two-numbers", first=number(found.numbers[0]), second=number(found.numbers[1]))
    return say(
        f"verdict-{found.reason}",
        value=number(found.value or 0),
        target=number(puzzle.target),
        numbers=numbers,
        found=found.found,
        count=len(found.numbers),
    )


def hint_lines(puzzle: Puzzle, hints: list[Hint]) -> list[Line]:
    return [Spoiler(puzzle, _hint(hint, puzzle), say("hint-label", level=level)) for level, hint in enumerate(hints, 1)]


def _hint(hint: Hint, puzzle: Puzzle) -> Text | str:
    if isinstance(hint, Kind):
        return say(f"hint-{hint}")
    if isinstance(hint, LastStep):
        left, right = ("□" if side is None else str(side) for side in (hint.left, hint.right))
        return say("hint-last-step", step=equation(left + hint.operator + right, puzzle.target))
    if isinstance(hint, SmallerPuzzles):
        goals = [say("hint-goal", value=number(value), numbers=hand(numbers)) for value, numbers in hint.goals]
        both = say("hint-goals", first=goals[0], second=goals[-1])
        return say("hint-smaller", goals=both if len(goals) > 1 else goals[0])
    return equation(hint, puzzle.target)
