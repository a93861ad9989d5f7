"""The keypad: a private card with a key for each number and operator.

A fast player may tap a card that the previous tap has already replaced, and Discord may refuse a click on a button
that is gone or disabled. So the keys keep their ids and stay enabled. The tape of taps is stored in the id of the one
disabled button, so a keypad survives a restart. While the process runs, the tape in its memory takes priority, because
the card can be a few taps behind.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.core.actions import LONGEST_ID, action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Live, resume
from bot.games.keypad.board import SEND, Board, Refused, replay_tape
from bot.games.keypad.card import TAP, build_card, can_send, read_tape, tape_id
from bot.reading.rulings import Ruling
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Block, Card, Reply
from solver import judge, read_answer


@dataclass(slots=True)
class _Session:
    ref: str
    tape: str
    verdict: Sequence[Block] = ()  # The card showed this after the last answer was sent.
    last_tap: tuple[str, str] | None = None  # This is the tape that the card showed, and the key.
    result: Reply | None = None  # This reply replaced the keypad when its puzzle ended.
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    def start(self, ref: str) -> None:
        """Forgets the last puzzle's state, because the game has moved on to another."""
        self.ref, self.tape, self.verdict = ref, "", ()
        self.last_tap = self.result = None


async def open_keypad(app: App, caller: Caller, live: Live, news: Sequence[Block] = ()) -> Reply:
    """`news` goes above the puzzle until the first tap."""
    await live.on_keypad_opened(app, caller)
    return build_card(live, replay_tape(live.puzzle), [*news, *await live.status(app, caller)])


async def redraw_keypad(app: App, caller: Caller, live: Live, news: Sequence[Block] = ()) -> Reply:
    """Answers one of a game's own buttons on a keypad, by showing its new status and keeping the working."""
    session = _find_session(app, caller, live.ref, read_tape(caller.button_ids))
    async with session.turn:
        if session.ref != live.ref:
            session.start(live.ref)
        card = build_card(live, replay_tape(live.puzzle, session.tape), [*news, *await live.status(app, caller)])
        return replace(card, replaces=True)


def _find_session(app: App, caller: Caller, ref: str, tape: str) -> _Session:
    session = _Session(ref, tape)
    if caller.message_id:
        session = app.memory.setdefault((tap, caller.message_id), session)
    return session


@action(TAP, paced=False)
async def tap(app: App, caller: Caller, ref: str, key: str) -> Reply:
    tape = read_tape(caller.button_ids)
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
        is_repeat = (tape, key) == session.last_tap
        is_double = is_repeat and tape != session.tape
        if ref == live.ref and not is_double:
            session.last_tap = tape, key
            after = board.apply_tap(key)
            if not isinstance(after, Refused) and len(tape_id(after)) > LONGEST_ID:
                after = Refused.TOO_LONG
            if isinstance(after, Refused):
                remark = say(f"keypad-{after}")
            elif _should_send(live, after, key):
                return await _send(app, caller, live, after, session)
            else:
                board = after
        session.tape = board.tape
        # The status is read for every tap, since the player may have made progress in some other way.
        session.verdict = session.verdict if is_repeat else ()
        status = session.verdict or await live.status(app, caller)
        return replace(build_card(live, board, status, remark), replaces=True)


def _should_send(live: Live, board: Board, key: str) -> bool:
    """Whether this tap submits the answer.

    With spare numbers, a value near the target may be only a step towards it, so it needs the Send key.
    """
    if not board.held or not can_send(live, board):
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
    session.verdict = [*news, *status]
    return replace(build_card(live, replay_tape(live.puzzle), session.verdict), replaces=True)
