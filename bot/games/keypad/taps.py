"""The keypad: a private card with a key for each number and operator.

A fast player may tap a card that the previous tap has already replaced, and Discord may refuse a click on a button
that is gone or disabled. So the keys keep their ids and stay enabled. The tape of taps is stored in the id of the one
disabled button, so a keypad survives a restart. While the process runs, the tape in its memory takes priority, because
the card can be a few taps behind.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.core.actions import LONGEST_ID, action, parse_id
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Live, resume
from bot.games.keypad import forms
from bot.games.keypad.board import CLEAR, JOIN, POINT, SEND, SLOTS, UNDO, Board, Refused, replay_tape
from bot.reading.rulings import Ruling
from bot.ui import wording
from bot.ui.messages import Joined, Text, say
from bot.ui.reply import Block, Button, Card, Line, Note, Reply, Row, Spoiler, Tone, row
from solver import OPERATORS, Expression, judge, pretty_step, read_answer

_SIGNS: dict[str, Text] = {entry.code: entry.sign for entry in OPERATORS.values()}
_SIGNS |= {OPERATORS["neg"].code: "±", JOIN: say("key-join"), POINT: say("key-point")}
_NO_KEY = "."
_STEPS_SHOWN = 5
_LONGEST_LABEL = 14


@dataclass(slots=True)
class _Session:
    ref: str
    tape: str
    status: Sequence[Block] | None = None
    last_tap: tuple[str, str] | None = None  # This is the tape that the card showed, and the key.
    result: Reply | None = None  # This reply replaced the keypad when its puzzle ended.
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    def start(self, ref: str) -> None:
        """The game has moved on to another puzzle, and all that was kept was for the last."""
        self.ref, self.tape = ref, ""
        self.status = self.last_tap = self.result = None


async def open_keypad(app: App, caller: Caller, live: Live, news: Sequence[Block] = ()) -> Reply:
    """`news` goes above the puzzle until the first tap."""
    await live.on_keypad_opened(app, caller)
    return _build_card(live, replay_tape(live.puzzle), [*news, *await live.status(app, caller)])


async def redraw_keypad(app: App, caller: Caller, live: Live, news: Sequence[Block] = ()) -> Reply:
    """Answers one of a game's own buttons on a keypad, by showing its new status and keeping the working."""
    session = _find_session(app, caller, live.ref, _read_tape(caller.button_ids))
    async with session.turn:
        if session.ref != live.ref:
            session.start(live.ref)
        session.status = await live.status(app, caller)
        card = _build_card(live, replay_tape(live.puzzle, session.tape), [*news, *session.status])
        return replace(card, replaces=True)


def _find_session(app: App, caller: Caller, ref: str, tape: str) -> _Session:
    session = _Session(ref, tape)
    if caller.message_id:
        session = app.memory.setdefault((tap, caller.message_id), session)
    return session


@action("tap", paced=False)
async def tap(app: App, caller: Caller, ref: str, key: str) -> Reply:
    return await tap_after.run(app, caller, ref, _read_tape(caller.button_ids), key)


def _read_tape(button_ids: Sequence[str]) -> str:
    for action_of_button, arguments in filter(None, map(parse_id, button_ids)):
        if action_of_button is tap_after:
            _ref, tape, _key = arguments
            return str(tape)
    return ""


@action("key", paced=False)
async def tap_after(app: App, caller: Caller, ref: str, tape: str, key: str) -> Reply:
    """Handles a tap on a card that shows `tape`. Keypads sent by release 0.2 call this action directly."""
    session = _find_session(app, caller, ref, tape)
    async with session.turn:
        if session.result and ref == session.ref:  # This tap was sent before the result replaced the keys.
            return session.result
        live = await resume(app, caller, ref, was_open=True)
        if live.ref != session.ref:
            await live.on_keypad_opened(app, caller)
            session.start(live.ref)
        board = replay_tape(live.puzzle, session.tape)
        remark = say("keypad-moved-on") if ref != live.ref else None  # That tap was aimed at the old hand.
        # A double tap is the same key again, before the card has been updated.
        is_double = (tape, key) == session.last_tap and tape != session.tape
        if ref == live.ref and not is_double:
            session.last_tap = tape, key
            after = board.apply_tap(key)
            if not isinstance(after, Refused) and len(_tape_id(live, after)) > LONGEST_ID:
                after = Refused.TOO_LONG
            if isinstance(after, Refused):
                remark = say(f"keypad-{after}")
            elif _should_send(live, after, key):
                return await _send(app, caller, live, after, session)
            else:
                board = after
        session.tape = board.tape
        if session.status is None:
            session.status = await live.status(app, caller)
        return replace(_build_card(live, board, session.status, remark), replaces=True)


def _can_send(live: Live, board: Board) -> bool:
    uses_enough = board.is_complete or "spare" in live.puzzle.rules
    return uses_enough and board.held is not None and not board.pending and board.held.expression.value in live.targets


def _should_send(live: Live, board: Board, key: str) -> bool:
    """Whether this tap submits the answer.

    With spare numbers, a value near the target may be only a step towards it, so it needs the Send key.
    """
    if not board.held or not _can_send(live, board):
        return False
    return key == SEND or board.is_complete or board.held.expression.value == live.puzzle.target


async def _send(app: App, caller: Caller, live: Live, board: Board, session: _Session) -> Reply:
    assert board.held
    tapped = session.last_tap
    session.last_tap = None  # If sending fails, the same key must not be ignored as a double tap.
    written = str(board.held.expression)
    answer = read_answer(written, rules=live.puzzle.rules)
    reply = await live.attempt(app, caller, Ruling(live.puzzle, answer, judge(answer, live.puzzle), written))
    session.tape, session.last_tap = "", tapped
    if not live.is_personal and live.is_solved_by(answer.value):
        session.result = replace(reply, private=True, card=Card.KEYPAD, replaces=True)
        return session.result
    status = () if live.verdict_has_status else await live.status(app, caller)
    news = [line for line in reply.lines if line != wording.task(live.puzzle) and line not in status]
    session.status = [*news, *status]
    return replace(_build_card(live, replay_tape(live.puzzle), session.status), replaces=True)


def _tape_id(live: Live, board: Board) -> str:
    return tap_after.id(live.ref, board.tape, _NO_KEY)


def _build_card(live: Live, board: Board, status: Sequence[Block], remark: Text | None = None) -> Reply:
    def key(label: Text, code: str, tone: Tone = Tone.PLAIN) -> Button:
        return tap.button(label, live.ref, code).with_tone(tone)

    numbers = [
        key(_format_label(part.expression), code, Tone.CHOSEN if at == board.selected else Tone.PLAIN)
        if part
        else key("·", code)
        for (at, part), code in zip(enumerate(board.parts), SLOTS, strict=False)
    ]
    signs = [
        key(_SIGNS[code], code, Tone.CHOSEN if code == board.pending else Tone.PLAIN) for code in board.operator_keys
    ]
    target = Button(f"🎯 {wording.number(live.puzzle.target)}", _tape_id(live, board), enabled=False)
    controls = [key(say("key-undo"), UNDO), key(say("key-clear"), CLEAR), forms.button(live.ref), target]
    if "spare" in live.puzzle.rules and len(live.targets) > 1:
        controls.insert(0, key(say("key-send"), SEND, Tone.CHOSEN if _can_send(live, board) else Tone.PLAIN))
    # Discord anchors a chat at the bottom, so text of varying length goes above the keys to keep them still.
    working = _describe_steps(live, board, remark)
    how = Note(say("keypad-how-spare" if "spare" in live.puzzle.rules else "keypad-how"))
    text = [*status, *wording.task_heading(live.puzzle), *(working or [how])]
    keys = [*_split_into_rows(numbers), *_split_into_rows(signs), row(*controls), live.keypad_buttons()]
    return Reply([*text, *keys], own_work=True, card=Card.KEYPAD)


def _format_label(expression: Expression) -> str:
    label = wording.number(expression.value) if expression.operands else str(expression)
    return label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"


def _split_into_rows(buttons: list[Button]) -> list[Row]:
    """Splits buttons into rows. A phone fits four keys across, or five narrow ones."""
    width = {5: 5, 6: 3, 9: 5, 10: 5}.get(len(buttons), 4)
    return [row(*buttons[start : start + width]) for start in range(0, len(buttons), width)]


def _describe_steps(live: Live, board: Board, remark: Text | None) -> list[Line]:
    steps: list[Text] = [pretty_step(step) for step in board.steps[-_STEPS_SHOWN:] if step.operands]
    if board.held and not board.is_complete and (board.pending or not board.steps):
        steps.append(Joined((_format_label(board.held.expression), _SIGNS.get(board.pending, "")), " "))
    lines: list[Line] = [Spoiler(live.puzzle, step) for step in steps]
    if board.held and board.is_complete and not remark:
        value, target = wording.number(board.held.expression.value), wording.number(live.puzzle.target)
        remark = say("keypad-missed", value=value, target=target)
    if _can_send(live, board) and not remark:
        remark = say("keypad-near")
    if remark:
        lines.append(remark)
    return lines
