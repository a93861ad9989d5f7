"""Puts a list of steps together as one expression, by writing each result in place of the number that stands for it.

`7-2=5, 5*2=10` becomes `(7-2)*2`. There can be several ways to do that. A later 5 may be that result or a 5 from the
hand, and in `9+1=10*1` the right side may restate the left or carry on from it. `workings` gives them all.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from solver.errors import InputError, Problem
from solver.folding import Folded
from solver.notation.parser import BINARY_SIGNS, LAST_RESULT, Token, Tokens, literals_in, parse
from solver.notation.sides import Side, figure_in, is_one_number, written

_MOST_TRIES = 48  # Bounds the work on a list that is made to branch.


class WrongStep(NamedTuple):
    """The step `written` is said to make `stated`, but makes `value`."""

    written: str
    stated: str
    value: Fraction


class Result(NamedTuple):
    tokens: Tokens  # With the steps that it builds on written in.
    typed: Tokens  # Its own step alone.
    value: Fraction | None
    stated: Fraction | None = None
    rounded: Fraction | None = None  # Its value on the rounded decimals that its step was written with.


class Working(NamedTuple):
    results: tuple[Result, ...] = ()  # Those that no later step has used, oldest first.
    claim: int | None = None  # The whole number that the last step is said to make.
    wrong_step: WrongStep | None = None
    says_something_false: bool = False


def workings(text: Folded, sides: Sequence[Side]) -> Iterator[Working]:
    """Each way to put the sides together, the likeliest first. Raises InputError if there is none."""
    if not sides:
        raise InputError(Problem.NO_ANSWER)
    reader, found = _StepReader(text, sides), False
    for working in reader.read(0, Working()):
        found = True
        yield working
    if not found:
        raise reader.error or InputError(Problem.SEVERAL_STEPS)


class _StepReader:
    def __init__(self, text: Folded, sides: Sequence[Side]) -> None:
        self._text = text
        self._sides = sides
        self._tries = 0
        self.error: InputError | None = None  # The first that any way of reading met.

    def read(self, place: int, working: Working) -> Iterator[Working]:
        if place == len(self._sides):
            yield working
            return
        side = self._sides[place]
        if side.opens_step:
            options = self._open_step(side.tokens, working)
        else:
            options = self._after_equals(side, working, is_last=place == len(self._sides) - 1)
        for option in options:
            yield from self.read(place + 1, option)

    def _open_step(self, typed: Tokens, working: Working) -> Iterator[Working]:
        """A step that begins with an operator carries on from the last result, unless it is a negative number."""
        first = typed[0]
        carries_on = working.results and first.text in BINARY_SIGNS
        if carries_on:
            yield from self._add_step((first._replace(text=LAST_RESULT), *typed), working)
        if not carries_on or first.text == "-":
            yield from self._add_step(typed, working)

    def _add_step(self, typed: Tokens, working: Working) -> Iterator[Working]:
        results = list(working.results)
        links: dict[range, Result] = {}
        for place in reversed(range(len(typed))):
            if typed[place].text == LAST_RESULT and results:
                links[range(place, place + 1)] = results.pop()
        shown = _replaced(typed, {span: _figure_of(result) for span, result in links.items()})
        for all_links, unused in _linkings(typed, results, links):
            self._tries += 1
            if self._tries > _MOST_TRIES:
                return
            tokens = _replaced(typed, {span: _bracketed(result.tokens) for span, result in all_links.items()})
            try:
                result = Result(tokens, shown, self._value(tokens))
                if "." in written(typed) and not links:
                    result = result._replace(rounded=self._value(_without_decimals(typed)))
            except InputError as error:
                self.error = self.error or error
            else:
                yield working._replace(results=(*unused, result), claim=None)

    def _after_equals(self, side: Side, working: Working, *, is_last: bool) -> Iterator[Working]:
        tokens, last = side.tokens, working.results[-1]
        if is_one_number(tokens) or _stands_for(tokens, last.value):
            yield _with_stated_result(working, tokens, is_last=is_last)
            return
        yield from self._restated(side, working)
        # In `7-2=5+4`, the 5 is the result and the rest is the next step.
        lengths = [length for length in (4, 3, 2, 1) if length < len(tokens) and tokens[length].text in BINARY_SIGNS]
        true = [length for length in lengths if _stands_for(tokens[:length], last.value)]
        for length in (true or [length for length in lengths if is_one_number(tokens[:length])])[:1]:
            yield from self._open_step(tokens[length:], _with_stated_result(working, tokens[:length], is_last=False))

    def _restated(self, side: Side, working: Working) -> Iterator[Working]:
        """Of `8/(1-1/5) = 8/(4/5)`, the answer is the side with more numbers. The other may be loosely written."""
        *earlier, last = working.results
        try:
            value = self._value(_without_decimals(side.tokens))
        except InputError as error:
            self.error = self.error or error
            return
        has_decimals = "." in written(side.tokens)
        if value == last.value or last.value is None:
            if not has_decimals and len(literals_in(side.tokens)) > len(literals_in(last.tokens)):
                working = working._replace(results=(*earlier, last._replace(tokens=side.tokens, value=value)))
            yield working
        elif side.closes_step and not has_decimals:
            yield _with_wrong_step(working, side.tokens)
        else:
            yield working._replace(says_something_false=True)

    def _value(self, tokens: Tokens) -> Fraction | None:
        expression = parse(self._text, tokens)
        with suppress(ArithmeticError):
            return expression.value
        return None


def _with_stated_result(working: Working, figure: Tokens, *, is_last: bool) -> Working:
    """A false whole number at the very end is left as the claim, for the referee to compare with the target."""
    *earlier, last = working.results
    is_true = _stands_for(figure, last.value)
    stated = last.value if is_true else figure_in(figure)
    claim = int(stated) if stated is not None and stated.denominator == 1 else None
    working = working._replace(results=(*earlier, last._replace(stated=stated)), claim=claim)
    if is_true or last.value is None or (claim is None and _stands_for(figure, last.rounded)):
        return working
    if is_last and claim is not None:
        return working._replace(says_something_false=True)
    return _with_wrong_step(working, figure)


def _with_wrong_step(working: Working, stated: Tokens) -> Working:
    """Only the first counts, since every step that builds on it is then off too."""
    last = working.results[-1]
    if working.wrong_step or last.value is None:
        return working
    wrong_step = WrongStep(written(last.typed), written(stated), last.value)
    return working._replace(wrong_step=wrong_step, says_something_false=True)


def _linkings(
    typed: Tokens, results: Sequence[Result], links: dict[range, Result]
) -> Iterator[tuple[dict[range, Result], tuple[Result, ...]]]:
    """Each way in which a step may use earlier results: where it writes them, and which are left over."""
    if not results:
        yield links, ()
        return
    result, *others = results
    taken = {place for span in links for place in span}
    for span in _figure_spans(typed):
        figure = typed[span.start : span.stop]
        if taken.isdisjoint(span) and (_stands_for(figure, result.stated) or _stands_for(figure, result.value)):
            yield from _linkings(typed, others, links | {span: result})
    for later_links, unused in _linkings(typed, others, links):
        yield later_links, (result, *unused)


def _figure_spans(typed: Tokens) -> Iterator[range]:
    """The places of each number, alone and with a minus sign before it or a denominator after it."""
    for place, token in enumerate(typed):
        neighbours = typed[max(place - 1, 0) : place + 2]
        if not token.text[-1].isdigit() or sum(one.text[-1].isdigit() for one in neighbours) > 1:
            continue  # In brackets, a number that follows another would turn a fault into a product.
        before = [earlier.text for earlier in typed[max(place - 2, 0) : place]]
        is_negative = before[-1:] == ["-"] and (len(before) == 1 or before[0] in {*BINARY_SIGNS, "("})
        is_fraction = place + 2 < len(typed) and typed[place + 1].text == "/"
        for start in (place - 1, place) if is_negative else (place,):
            for stop in (place + 3, place + 1) if is_fraction else (place + 1,):
                yield range(start, stop)


def _stands_for(figure: Tokens, value: Fraction | None) -> bool:
    """Whether a figure is a value. A decimal may be rounded, and a whole number is never written as a fraction."""
    if value is None or (said := figure_in(figure)) is None:
        return False
    text = written(figure)
    if "/" in text:
        return said == value and value.denominator > 1
    places = len(text.partition(".")[2].rstrip(")"))
    is_rounded = places > 0 and (value * 10**places).denominator > 1
    return said == value or (is_rounded and abs(said - value) < Fraction(1, 10**places))


def _replaced(tokens: Tokens, replacements: dict[range, Tokens]) -> Tokens:
    for span in sorted(replacements, key=lambda span: -span.start):
        tokens = (*tokens[: span.start], *replacements[span], *tokens[span.stop :])
    return tokens


def _bracketed(tokens: Tokens) -> Tokens:
    return tokens[0]._replace(text="("), *tokens, tokens[-1]._replace(text=")")


def _figure_of(result: Result) -> Tokens:
    """How a result is shown in a later step that is quoted."""
    value = result.value if result.stated is None else result.stated
    if value is None:
        return _bracketed(result.typed)
    figure = (result.typed[0]._replace(text=str(value)),)
    return figure if figure[0].text.isdigit() else _bracketed(figure)


def _without_decimals(tokens: Tokens) -> Tokens:
    def as_fraction(token: Token) -> Tokens:
        numerator, denominator = Fraction(token.text).as_integer_ratio()
        return _bracketed(tuple(token._replace(text=str(part)) for part in (numerator, "/", denominator)))

    decimals = {range(place, place + 1): token for place, token in enumerate(tokens) if "." in token.text}
    return _replaced(tokens, {span: as_fraction(token) for span, token in decimals.items()})
