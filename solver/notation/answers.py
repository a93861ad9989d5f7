"""Reads an answer: one expression, such as `(3−7÷4)×8 = 10`, or a list of steps, such as `7-2=5, 5*2=10`."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from solver.arithmetic import Enormous, Irrational
from solver.errors import InputError, Problem
from solver.expression import Expression
from solver.folding import MAX_TEXT, Folded, blank, checked_text
from solver.notation.parser import NUMBER, literals_in, parse, tokenise
from solver.notation.sides import split_sides
from solver.notation.steps import Working, WrongStep, workings
from solver.puzzle import CARDS, Hand
from solver.rules import CLASSIC, Rules

# Asterisks with no operand on one side are bold or italics, not multiplication.
_EMPHASIS = re.compile(r"(?:^|(?<=[-+/(=]))\s*\*+|\*+(?=\s*(?:$|[+/)=!?,]|\.(?![0-9])))")
_LIST_MARK = re.compile(r"^ *(?:[-*] |·|[0-9][.)] )", re.M)
_WORDED_CLAIM = re.compile(r"= *([a-z]{3,})$")
_MOST_WORKINGS = 16
_USUAL_SIZE = 4


@dataclass(frozen=True, slots=True)
class Answer:
    """`literals` are the numbers as written, such as `07` or `k`. Steps are put together as one `expression`."""

    expression: Expression
    literals: tuple[str, ...]
    value: Fraction | None  # None if it has no value, or `needs_worker`.
    leading_minus: bool
    claim: int | None  # What it was said to equal.
    needs_worker: bool = False  # A step is irrational or enormous, so judging it may take a while.
    wrong_step: WrongStep | None = None  # The first step whose stated result is false.

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.expression.numbers

    def uses(self, hand: Iterable[int | str]) -> bool:
        """Whether it has just that hand's digits, even if it joins them."""
        return sorted(_digits(self.literals)) == sorted(filter(str.isdigit, "".join(map(str, hand))))


def read_answer(typed: str, *, rules: Rules | str = CLASSIC, numbers: Iterable[int] = ()) -> Answer:
    """`numbers` are the hand, which settles what a list of steps means where it can be put together in two ways."""
    return _read(checked_text(typed), Rules.of(rules), tuple(numbers))


@lru_cache(maxsize=128)  # A chat message is often read several times over, against several puzzles.
def _read(typed: str, rules: Rules, hand: Hand) -> Answer:
    text = Folded(typed)
    start, span = _arithmetic_span(text, rules)
    sides = split_sides(tokenise(text, span, start))
    working = _best(islice(workings(text, sides), _MOST_WORKINGS), hand, rules)
    *unused, result = working.results
    if unused:
        raise text.error(Problem.UNUSED_STEP, unused[0].typed[0].start, unused[0].typed[-1].end)
    answer = _answer(parse(text, result.tokens), literals_in(result.tokens), working)
    claim = answer.claim
    names_the_hand = len(answer.literals) > 2 and claim != answer.value and answer.uses(f"{claim:04}" if claim else "")
    return replace(answer, claim=None) if names_the_hand else answer  # As in `1158 = 8/(1-1/5)`.


def _arithmetic_span(text: Folded, rules: Rules) -> tuple[int, str]:
    """Where the arithmetic starts, and its text, with spaces in place of any markdown."""
    lines = [line for line in text.plain.split("\n") if line.strip()]
    if len(lines) > 1 and all(map(_LIST_MARK.match, lines)):
        text.plain = blank(_LIST_MARK, text.plain)
    start, end = text.trim(0, len(text.plain))
    if "factorials" in rules and not re.search(r"= *-?[0-9]+$", text.plain[start:end]):
        while start < end and text.plain.startswith("!", end):  # Under other rules it is only excitement.
            end += 1
    if end - start > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    span = text.plain[start:end]
    if len(_EMPHASIS.findall(span)) >= 2:
        span = blank(_EMPHASIS, span)
    if not any(char.isnumeric() for char in span) and not NUMBER.search(span):
        raise InputError(Problem.NO_ANSWER)
    if _WORDED_CLAIM.search(span):
        raise InputError(Problem.BAD_TARGET)
    return start, span


def _best(candidates: Iterable[Working], hand: Hand, rules: Rules) -> Working:
    """A working in which all is true, if there is one, and then the one that is most like the hand."""
    in_hand = "".join(map(str, hand))

    def faults(working: Working) -> tuple[bool, bool, int, int, bool]:
        literals = literals_in(working.results[-1].tokens)
        digits, unused_steps = _digits(literals), len(working.results) - 1
        if not hand:
            return working.says_something_false, False, unused_steps, abs(len(literals) - _USUAL_SIZE), False
        misfits = (Counter(digits) - Counter(in_hand)).total()
        if "spare" not in rules:
            misfits += (Counter(in_hand) - Counter(digits)).total()
        is_out_of_order = rules.ordered and not _is_subsequence(digits, in_hand)
        return working.says_something_false, misfits > 0, unused_steps, misfits, is_out_of_order

    return min(candidates, key=faults)


def _digits(literals: Iterable[str]) -> str:
    return "".join(str(CARDS.get(literal, literal)) for literal in literals)


def _is_subsequence(part: str, whole: str) -> bool:
    rest = iter(whole)
    return all(digit in rest for digit in part)


def _answer(expression: Expression, literals: tuple[str, ...], working: Working) -> Answer:
    leading_minus = any(step.operator == "neg" for step in expression.steps())
    try:
        value, needs_worker = expression.value, False
    except ArithmeticError as error:
        value, needs_worker = None, isinstance(error, Irrational | Enormous)
    return Answer(expression, literals, value, leading_minus, working.claim, needs_worker, working.wrong_step)
