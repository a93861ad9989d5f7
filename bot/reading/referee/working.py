"""Joins runs of arithmetic into answers. Each result is put in place of the number that stands for it later on."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from bot.reading.referee.runs import Run, Side, Tokens, bracketed
from bot.reading.referee.tokens import PRONOUN, SUFFIX, WORDED, Token, literals, shape, written
from solver import MAX_TEXT, InputError, Problem, Rules, read_answer

_MOST_STEPS = 20
_MOST_TOKENS = 80
_REACH = 16  # How far back a pronoun looks for a lone number.
_EVERYTHING = Rules.of("anything")
# After a number, a word that shows it to be no result: "is 2 easy", で3勝目.
_RUNS_ON = re.compile(r" (?!(?:right|i|lol|so|and|but|for|with|from|using|not|in|btw|then|isn|no)\b)[a-z]|[ァ-ン一-龥]")
_NO_RESULT = re.compile(r"(?<==3)|[a-z]")  # After the face `=3`, or in the middle of the typo `= 1O`.
_FIGURE = re.compile(r"(-?)\(?(-?)([0-9]{0,12}\.?[0-9]{1,12})(?:/([1-9][0-9]{0,11}))?\)?")


@dataclass(frozen=True, slots=True)
class Slip:
    step: str
    said: str
    value: Fraction


@dataclass(frozen=True, slots=True)
class Candidate:
    """One expression that a message may be offering as its answer."""

    tokens: Tokens
    start: int
    end: int
    last_step: Tokens  # As it was typed.
    runs: frozenset[int]  # Where each run that it draws on starts.
    steps: int = 1
    claim: Fraction | None = None
    loosely_claimed: bool = False  # It may be no claim at all: "makes 5 today", `= 0 effort`, the face `=3`.
    slip: Slip | None = None  # The first step whose stated result is false.
    dash: Token | None = None  # One that stands before it, and was read as punctuation.

    @property
    def size(self) -> int:
        return len(literals(self.tokens))

    @property
    def value(self) -> Fraction | None:
        return _value(written(self.tokens))


@lru_cache(maxsize=256)
def _value(arithmetic: str) -> Fraction | None:
    with suppress(InputError):
        return read_answer(arithmetic, rules=_EVERYTHING).value
    return None


def _figure(tokens: Tokens) -> Fraction | None:
    """The value of a result as people write one: `5`, `-5`, `0.8`, `4/5`."""
    if not (found := _FIGURE.fullmatch(written(tokens))):
        return None
    return Fraction(found[3]) / int(found[4] or 1) * (-1 if found[1] != found[2] else 1)


def _stands_for(tokens: Tokens, value: Fraction | None) -> bool:
    if value is None or (figure := _figure(tokens)) is None:
        return False
    if "/" in (text := written(tokens)):
        return figure == value and value.denominator > 1
    places = len(text.partition(".")[2].rstrip(")"))
    is_rounded = places > 0 and 10**6 % value.denominator != 0
    return figure == value or (is_rounded and abs(figure - value) < Fraction(1, 10 ** min(places, 2)))


def candidates_in(runs: list[Run], text: str, size: int) -> list[Candidate]:
    """`size` is how many numbers a whole answer has."""
    working = _Working(text, size)
    for run in runs:
        working.read(run)
    return working.results


class _Working:
    def __init__(self, text: str, size: int) -> None:
        self.results: list[Candidate] = []  # Those that no later step has used, oldest first.
        self._text = text
        self._size = size
        self._steps = 0
        self._run = 0
        self._number: Token | None = None  # The 7 of "start with 7, then subtract 2".

    def read(self, run: Run) -> None:
        first, *sides = run.sides
        self._run = run.start
        tokens, claim = self._with_lead(run.lead, first.tokens, claimed=bool(sides)), None
        if len(literals(tokens)) < 2 and _figure(tokens) is not None:
            self._number = tokens[-1] if len(tokens[-1].text) < 4 else None
            if not sides:
                return
            claim = tokens if sides[0].equals == "=" else None  # As in `10 = 5+5`.
            tokens = sides.pop(0).tokens
        if not self._step(tokens, claimed=bool(sides or claim)):
            return
        if run.lead and run.lead.text == "-" and self.results[-1].start > run.lead.start:
            self.results[-1] = replace(self.results[-1], dash=run.lead)
        closed = False
        for side in sides:
            closed = self._continue(side, closed)
        if claim and not closed:
            self._claim(claim)

    def _with_lead(self, lead: Token | None, tokens: Tokens, *, claimed: bool) -> Tokens:
        """An operator in front carries on from the last result, makes a number negative, or is punctuation."""
        if not lead:
            return tokens
        numbers = len(literals(tokens))
        is_minus = lead.text == "-" and (lead.kind == WORDED or not tokens[0].spaced)
        if self.results and numbers < self._size and (lead.text != "-" or is_minus or (claimed and numbers == 1)):
            is_open = self.results[-1].size + numbers <= self._size
            if is_open or numbers == 1 or lead.kind == WORDED:
                return (lead.turned(PRONOUN, "that"), lead, *tokens)
        if not self.results and lead.kind == WORDED and self._number and lead.start - self._number.end < _REACH:
            return (self._number, lead, *tokens)
        is_glued = lead.start > 0 and "a" <= self._text[lead.start - 1] <= "z"
        return (lead, *tokens) if is_minus and not is_glued else tokens

    def _step(self, typed: Tokens, *, claimed: bool) -> bool:
        """Adds a result, made of these tokens and the earlier results that they refer to."""
        if not re.search(r"[Nt)S][+oS?(]|\)N|[R?]", shape(typed)):
            return False
        self._steps += 1
        if self._steps > _MOST_STEPS or len(typed) > _MOST_TOKENS:
            raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
        if typed[-1].kind == SUFFIX and typed[-1].text == "!" and len(literals(typed)) > 2:
            typed = typed[:-1] if self._text[typed[-1].start] == "!" else typed
        places = [index for index, token in enumerate(typed) if token.kind == PRONOUN]
        if len(places) > len(self.results) and self._number and typed[0].start - self._number.end < _REACH:
            first = places.pop(0)
            typed = (*typed[:first], self._number, *typed[first + 1 :])
        if len(places) > len(self.results):  # There is nothing to add to in "just add 1+2+3+4".
            return places == [0] and typed[1].text in "+*" and self._step(typed[2:], claimed=claimed)
        meant = self.results[len(self.results) - len(places) :]
        used = {(place, place + 1): result for place, result in zip(places, meant, strict=True)}
        if len(literals(typed)) < self._size:
            for result in self.results[: len(self.results) - len(places)]:
                is_open = result.size < self._size or (result.claim is not None and result.steps > 1 and claimed)
                if is_open and (span := self._reference(typed, result, list(used))):
                    used[span] = result
        self._add(typed, used, claimed=claimed)
        return True

    def _add(self, typed: Tokens, used: dict[tuple[int, int], Candidate], *, claimed: bool) -> None:
        tokens = shown = typed
        for (start, end), result in sorted(used.items(), reverse=True):
            tokens = (*tokens[:start], *bracketed(result.tokens), *tokens[end:])
            if typed[start].kind == PRONOUN:
                said = result.value if result.claim is None else result.claim
                figure = str(said) if str(said).isdigit() else f"({said})"
                shown = (*shown[:start], typed[start].turned(PRONOUN, figure), *shown[end:])
            # After a whole answer, "+1" or "add 5 to my score" may be no step at all, so both readings stay.
            if claimed or result.size < self._size:
                self.results.remove(result)
        if len(tokens) > _MOST_TOKENS:
            raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
        earlier = sorted(used.values(), key=lambda result: result.start)
        self.results.append(
            Candidate(
                tokens,
                start=min([token.start for token in typed] + [result.start for result in earlier]),
                end=max(token.end for token in typed),
                last_step=shown,
                runs=frozenset([self._run, *(token.start for token in typed)]).union(*(r.runs for r in earlier)),
                steps=1 + sum(result.steps for result in earlier),
                slip=next((result.slip for result in earlier if result.slip), None),
            )
        )

    @staticmethod
    def _reference(typed: Tokens, result: Candidate, taken: list[tuple[int, int]]) -> tuple[int, int] | None:
        """Where a step writes an earlier result: as it was stated, or as it really is."""
        kinds = shape(typed)
        spans = [
            found.span(1)
            for pattern in (r"(?:^|(?<=[(+o]))(?=(\+N(?:\+N)?))", r"(?:^|(?<=[(+o]))(?=(\+N))", "(?=(N[+o]N))", "(N)")
            for found in re.finditer(pattern, kinds)
        ]
        free = [(start, end) for start, end in spans if all(end <= left or right <= start for left, right in taken)]
        values = (result.claim, result.value)
        return next((span for value in values for span in free if _stands_for(typed[slice(*span)], value)), None)

    def _continue(self, side: Side, closed: bool) -> bool:
        """Reads what follows an equals sign. True if it states a result."""
        last, tokens = self.results[-1], side.tokens
        numbers = len(literals(tokens))
        lead = next((tokens[:n] for n in (4, 3, 2, 1) if n < len(tokens) and _stands_for(tokens[:n], last.value)), ())
        if _figure(tokens) is not None and (numbers == 1 or not (lead or (closed and side.equals != "="))):
            self._claim(tokens, side.equals)
            return True
        restates = last.value is not None and _value(written(tokens)) == last.value
        if closed or numbers >= self._size or (side.equals == "→" and not lead and not restates):
            if restates and not closed and last.size < numbers:  # As in `5*2 = (7-2)*(4-2)`.
                self.results.pop()
            self._step(tokens, claimed=True)
        elif (lead and not restates) or (last.size < self._size and (lead or not restates)):  # `7-2=5+4`
            lead = lead or tokens[:1]
            self._claim(lead)
            self._step((tokens[0].turned(PRONOUN, "that"), *tokens[len(lead) :]), claimed=True)
        return False

    def _claim(self, tokens: Tokens, equals: str = "=") -> None:
        last, claim = self.results[-1], _figure(tokens)
        if _stands_for(tokens, last.value):
            claim = last.value
        slip = last.slip
        runs_on = bool(_RUNS_ON.match(self._text, tokens[-1].end))
        is_loose = equals != "=" or runs_on or bool(_NO_RESULT.match(self._text, tokens[-1].end))
        if claim is not None and last.value is not None and claim != last.value:
            is_whole = last.size >= self._size and last.steps == 1
            if is_whole and equals == "is" and claim not in (10, 24) and runs_on:
                return
            slip = slip or Slip(written(last.last_step), written(tokens), last.value)
        self.results[-1] = replace(
            last, claim=claim, loosely_claimed=is_loose, slip=slip, end=max(last.end, tokens[-1].end)
        )
