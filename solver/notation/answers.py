"""Reads an answer: one expression, such as `(3−7÷4)×8 = 10`, or a list of steps, such as `7-2=5, 5*2=10`."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from solver.arithmetic import Enormous, Irrational
from solver.errors import InputError, Problem
from solver.expression import Expression, Operation, Unary
from solver.folding import MAX_TEXT, FoldedText, blank_out, checked_text
from solver.notation.parser import NUMBER, arithmetic_tokens, list_literals, parse, split_plain_sum
from solver.notation.sides import split_sides, strip_brackets
from solver.notation.steps import Interpretation, Result, WrongStep, interpret_steps
from solver.puzzle import CARDS, Hand
from solver.rules import CLASSIC, Rules

# Asterisks with no operand on one side are bold or italics, not multiplication.
_EMPHASIS = re.compile(r"(?:^|(?<=[-+/(=]))\s*\*+|\*+(?=\s*(?:$|[+/)=!?,]|\.(?![0-9])))")
_LIST_MARK = re.compile(r"^ *(?:[-*] |·|[0-9][.)] )", re.M)
_WORDED_CLAIM = re.compile(r"= *([a-z]{3,})$")
# Numbers with one of the four signs between each two, and any brackets beside them.
_PLAIN_SUM = re.compile(r"\(*+[0-9]++\)*+(?: ?[-+*/] ?\(*+[0-9]++\)*+)++")
_MAX_INTERPRETATIONS = 16
_USUAL_HAND_SIZE = 4


@dataclass(frozen=True, slots=True)
class Answer:
    """`literals` are the numbers as written, such as `07` or `k`. Steps are put together as one `expression`."""

    expression: Expression
    literals: tuple[str, ...]
    value: Fraction | None  # None if the expression is undefined, or if `needs_worker`.
    steps: tuple[Operation | Unary, ...]
    claim: int | None  # The integer that the player says the expression equals.
    needs_worker: bool = False  # A step is irrational or enormous, so judging it may take a while.
    wrong_step: WrongStep | None = None  # The first step whose stated result is false.
    with_double_factorials: "Answer | None" = None  # The other reading of `3!!`, where that rule is off.
    is_in_steps: bool = False
    has_brackets: bool = False  # As it was typed, apart from any around the whole.

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.expression.numbers

    @property
    def leading_minus(self) -> bool:
        return any(step.operator == "neg" for step in self.steps)

    def uses(self, hand: Iterable[int | str]) -> bool:
        """Whether the answer has exactly the digits of this hand, however it joins them."""
        return sorted(_join_digits(self.literals)) == sorted(filter(str.isdigit, "".join(map(str, hand))))


def read_answer(typed: str, *, rules: Rules | str = CLASSIC, numbers: Iterable[int] = ()) -> Answer:
    """Parses an answer. The hand, `numbers`, picks between interpretations of an ambiguous list of steps."""
    return _read_cached(checked_text(typed), Rules.of(rules), tuple(numbers))


@lru_cache(maxsize=128)  # A chat message is often read several times over, against several puzzles.
def _read_cached(typed: str, rules: Rules, hand: Hand) -> Answer:
    """Also tries the rules that change how a text is read, so that the verdict can name one that is off."""
    try:
        answer = _read_under(typed, rules, hand)
    except InputError as error:
        if error.problem is Problem.NOT_WHOLE:
            with suppress(InputError):
                if (with_decimals := _read_under(typed, rules | "decimals", hand)).uses(hand):
                    return with_decimals
        raise
    if "double factorials" not in rules and any(step.operator == "!" for step in answer.steps):
        with suppress(InputError):
            if (other := _read_under(typed, rules | "double factorials", hand)).expression != answer.expression:
                needs_worker = answer.needs_worker or other.needs_worker
                return replace(answer, with_double_factorials=other, needs_worker=needs_worker)
    return answer


def _read_under(typed: str, rules: Rules, hand: Hand) -> Answer:
    text = FoldedText(typed)
    if _PLAIN_SUM.fullmatch(typed):  # Most answers need none of the work below.
        tokens = strip_brackets(split_plain_sum(typed))
        return _build_answer(text, Interpretation((Result(tokens, tokens, None),)), rules)
    sides = split_sides(arithmetic_tokens(text, *_find_arithmetic(text, rules)))
    candidates = list(islice(interpret_steps(text, sides, rules), _MAX_INTERPRETATIONS))
    interpretation = candidates[0] if len(candidates) == 1 else _pick_interpretation(candidates, hand, rules)
    if len(interpretation.results) > 1:
        unused = interpretation.results[0].typed
        raise text.error(Problem.UNUSED_STEP, unused[0].start, unused[-1].end)
    answer = _build_answer(text, interpretation, rules)
    return replace(answer, claim=None) if _claim_names_the_hand(answer) else answer


def _claim_names_the_hand(answer: Answer) -> bool:
    """As in `1158 = 8/(1-1/5)`. A ticket's leading zeros were lost when it was read as a number."""
    if not answer.claim or answer.claim == answer.value or len(answer.literals) < 3:
        return False
    return answer.uses(str(answer.claim)) or answer.uses(f"{answer.claim:04}")


def _find_arithmetic(text: FoldedText, rules: Rules) -> tuple[int, int]:
    """Returns where the arithmetic starts and ends, and replaces any markdown in it by spaces."""
    lines = [line for line in text.plain.split("\n") if line.strip()]
    if len(lines) > 1 and all(map(_LIST_MARK.match, lines)):
        text.plain = blank_out(_LIST_MARK, text.plain)
    start, end = text.trim(0, len(text.plain))
    if not re.search(r"= *-?[0-9]+$", text.plain[start:end]):
        for sign, rule in ("!!", "double factorials"), ("!", "factorials"):
            while rule in rules and start < end and text.plain.startswith(sign, end):  # Otherwise it is punctuation.
                end += len(sign)
    if end - start > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    span = text.plain[start:end]
    if len(_EMPHASIS.findall(span)) >= 2:
        span = blank_out(_EMPHASIS, span)
        text.plain = text.plain[:start] + span + text.plain[end:]
    if not any(char.isnumeric() for char in span) and not NUMBER.search(span):
        raise InputError(Problem.NO_ANSWER)
    if _WORDED_CLAIM.search(span):
        raise InputError(Problem.BAD_TARGET)
    return start, end


def _pick_interpretation(candidates: Iterable[Interpretation], hand: Hand, rules: Rules) -> Interpretation:
    """Picks the interpretation with no false claim, if there is one, and then the one that best fits the hand."""
    in_hand = "".join(map(str, hand))

    def rank(interpretation: Interpretation) -> tuple[bool, bool, int, int, bool]:
        literals = list_literals(interpretation.results[-1].tokens)
        digits, unused_steps = _join_digits(literals), len(interpretation.results) - 1
        if not hand:
            return interpretation.has_false_claim, False, unused_steps, abs(len(literals) - _USUAL_HAND_SIZE), False
        mismatches = (Counter(digits) - Counter(in_hand)).total()
        if "spare" not in rules:
            mismatches += (Counter(in_hand) - Counter(digits)).total()
        is_out_of_order = rules.ordered and not _is_subsequence(digits, in_hand)
        return interpretation.has_false_claim, mismatches > 0, unused_steps, mismatches, is_out_of_order

    return min(candidates, key=rank)


def _join_digits(literals: Iterable[str]) -> str:
    return "".join(str(CARDS.get(literal, literal)) for literal in literals).replace(".", "")


def _is_subsequence(part: str, whole: str) -> bool:
    rest = iter(whole)
    return all(digit in rest for digit in part)


def _build_answer(text: FoldedText, interpretation: Interpretation, rules: Rules) -> Answer:
    result = interpretation.results[-1]
    expression = parse(text, result.tokens, rules)
    try:
        value, needs_worker = expression.value, False
    except ArithmeticError as error:
        value, needs_worker = None, isinstance(error, Irrational | Enormous)
    return Answer(
        expression,
        list_literals(result.tokens),
        value,
        tuple(expression.steps()),
        interpretation.claim,
        needs_worker,
        interpretation.wrong_step,
        is_in_steps=result.uses_earlier_steps,
        has_brackets="(" in [token.text for token in result.tokens],
    )
