"""The keypad's rules. A board's state is its puzzle and its tape, a string with one character for each valid tap."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from solver import OPERATORS, DecimalNumber, Expression, Number, Puzzle, Unary, Undefined, as_line, make_node

SLOTS = "0123456789"
JOIN, POINT, UNDO, CLEAR, SEND = "j", "p", "u", "c", "="
_LITERAL = re.compile(r"(?:0|[1-9][0-9]*)?(?:\.[0-9]+)?")
_BY_KEY = {entry.code: entry for entry in OPERATORS.values()}


class Refused(StrEnum):
    """Why a step cannot be made."""

    NO_NUMBER = auto()
    OUT_OF_ORDER = auto()
    NOT_DIGITS = auto()
    DIVISION_BY_ZERO = auto()
    NO_VALUE = auto()
    NOT_A_FRACTION = auto()  # The value is irrational or enormous.
    NOT_WHOLE = auto()
    NOT_INTEGER = auto()
    NOT_A_LINE = auto()
    TOO_LONG = auto()


class Part(NamedTuple):
    """The expression in one slot, with the first and last positions in the hand that it was made from."""

    expression: Expression
    first: int
    last: int
    is_digits: bool


@dataclass(frozen=True, slots=True)
class Board:
    """The state of a keypad.

    A result takes the slot that was tapped last and the other slot goes blank, so that no key moves while a player is
    tapping.
    """

    puzzle: Puzzle
    parts: tuple[Part | None, ...]
    tape: str = ""
    selected: int | None = None
    pending: str = ""  # The key of the operator that waits for its second number.
    steps: tuple[Expression, ...] = ()

    @property
    def held(self) -> Part | None:
        return None if self.selected is None else self.parts[self.selected]

    @property
    def is_complete(self) -> bool:
        return sum(map(bool, self.parts)) == 1 and self.held is not None

    @property
    def operator_keys(self) -> list[str]:
        rules = self.puzzle.rules
        keys = [key for key, entry in _BY_KEY.items() if entry.is_allowed(rules)]
        return keys + [key for key, rule in ((POINT, "decimals"), (JOIN, "joins")) if rule in rules]

    def apply_tap(self, key: str) -> "Board | Refused":
        """Returns the board after a tap, or why the rules or arithmetic forbid the step.

        A tap that has no meaning returns the same board.
        """
        if key == CLEAR:
            return replay_tape(self.puzzle)
        if key == UNDO:  # Undoing a second operand also undoes its operator.
            before = replay_tape(self.puzzle, self.tape[:-1])
            return replay_tape(self.puzzle, self.tape[:-2]) if before.pending else before
        if key in SLOTS[: len(self.parts)] and (part := self.parts[int(key)]) and int(key) != self.selected:
            if self.held and self.pending:
                return self._place_result(_combine_parts(self.puzzle, self.held, self.pending, part), int(key), key)
            before = replay_tape(self.puzzle, self.tape[:-1])
            # Choosing a different number replaces the last tap on the tape.
            if self.tape and before.steps == self.steps:
                return before.apply_tap(key)
            return replace(self, tape=self.tape + key, selected=int(key))
        if key not in self.operator_keys:
            return self
        if self.held is None or self.selected is None:
            return Refused.NO_NUMBER
        ready = replay_tape(self.puzzle, self.tape[:-1]) if self.pending else self
        if key == POINT:
            if not self.held.is_digits or not (decimal := _spell(f".{self.held.expression}")):
                return Refused.NOT_DIGITS
            return ready._place_result(self.held._replace(expression=decimal), self.selected, key)
        if key != JOIN and _BY_KEY[key].operands == 1:
            part = self.held._replace(expression=Unary(_BY_KEY[key].name, self.held.expression), is_digits=False)
            return ready._place_result(part, self.selected, key)
        return self if self.is_complete else replace(ready, tape=ready.tape + key, pending=key)

    def _place_result(self, part: Part | Refused, slot: int, key: str) -> "Board | Refused":
        if isinstance(part, Refused):
            return part
        try:
            value = part.expression.value
        except ZeroDivisionError:
            return Refused.DIVISION_BY_ZERO
        except Undefined:
            return Refused.NO_VALUE
        except ArithmeticError:
            return Refused.NOT_A_FRACTION
        rules, step = self.puzzle.rules, part.expression
        if step.operands and not rules.allows_step(value):
            return Refused.NOT_WHOLE if "whole" in rules else Refused.NOT_INTEGER
        parts = list(self.parts)
        if self.selected is not None:
            parts[self.selected] = None
        parts[slot] = part
        if rules.is_line and (line := as_line(step, rules)):
            parts[slot] = part._replace(expression=line)
        elif rules.is_line and ("spare" in rules or sum(map(bool, parts)) == 1):
            # Only a step that may be the last is refused, since a later step can make an earlier one fit a line.
            return Refused.NOT_A_LINE
        return Board(self.puzzle, tuple(parts), self.tape + key, slot, "", (*self.steps, step))


def _combine_parts(puzzle: Puzzle, left: Part, key: str, right: Part) -> Part | Refused:
    if puzzle.ordered:
        if right.last < left.first and key != JOIN and _BY_KEY[key].commutative:
            left, right = right, left
        may_skip = "spare" in puzzle.rules and key != JOIN
        if right.first != left.last + 1 and not (may_skip and right.first > left.last):
            return Refused.OUT_OF_ORDER
    if key != JOIN:
        step = make_node(_BY_KEY[key].name, left.expression, right.expression, rules=puzzle.rules)
        return Part(step, left.first, right.last, False)
    joined = _spell(f"{left.expression}{right.expression}") if left.is_digits and right.is_digits else None
    return Part(joined, left.first, right.last, True) if joined else Refused.NOT_DIGITS


def _spell(text: str) -> Expression | None:
    """Returns the number that digits and a point spell, or None for the likes of `07` and `.4.4`."""
    if not _LITERAL.fullmatch(text):
        return None
    return DecimalNumber(text) if "." in text else Number(int(text))


@lru_cache(maxsize=4096)
def replay_tape(puzzle: Puzzle, tape: str = "") -> Board:
    if not tape:
        return Board(puzzle, tuple(Part(Number(n), at, at, n < 10) for at, n in enumerate(puzzle.numbers)))
    before = replay_tape(puzzle, tape[:-1])
    after = before.apply_tap(tape[-1])
    return before if isinstance(after, Refused) else after
