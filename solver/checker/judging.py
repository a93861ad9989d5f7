"""Judges an answer against a puzzle: its steps, its operators, then its numbers, then its value."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from operator import or_

from solver.arithmetic import Undecided, Undefined
from solver.checker.verdicts import Reason, Verdict
from solver.errors import InputError
from solver.expression import Expression, Number, Unary
from solver.intervals import Real, is_integer, sign
from solver.notation.answers import Answer, read_answer
from solver.operators import OPERATORS, Level
from solver.printing import pretty_step
from solver.puzzle import MAX_TO_SOLVE, Hand, Puzzle, checked_hand, checked_target, posed
from solver.rules import CLASSIC, Rules


def check(
    text: str, numbers: Iterable[int], target: int | None = None, *, ordered: bool = False, rules: Rules | str = CLASSIC
) -> Verdict:
    puzzle = posed(numbers, target, rules, ordered, MAX_TO_SOLVE)
    try:
        answer = read_answer(text, rules=puzzle.rules, numbers=puzzle.numbers)
    except InputError as error:
        return Verdict(Reason.UNREADABLE, error=error)
    return judge(answer, puzzle)


def judge(answer: Answer, puzzle: Puzzle) -> Verdict:
    """Instant, unless `answer.needs_worker`."""
    checked_hand(puzzle.numbers, MAX_TO_SOLVE, ordered=True)
    checked_target(puzzle.target)
    if step := answer.wrong_step:
        return Verdict(Reason.WRONG_STEP, answer.value, found=f"{step.written}={step.stated}")
    if faults := [*_operator_faults(answer, puzzle), *_number_faults(answer, puzzle), *_sign_faults(answer, puzzle)]:
        return replace(faults[0], value=answer.value, needs=_needs(faults, answer, puzzle))
    try:
        verdict = _on_reals(answer.expression, puzzle) if answer.needs_worker else _on_fractions(answer, puzzle)
    except ZeroDivisionError:
        return Verdict(Reason.DIVISION_BY_ZERO)
    except Undefined:
        return Verdict(Reason.NO_VALUE)
    except Undecided:
        return Verdict(Reason.UNDECIDED)
    if verdict and answer.claim not in (None, puzzle.target):
        return Verdict(Reason.FALSE_CLAIM, verdict.value, found=str(answer.claim))
    return verdict


def _needs(faults: list[Verdict], answer: Answer, puzzle: Puzzle) -> Rules:
    """No rule is suggested for an answer that would be wrong with it too."""
    needs = reduce(or_, (fault.needs for fault in faults))
    if faults[0].reason is Reason.NEEDS_RULE:
        return needs
    is_mended = all(fault.needs for fault in faults) and judge(answer, replace(puzzle, rules=puzzle.rules | needs))
    return needs if is_mended else CLASSIC


def _operator_faults(answer: Answer, puzzle: Puzzle) -> Iterator[Verdict]:
    for step in answer.expression.steps():
        entry = OPERATORS[step.operator]
        if entry.level is not Level.SIGN and not entry.is_allowed(puzzle.rules):
            reason = Reason.NEEDS_RULE if entry.rule else Reason.BANNED_OPERATOR
            yield Verdict(reason, found=entry.sign, needs=Rules.of(entry.rule))


def _number_faults(answer: Answer, puzzle: Puzzle) -> Iterator[Verdict]:
    hand, rules = puzzle.numbers, puzzle.rules
    left, used, joined = Counter(hand), Counter[int](), []
    for literal, number in zip(answer.literals, answer.numbers, strict=True):
        if len(literal) > 1 and literal[0] == "0" and 0 in hand:
            yield Verdict(Reason.LEADING_ZERO, found=literal)
        if used[number] >= left[number] and len(literal) > 1 and all(int(digit) in hand for digit in literal):
            joined.append(number)
            used.update(map(int, literal))
        else:
            used[number] += 1
    if joined and "joins" not in rules:
        yield Verdict(Reason.JOINED_DIGITS, numbers=_sorted(joined), needs=Rules.of("joins"))
    if strangers := used.keys() - hand:
        yield Verdict(Reason.NOT_IN_HAND, numbers=_sorted(strangers))
    elif extra := used - left:
        yield Verdict(Reason.USED_TOO_OFTEN, numbers=_sorted(extra))
    elif (unused := left - used) and "spare" not in rules:
        yield Verdict(Reason.UNUSED, numbers=_sorted(unused.elements()), needs=Rules.of("spare"))
    elif rules.ordered and not _is_in_order(answer, hand, "joins" in rules or bool(joined)):
        yield Verdict(Reason.WRONG_ORDER)


def _sorted(numbers: Iterable[int]) -> Hand:
    return tuple(sorted(numbers))


def _is_in_order(answer: Answer, hand: Hand, joins: bool) -> bool:
    """Whether each number stands after the one before it. Joined digits must be neighbours."""
    start = 0
    for literal, number in zip(answer.literals, answer.numbers, strict=True):
        forms = [(number,), tuple(map(int, literal))] if joins and literal.isdigit() else [(number,)]
        ends = [at + len(form) for form in forms for at in range(start, len(hand)) if hand[at : at + len(form)] == form]
        if not ends:
            return False
        start = min(ends)
    return True


def _sign_faults(answer: Answer, puzzle: Puzzle) -> Iterator[Verdict]:
    """A minus sign needs no rule where it could be turned into a subtraction, since there it changes nothing."""
    rules = puzzle.rules
    if answer.leading_minus and "minus" not in rules:
        can_be_turned = not rules.ordered and puzzle.target >= 0 and "no +" not in rules and "no -" not in rules
        if not (can_be_turned and _signs(answer.expression)):
            yield Verdict(Reason.LEADING_MINUS, needs=Rules.of("minus"))


def _signs(expression: Expression) -> set[int]:
    """1 if it can be written with no minus sign in front of anything, and −1 if its opposite can."""
    if isinstance(expression, Number):
        return {1}
    sides = list(map(_signs, expression.operands))
    entry = OPERATORS[expression.operator]
    level = entry.level
    if entry.rule and level is not Level.SIGN:
        return {1} if all(1 in side for side in sides) else set()
    if isinstance(expression, Unary):
        return {-sign for sign in sides[0]}
    if level is Level.PRODUCT:
        return {a * b for a in sides[0] for b in sides[1]}
    return {sign for a in sides[0] for b in sides[1] for sign in (a, -b if expression.operator == "-" else b)}


def _on_fractions(answer: Answer, puzzle: Puzzle) -> Verdict:
    value = answer.expression.value
    for step in answer.expression.steps() if "whole" in puzzle.rules else ():
        if step.value <= 0 or step.value.denominator > 1:
            return Verdict(Reason.STEP_NOT_WHOLE, value, found=pretty_step(step))
    return Verdict(Reason.CORRECT if value == puzzle.target else Reason.WRONG_VALUE, value)


def _on_reals(expression: Expression, puzzle: Puzzle) -> Verdict:
    from solver.checker import reals  # Few answers need FLINT.

    def verdict() -> Verdict:
        steps: list[tuple[Expression, Real]] = []
        value = reals.value_of(expression, lambda step, made: steps.append((step, made)))
        for step, made in steps if "whole" in puzzle.rules else ():
            if not is_integer(made) or sign(made) <= 0:
                return Verdict(Reason.STEP_NOT_WHOLE, found=pretty_step(step))
        if isinstance(value, Fraction):
            return Verdict(Reason.CORRECT if value == puzzle.target else Reason.WRONG_VALUE, value)
        return Verdict(Reason.ROUGH_VALUE, found=reals.roughly(value, puzzle.target))

    return reals.decided(verdict)
