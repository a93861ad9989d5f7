"""Judges an answer against a puzzle: its steps, its operators, then its numbers, then its value."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache, reduce
from operator import or_

from solver.arithmetic import Undecided, Undefined
from solver.checker.verdicts import Reason, Verdict
from solver.errors import InputError
from solver.expression import Expression, Unary
from solver.intervals import Real, is_integer, sign
from solver.lines import as_line, is_line
from solver.notation.answers import Answer, read_answer
from solver.operators import OPERATORS, Level, Operator
from solver.printing import pretty_step
from solver.puzzle import CARDS, MAX_TO_SOLVE, Hand, Puzzle, build_puzzle, checked_hand, checked_target
from solver.rules import CLASSIC, Rules


def check(
    text: str,
    numbers: Iterable[int] | Puzzle,
    target: int | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
) -> Verdict:
    """Reads an answer and judges it. Text that cannot be read gives the verdict UNREADABLE."""
    puzzle = build_puzzle(numbers, target, rules, ordered, MAX_TO_SOLVE)
    try:
        answer = read_answer(text, rules=puzzle.rules, numbers=puzzle.numbers)
    except InputError as error:
        return Verdict(Reason.UNREADABLE, error=error)
    return _judge(answer, puzzle)


def judge(answer: Answer, puzzle: Puzzle) -> Verdict:
    """Judges an answer that is already read. This is instant unless `answer.needs_worker`."""
    checked_hand(puzzle.numbers, MAX_TO_SOLVE, ordered=True)
    checked_target(puzzle.target)
    puzzle.rules.require_compatible()
    return _judge(answer, puzzle)


def _judge(answer: Answer, puzzle: Puzzle) -> Verdict:
    verdict = _judge_as_read(answer, puzzle)
    if (other := answer.with_double_factorials) and not verdict:
        rule = Rules.of("double factorials")
        if _judge_as_read(other, replace(puzzle, rules=puzzle.rules | rule)):
            return Verdict(Reason.NEEDS_RULE, other.value, found="!!", needs=rule)
    return verdict


def _judge_as_read(answer: Answer, puzzle: Puzzle) -> Verdict:
    if step := answer.wrong_step:
        return Verdict(Reason.WRONG_STEP, answer.value, found=f"{step.written}={step.stated}")
    if faults := [
        *_find_operator_faults(answer, puzzle),
        *_find_number_faults(answer, puzzle),
        *_find_sign_faults(answer, puzzle),
    ]:
        return replace(faults[0], value=answer.value, needs=_suggest_rules(faults, answer, puzzle))
    try:
        if answer.needs_worker:
            verdict = _judge_with_intervals(answer.expression, puzzle)
        else:
            verdict = _judge_exact_value(answer, puzzle)
    except ZeroDivisionError:
        return Verdict(Reason.DIVISION_BY_ZERO)
    except Undefined:
        return Verdict(Reason.NO_VALUE)
    except Undecided:
        return Verdict(Reason.UNDECIDED)
    if answer.claim not in (None, puzzle.target) and verdict:
        return Verdict(Reason.FALSE_CLAIM, verdict.value, found=str(answer.claim))
    return verdict


def _suggest_rules(faults: list[Verdict], answer: Answer, puzzle: Puzzle) -> Rules:
    """The rules to suggest: those that the operators need, or else those that would make the answer correct."""
    needs = reduce(or_, (fault.needs for fault in faults))
    if faults[0].reason is Reason.NEEDS_RULE:
        return needs
    if all(fault.needs for fault in faults) and _judge(answer, replace(puzzle, rules=puzzle.rules | needs)):
        return needs
    return CLASSIC


@cache
def _find_forbidden(rules: Rules) -> dict[str, Operator]:
    """A minus sign in front is not among them, since it is sometimes accepted without its rule."""
    return {
        name: entry
        for name, entry in OPERATORS.items()
        if entry.level is not Level.SIGN and not entry.is_allowed(rules)
    }


def _find_operator_faults(answer: Answer, puzzle: Puzzle) -> Iterator[Verdict]:
    forbidden = _find_forbidden(puzzle.rules)
    for step in answer.steps:
        if entry := forbidden.get(step.operator):
            reason = Reason.NEEDS_RULE if entry.rule else Reason.BANNED_OPERATOR
            yield Verdict(reason, found=entry.sign, needs=Rules.of(entry.rule))
    for literal in answer.literals:
        if "." in literal and "decimals" not in puzzle.rules:
            yield Verdict(Reason.NEEDS_RULE, found=literal, needs=Rules.of("decimals"))


def _find_number_faults(answer: Answer, puzzle: Puzzle) -> Iterator[Verdict]:
    hand, rules = puzzle.numbers, puzzle.rules
    written, dealt = list(answer.literals), list(map(str, hand))
    if written == dealt or (not rules.ordered and sorted(written) == sorted(dealt)):
        return
    available, used, joined = Counter(hand), Counter[int](), list[int]()
    for literal in answer.literals:
        if re.match("0[0-9]", literal) and 0 in hand:
            yield Verdict(Reason.LEADING_ZERO, found=literal)
        digits, number = _split_digits(literal), _whole_number(literal)
        is_joined = len(digits) > 1 and all(digit in hand for digit in digits)
        if number is None or (is_joined and used[number] >= available[number]):
            used.update(digits)
            if is_joined:
                joined += digits if number is None else [number]
        else:
            used[number] += 1
    if joined and "joins" not in rules:
        yield Verdict(Reason.JOINED_DIGITS, numbers=_sort_numbers(joined), needs=Rules.of("joins"))
    if not_in_hand := used.keys() - hand:
        yield Verdict(Reason.NOT_IN_HAND, numbers=_sort_numbers(not_in_hand))
    elif extra := used - available:
        yield Verdict(Reason.USED_TOO_OFTEN, numbers=_sort_numbers(extra))
    elif (unused := available - used) and "spare" not in rules:
        yield Verdict(Reason.UNUSED, numbers=_sort_numbers(unused.elements()), needs=Rules.of("spare"))
    elif rules.ordered and not _is_in_order(answer, hand, "joins" in rules or bool(joined)):
        yield Verdict(Reason.WRONG_ORDER)


def _split_digits(literal: str) -> Hand:
    return tuple(int(digit) for digit in literal if digit.isdigit())


def _whole_number(literal: str) -> int | None:
    """None for a decimal."""
    return None if "." in literal else CARDS.get(literal) or int(literal)


def _sort_numbers(numbers: Iterable[int]) -> Hand:
    return tuple(sorted(numbers))


def _is_in_order(answer: Answer, hand: Hand, joins: bool) -> bool:
    """Whether the answer's numbers appear in the hand's order. Joined digits must be adjacent in the hand."""
    start = 0
    for literal in answer.literals:
        number = _whole_number(literal)
        forms: list[Hand] = [] if number is None else [(number,)]
        if number is None or (joins and literal.isdigit()):
            forms.append(_split_digits(literal))
        ends = [at + len(form) for form in forms for at in range(start, len(hand)) if hand[at : at + len(form)] == form]
        if not ends:
            return False
        start = min(ends)
    return True


def _find_sign_faults(answer: Answer, puzzle: Puzzle) -> Iterator[Verdict]:
    """A leading minus needs no rule if the answer could be rewritten with a subtraction, as -2+12 is 12-2."""
    rules = puzzle.rules
    if answer.leading_minus and "minus" not in rules:
        may_rewrite = not rules.ordered and puzzle.target >= 0 and "no +" not in rules and "no -" not in rules
        if rules.is_line or not (may_rewrite and _signs_without_minus(answer.expression)):
            yield Verdict(Reason.LEADING_MINUS, needs=Rules.of("minus"))


def _signs_without_minus(expression: Expression) -> set[int]:
    """Contains 1 if the expression can be rewritten without unary minus, and −1 if its negation can."""
    if not expression.operands:
        return {1}
    sides = list(map(_signs_without_minus, expression.operands))
    entry = OPERATORS[expression.operator]
    level = entry.level
    if entry.rule and level is not Level.SIGN:
        return {1} if all(1 in side for side in sides) else set()
    if isinstance(expression, Unary):
        return {-sign for sign in sides[0]}
    if level is Level.PRODUCT:
        return {a * b for a in sides[0] for b in sides[1]}
    return {sign for a in sides[0] for b in sides[1] for sign in (a, -b if expression.operator == "-" else b)}


def _judge_exact_value(answer: Answer, puzzle: Puzzle) -> Verdict:
    rules = puzzle.rules
    value = answer.expression.value if answer.value is None else answer.value  # Evaluating again says why it has none.
    for step in answer.steps if rules.bans_fractions else ():
        if not rules.allows_step(step.value):
            return _refuse_step(step, rules, value)
    if rules.is_line and not _is_one_line(answer, rules):
        return Verdict(Reason.NOT_LEFT_TO_RIGHT if "left to right" in rules else Reason.NEEDS_BRACKETS, value)
    return Verdict(Reason.CORRECT if value == puzzle.target else Reason.WRONG_VALUE, value)


def _refuse_step(step: Expression, rules: Rules, value: Fraction | None = None) -> Verdict:
    reason = Reason.STEP_NOT_WHOLE if "whole" in rules else Reason.STEP_NOT_INTEGER
    return Verdict(reason, value, found=pretty_step(step))


def _is_one_line(answer: Answer, rules: Rules) -> bool:
    if answer.is_in_steps:
        return as_line(answer.expression, rules) is not None
    return is_line(answer.expression, rules) and ("left to right" in rules or not answer.has_brackets)


def _judge_with_intervals(expression: Expression, puzzle: Puzzle) -> Verdict:
    from solver.checker import reals  # Few answers need FLINT.

    def try_judging() -> Verdict:
        steps: list[tuple[Expression, Real]] = []
        value = reals.evaluate(expression, lambda step, result: steps.append((step, result)))
        for step, result in steps if puzzle.rules.bans_fractions else ():
            if not is_integer(result) or ("whole" in puzzle.rules and sign(result) <= 0):
                return _refuse_step(step, puzzle.rules)
        if isinstance(value, Fraction):
            return Verdict(Reason.CORRECT if value == puzzle.target else Reason.WRONG_VALUE, value)
        return Verdict(Reason.ROUGH_VALUE, found=reals.format_approximation(value, puzzle.target))

    return reals.decide_with_rising_precision(try_judging)
