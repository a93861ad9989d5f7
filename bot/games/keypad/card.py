"""Draws a keypad."""

import re
from collections.abc import Sequence
from decimal import Decimal

from bot.core.actions import action_id
from bot.core.games import Live
from bot.games.keypad import forms
from bot.games.keypad.board import CLEAR, JOIN, POINT, SEND, SLOTS, UNDO, Board
from bot.ui import wording
from bot.ui.messages import Joined, Text, say
from bot.ui.reply import Block, Button, Card, Line, Note, Reply, Row, Spoiler, Tone, row
from solver import OPERATORS, Expression, pretty_step

TAP = "tap"
_SIGNS: dict[str, Text] = {entry.code: entry.sign for entry in OPERATORS.values()}
_SIGNS |= {OPERATORS["neg"].code: "±", JOIN: say("key-join"), POINT: say("key-point")}
_TAPE = action_id("tape")
_FRACTION = re.compile(r"(\()?(?P<top>[0-9]{1,12})/(?P<bottom>[0-9]{1,7})(?(1)\)|\b)")
_STEPS_SHOWN = 5
_LONGEST_LABEL = 14


def can_send(live: Live, board: Board) -> bool:
    uses_enough = board.is_complete or "spare" in live.puzzle.rules
    return uses_enough and board.held is not None and not board.pending and board.held.expression.value in live.targets


def tape_id(board: Board) -> str:
    return _TAPE + board.tape


def read_tape(button_ids: Sequence[str]) -> str:
    return next((one.removeprefix(_TAPE) for one in button_ids if one.startswith(_TAPE)), "")


def build_card(live: Live, board: Board, status: Sequence[Block], remark: Text | None = None) -> Reply:
    def key(label: Text, code: str, tone: Tone = Tone.PLAIN) -> Button:
        return Button(label, action_id(TAP, live.ref, code), tone)

    numbers = [
        key(_format_label(part.expression, board), code, Tone.CHOSEN if at == board.selected else Tone.PLAIN)
        if part
        else key("·", code)
        for (at, part), code in zip(enumerate(board.parts), SLOTS, strict=False)
    ]
    signs = [
        key(_SIGNS[code], code, Tone.CHOSEN if code == board.pending else Tone.PLAIN) for code in board.operator_keys
    ]
    target = Button(f"🎯 {wording.number(live.puzzle.target)}", tape_id(board), enabled=False)
    controls = [key(say("key-undo"), UNDO), key(say("key-clear"), CLEAR), forms.button(live.ref), target]
    if "spare" in live.puzzle.rules and len(live.targets) > 1:
        controls.insert(0, key(say("key-send"), SEND, Tone.CHOSEN if can_send(live, board) else Tone.PLAIN))
    # Discord anchors a chat at the bottom, so text of varying length goes above the keys to keep them still.
    working = _describe_steps(live, board, remark)
    how = Note(say("keypad-how-spare" if "spare" in live.puzzle.rules else "keypad-how"))
    text = [*status, *wording.task_heading(live.puzzle), *_explain_keys(board), *(working or [how])]
    keys = [*_split_into_rows(numbers), *_split_into_rows(signs), row(*controls), live.keypad_buttons()]
    return Reply([*text, *keys], own_work=True, card=Card.KEYPAD)


def _explain_keys(board: Board) -> list[Note]:
    """Says in one line how the keys work that do not stand between two numbers."""
    keys = board.operator_keys
    after = [_SIGNS[entry.code] for entry in OPERATORS.values() if entry.code in keys and entry.operands == 1]
    after += [_SIGNS[POINT]] if POINT in keys else []
    parts = [say("keypad-how-after", keys=Joined(tuple(after), " "))] if after else []
    if JOIN in keys:
        parts.append(say("keypad-how-decimal" if POINT in keys else "keypad-how-join"))
    return [Note(Joined(tuple(parts), " "))] if parts else []


def _with_decimals(text: str, board: Board) -> str:
    """Where decimals are allowed, a player expects 7.2 and not 36/5."""

    def rewrite(fraction: re.Match[str]) -> str:
        top, bottom = int(fraction["top"]), int(fraction["bottom"])
        return fraction[0] if 10**6 % bottom else f"{Decimal(top) / bottom:f}"

    return _FRACTION.sub(rewrite, text) if "decimals" in board.puzzle.rules else text


def _format_label(expression: Expression, board: Board) -> str:
    label = _with_decimals(wording.number(expression.value), board) if expression.operands else str(expression)
    return label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"


def _split_into_rows(buttons: list[Button]) -> list[Row]:
    """Splits buttons into rows. A phone fits four keys across, or five narrow ones."""
    width = {5: 5, 6: 3, 9: 5, 10: 5}.get(len(buttons), 4)
    return [row(*buttons[start : start + width]) for start in range(0, len(buttons), width)]


def _describe_steps(live: Live, board: Board, remark: Text | None) -> list[Line]:
    steps: list[Text] = [_with_decimals(pretty_step(one), board) for one in board.steps[-_STEPS_SHOWN:] if one.operands]
    if board.held and not board.is_complete and (board.pending or not board.steps):
        steps.append(Joined((_format_label(board.held.expression, board), _SIGNS.get(board.pending, "")), " "))
    lines: list[Line] = [Spoiler(live.puzzle, step) for step in steps]
    if board.held and board.is_complete and not remark:
        value, target = wording.number(board.held.expression.value), wording.number(live.puzzle.target)
        remark = say("keypad-missed", value=value, target=target)
    if can_send(live, board) and not remark:
        remark = say("keypad-near")
    if remark:
        lines.append(remark)
    return lines
