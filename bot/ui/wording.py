"""Turns the solver's puzzles, rules, hints and errors into text and messages."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from bot.ui.messages import Joined, Message, Text, has_message, say
from bot.ui.reply import Field, Form, Heading, Line, Note, Spoiler
from solver import (
    Deal,
    Expression,
    Hint,
    InputError,
    Kind,
    LastStep,
    Problem,
    Puzzle,
    Rules,
    SmallerPuzzles,
    pretty,
    pretty_value,
)

_RULE_KEYS = str.maketrans({" ": "-", "+": "plus", "-": "minus", "*": "times", "/": "divide"})

_SKIPPED_NAMED = 3
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

number = pretty_value


def hand(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def equation(written: Expression | str, value: Fraction | int) -> str:
    return f"{written if isinstance(written, str) else pretty(written)} = {number(value)}"


def rule(word: str, attribute: str = "") -> Message:
    key = f"rule-{word.translate(_RULE_KEYS)}"
    return say(f"{key}.{attribute}" if attribute else key)


def rules(in_force: Rules) -> Joined:
    return Joined(tuple(map(rule, in_force.words or ["classic"])))


def rule_words(needed: Rules) -> Joined:
    """Returns the rules as the words that a player would type."""
    return Joined(tuple(say("rule-word", word=rule(word)) for word in needed.words))


def task(puzzle: Puzzle, last: int | None = None) -> Message:
    """Returns the line "Make 10 with 1 2 3 4". With `last`, the target is a range that ends there."""
    target = number(puzzle.target)
    targets = target if last in (None, puzzle.target) else say("range", first=target, last=number(last or 0))
    if puzzle.rules:
        return say("task-with-rules", target=targets, numbers=hand(puzzle.numbers), rules=rules(puzzle.rules))
    return say("task", target=targets, numbers=hand(puzzle.numbers))


def task_heading(puzzle: Puzzle) -> list[Line]:
    """Returns the task as a heading, with any house rules below it. A single rule is also explained."""
    heading, words = Heading(task(Puzzle(puzzle.numbers, puzzle.target))), puzzle.rules.words
    if not words:
        return [heading]
    about = rule(words[0], "about")
    if len(words) == 1 and has_message(about.key) and not words[0].startswith("no "):
        return [heading, Note(say("labelled", label=rules(puzzle.rules), value=about))]
    return [heading, Note(rules(puzzle.rules))]


def deal(wanted: Deal) -> Joined:
    """Describes a deal, such as "Make 24 · Hard · numbers 1 to 9"."""
    targets = wanted.targets
    target: Text = number(targets[0])
    if len(targets) > 1:
        target = say("range", first=target, last=number(targets[-1]))
    parts: list[Text] = [say("deal-target", target=target)]
    if wanted.level:
        parts.append(say(f"choice-{wanted.level}"))
    if wanted.size:
        parts.append(say("deal-size", size=wanted.size))
    if wanted.has_own_pool:
        parts.append(say("deal-pool", lowest=str(wanted.pool[0]), highest=str(wanted.pool[-1])))
    if wanted.large is not None:
        parts.append(say("deal-large", large=wanted.large))
    if wanted.rules:
        parts.append(rules(wanted.rules))
    return Joined(tuple(parts), " · ")


def unsolved(puzzle: Puzzle) -> Message:
    return say("none-in-limits" if puzzle.rules.has_limits else "impossible")


def answer_form(puzzle: Puzzle, action_id: str, filled: str = "", *more: Field) -> Form:
    answer = Field(say("form-label"), "answer", filled, say("form-help"))
    return Form(_form_title(puzzle), action_id, (answer, *more))


def _form_title(puzzle: Puzzle) -> Message:
    numbers = hand(puzzle.numbers)
    return say("form-title", numbers=numbers if len(numbers) < 30 else f"{numbers[:28]}…", target=number(puzzle.target))


def stars(count: int) -> str:
    return "★" * count + "☆" * (5 - count)


def rank(place: int) -> str:
    return _MEDALS.get(place, f"`{place}`")


def duration(seconds: int) -> Message:
    return say("duration", minutes=seconds // 60, seconds=seconds % 60)


def quote(typed: str) -> str:
    """Quotes what someone typed as inline code, so that it cannot format, link or mention."""
    shown = re.sub(r"[`\s]+", " ", "".join(filter(str.isprintable, typed)))[:40].replace("@", "＠")
    return f"`{shown.strip() or '?'}`"


def skipped(words: Sequence[str]) -> Note:
    return Note(say("skipped", words=Joined(tuple(map(quote, words[:_SKIPPED_NAMED])))))


def describe_error(error: InputError) -> Message:
    names_a_rule = error.problem in (Problem.NOT_COUNTABLE, Problem.NOT_IN_A_LINE)
    found = say("rule-word", word=rule(error.found)) if names_a_rule else quote(error.found)
    return say(f"problem-{error.problem}", found=found, limit=error.limit)


def hint_lines(puzzle: Puzzle, hints: Sequence[Hint]) -> list[Spoiler]:
    return [
        Spoiler(puzzle, _describe_hint(hint, puzzle), say("hint-label", level=level))
        for level, hint in enumerate(hints, 1)
    ]


def _describe_hint(hint: Hint, puzzle: Puzzle) -> Text:
    if isinstance(hint, Kind):
        return say(f"hint-{hint}")
    if isinstance(hint, LastStep):
        return say("hint-last-step", step=equation(hint.pretty, puzzle.target))
    if isinstance(hint, SmallerPuzzles):
        goals = [say("hint-goal", value=number(value), numbers=hand(numbers)) for value, numbers in hint.goals]
        both = say("hint-goals", first=goals[0], second=goals[-1])
        return say("hint-smaller", goals=both if len(goals) > 1 else goals[0])
    return equation(hint, puzzle.target)
