"""Combines a list of steps into one expression, by substituting each step for the number that refers to its result.

`7-2=5, 5*2=10` becomes `(7-2)*2`. A list can have several interpretations. A later 5 may be that result or a 5 from the
hand, and in `9+1=10*1` the right side may restate the left or continue from it. `interpret_steps` yields them all.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from solver.errors import InputError, Problem
from solver.folding import FoldedText
from solver.notation.parser import BINARY_SIGNS, LAST_RESULT, Tokens, list_literals, parse
from solver.notation.sides import Side, is_one_number, join_tokens, read_figure
from solver.rules import Rules
from solver.tokens import Token

_MAX_TRIES = 48  # Bounds the work on a list that was written to have very many interpretations.


class WrongStep(NamedTuple):
    """The step `written` is said to make `stated`, but makes `value`."""

    written: str
    stated: str
    value: Fraction


class Result(NamedTuple):
    """One step and its value."""

    tokens: Tokens  # The step, with the earlier steps that it uses substituted in.
    typed: Tokens  # The step alone, for quoting to the player.
    value: Fraction | None
    stated: Fraction | None = None
    rounded: Fraction | None = None  # The step's value if its rounded decimals are taken literally.
    uses_earlier_steps: bool = False


class Interpretation(NamedTuple):
    """One interpretation of the steps that have been read so far."""

    results: tuple[Result, ...] = ()  # The results that no later step has used, oldest first.
    claim: int | None = None  # The whole number that the last step is said to make.
    wrong_step: WrongStep | None = None
    has_false_claim: bool = False


def interpret_steps(text: FoldedText, sides: Sequence[Side], rules: Rules) -> Iterator[Interpretation]:
    """Yields each interpretation of the sides, the likeliest first. Raises InputError if there is none."""
    if not sides:
        raise InputError(Problem.NO_ANSWER)
    reader, found = _StepReader(text, sides, rules), False
    for interpretation in reader.read(0, Interpretation()):
        found = True
        yield interpretation
    if not found:
        raise reader.error or InputError(Problem.SEVERAL_STEPS)


class _StepReader:
    def __init__(self, text: FoldedText, sides: Sequence[Side], rules: Rules) -> None:
        self._text = text
        self._sides = sides
        self._rules = rules
        self._tries = 0
        self.error: InputError | None = None  # The first error in any interpretation.

    def read(self, position: int, interpretation: Interpretation) -> Iterator[Interpretation]:
        if position == len(self._sides):
            yield interpretation
            return
        side = self._sides[position]
        if side.opens_step:
            options = self._open_step(side.tokens, interpretation)
            if side.tokens[0].text == "-" and not side.closes_step:
                # The minus may be a sign or may continue the last step, and the stated result tells which.
                stated = self._sides[position + 1].tokens
                options = iter(sorted(options, key=lambda option: not _denotes(stated, option.results[-1].value)))
        else:
            options = self._read_after_equals(side, interpretation, is_last=position == len(self._sides) - 1)
        for option in options:
            yield from self.read(position + 1, option)

    def _open_step(self, typed: Tokens, interpretation: Interpretation) -> Iterator[Interpretation]:
        """Starts a step. A leading operator continues from the last result, and a leading minus may also be a sign."""
        first = typed[0]
        continues = bool(interpretation.results) and first.text in BINARY_SIGNS
        if continues:
            yield from self._add_step((first._replace(text=LAST_RESULT), *typed), interpretation)
        if not continues or first.text == "-":
            yield from self._add_step(typed, interpretation)

    def _add_step(self, typed: Tokens, interpretation: Interpretation) -> Iterator[Interpretation]:
        results = list(interpretation.results)
        links: dict[range, Result] = {}
        for position in reversed(range(len(typed))):
            if typed[position].text == LAST_RESULT and results:
                links[range(position, position + 1)] = results.pop()
        shown = _replace_spans(typed, {span: _quote_result(result) for span, result in links.items()})
        for all_links, unused in _link_results(typed, results, links):
            self._tries += 1
            if self._tries > _MAX_TRIES:
                return
            tokens = _replace_spans(typed, {span: _add_brackets(result.tokens) for span, result in all_links.items()})
            try:
                result = Result(tokens, shown, self._evaluate(tokens), uses_earlier_steps=bool(all_links))
                if "." in join_tokens(typed) and not links:
                    result = result._replace(rounded=self._evaluate(_convert_decimals(typed)))
            except InputError as error:
                self.error = self.error or error
            else:
                yield interpretation._replace(results=(*unused, result), claim=None)

    def _read_after_equals(
        self, side: Side, interpretation: Interpretation, *, is_last: bool
    ) -> Iterator[Interpretation]:
        tokens, last = side.tokens, interpretation.results[-1]
        if is_one_number(tokens) or _denotes(tokens, last.value):
            yield _record_stated_result(interpretation, tokens, is_last=is_last)
            return
        yield from self._read_restatement(side, interpretation)
        # In `7-2=5+4`, the 5 is the result and the rest is the next step.
        lengths = [length for length in (4, 3, 2, 1) if length < len(tokens) and tokens[length].text in BINARY_SIGNS]
        matching = [length for length in lengths if _denotes(tokens[:length], last.value)]
        if not matching:
            matching = [length for length in lengths if is_one_number(tokens[:length])]
        if matching:
            length = matching[0]
            with_result = _record_stated_result(interpretation, tokens[:length], is_last=False)
            yield from self._open_step(tokens[length:], with_result)

    def _read_restatement(self, side: Side, interpretation: Interpretation) -> Iterator[Interpretation]:
        """Reads a restatement, as in `8/(1-1/5) = 8/(4/5)`. The side with more numbers is the answer."""
        *earlier, last = interpretation.results
        try:
            value = self._evaluate(_convert_decimals(side.tokens))
        except InputError as error:
            self.error = self.error or error
            return
        has_decimals = "." in join_tokens(side.tokens)
        if value == last.value or last.value is None:
            can_be_the_answer = not has_decimals or "decimals" in self._rules
            if can_be_the_answer and len(list_literals(side.tokens)) > len(list_literals(last.tokens)):
                restated = last._replace(tokens=side.tokens, value=value, uses_earlier_steps=False)
                interpretation = interpretation._replace(results=(*earlier, restated))
            yield interpretation
        elif side.closes_step and not has_decimals:
            yield _record_wrong_step(interpretation, side.tokens)
        else:
            yield interpretation._replace(has_false_claim=True)

    def _evaluate(self, tokens: Tokens) -> Fraction | None:
        expression = parse(self._text, tokens, self._rules)
        with suppress(ArithmeticError):
            return expression.value
        return None


def _record_stated_result(interpretation: Interpretation, figure: Tokens, *, is_last: bool) -> Interpretation:
    """Records a step's stated result. A false integer at the very end is kept as the claim, for `judge` to report."""
    *earlier, last = interpretation.results
    is_true = _denotes(figure, last.value)
    stated = last.value if is_true else read_figure(figure)
    claim = int(stated) if stated is not None and stated.denominator == 1 else None
    interpretation = interpretation._replace(results=(*earlier, last._replace(stated=stated)), claim=claim)
    if is_true or last.value is None or (claim is None and _denotes(figure, last.rounded)):
        return interpretation
    if is_last and claim is not None:
        return interpretation._replace(has_false_claim=True)
    return _record_wrong_step(interpretation, figure)


def _record_wrong_step(interpretation: Interpretation, stated: Tokens) -> Interpretation:
    """Records a false step. Only the first is kept, since every step that builds on it is then wrong too."""
    last = interpretation.results[-1]
    if interpretation.wrong_step or last.value is None:
        return interpretation
    wrong_step = WrongStep(join_tokens(last.typed), join_tokens(stated), last.value)
    return interpretation._replace(wrong_step=wrong_step, has_false_claim=True)


def _link_results(
    typed: Tokens, results: Sequence[Result], links: dict[range, Result]
) -> Iterator[tuple[dict[range, Result], tuple[Result, ...]]]:
    """Yields each way to match a step's figures to earlier results: the matched spans, and the unused results."""
    if not results:
        yield links, ()
        return
    result, *others = results
    taken = {position for span in links for position in span}
    for span in _figure_spans(typed):
        figure = typed[span.start : span.stop]
        if taken.isdisjoint(span) and (_denotes(figure, result.stated) or _denotes(figure, result.value)):
            yield from _link_results(typed, others, links | {span: result})
    for later_links, unused in _link_results(typed, others, links):
        yield later_links, (result, *unused)


def _figure_spans(typed: Tokens) -> Iterator[range]:
    """Yields the span of each number, both alone and with any minus sign before it or denominator after it."""
    for position, token in enumerate(typed):
        neighbours = typed[max(position - 1, 0) : position + 2]
        if not token.text[-1].isdigit() or sum(one.text[-1].isdigit() for one in neighbours) > 1:
            continue  # Substituting brackets for the 5 of `3 5` would turn a missing operator into a product.
        before = [earlier.text for earlier in typed[max(position - 2, 0) : position]]
        is_negative = before[-1:] == ["-"] and (len(before) == 1 or before[0] in {*BINARY_SIGNS, "("})
        is_fraction = position + 2 < len(typed) and typed[position + 1].text == "/"
        for start in (position - 1, position) if is_negative else (position,):
            for stop in (position + 3, position + 1) if is_fraction else (position + 1,):
                yield range(start, stop)


def _denotes(figure: Tokens, value: Fraction | None) -> bool:
    """Whether a figure denotes the value. A decimal may be rounded, and `4/2` is a division, not a figure for 2."""
    if value is None or (said := read_figure(figure)) is None:
        return False
    text = join_tokens(figure)
    if "/" in text:
        return said == value and value.denominator > 1
    decimal_places = len(text.partition(".")[2].rstrip(")"))
    is_rounded = decimal_places > 0 and (value * 10**decimal_places).denominator > 1
    return said == value or (is_rounded and abs(said - value) < Fraction(1, 10**decimal_places))


def _replace_spans(tokens: Tokens, replacements: dict[range, Tokens]) -> Tokens:
    for span in sorted(replacements, key=lambda span: -span.start):
        tokens = (*tokens[: span.start], *replacements[span], *tokens[span.stop :])
    return tokens


def _add_brackets(tokens: Tokens) -> Tokens:
    return tokens[0]._replace(text="("), *tokens, tokens[-1]._replace(text=")")


def _quote_result(result: Result) -> Tokens:
    """The tokens that stand for a result when a later step is quoted to the player."""
    value = result.value if result.stated is None else result.stated
    if value is None:
        return _add_brackets(result.typed)
    figure = (result.typed[0]._replace(text=str(value)),)
    return figure if figure[0].text.isdigit() else _add_brackets(figure)


def _convert_decimals(tokens: Tokens) -> Tokens:
    def as_fraction(token: Token) -> Tokens:
        numerator, denominator = Fraction(token.text).as_integer_ratio()
        return _add_brackets(tuple(token._replace(text=str(part)) for part in (numerator, "/", denominator)))

    decimals = {range(position, position + 1): token for position, token in enumerate(tokens) if "." in token.text}
    return _replace_spans(tokens, {span: as_fraction(token) for span, token in decimals.items()})
