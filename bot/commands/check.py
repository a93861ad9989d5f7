"""`check`: a verdict on one's own answer or a friend's, against the puzzle that it answers."""

import re
from dataclasses import replace
from typing import NamedTuple

from bot.core.actions import action, if_it_fits
from bot.core.app import App
from bot.core.caller import Caller, Quote
from bot.core.commands import Arguments, Option, command
from bot.core.games import Live, live_games
from bot.core.options import RULES
from bot.core.verdicts import LETTERS, cause_of, describe, ruled
from bot.reading.commands import Words
from bot.reading.puzzles import has_arithmetic
from bot.reading.referee import Judged, OtherTarget, Posed, Question, Ruling, Scene, Unreadable, attempt_at
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Button, Form, NotOurs, Refusal, Reply, row
from solver import Puzzle, Rules, read_puzzle, read_rules

_MENTION = re.compile(r"<[@#][!&]?\d+>|\d{17,20}")  # Or a bare id.


class Asked(NamedTuple):
    typed: str = ""
    puzzle: str = ""  # Given apart. It is read once the server's rules are known.
    rules: Rules | None = None


def _in_words(words: Words) -> Asked:
    if words.text and not words.is_reply and not re.search(r"[\d(]", _MENTION.sub("", words.text)):
        raise NotOurs(say("problem-no_answer"))
    return Asked(words.text)


def _by_options(answer: str = "", puzzle: str = "", rules: str = "") -> Asked:
    return Asked(answer, puzzle, read_rules(rules) if rules else None)


_ASKED = Arguments(_in_words, _by_options, (Option("answer", "expression", required=True), Option("puzzle"), RULES))


@command("check", _ASKED, judges=True, menu=say("menu-check"))
async def check(app: App, caller: Caller, asked: Asked) -> Reply:
    rules = app.rules(caller) if asked.rules is None else asked.rules
    puzzle = read_puzzle(asked.puzzle, rules=rules) if asked.puzzle else None
    scene, author = Scene(asked.typed, puzzle=puzzle, rules=rules), caller.user_id
    quote = await caller.quote()
    if quote and not has_arithmetic(asked.typed):
        if quote.button_ids is not None:
            raise Refusal(say("check-my-own"))
        if not quote.text:
            raise Refusal(say("check-cannot-see"), example=False)
        scene, author, quote = replace(scene, quoted=quote.text), quote.author_id or 0, quote.parent
    games = await live_games(app, caller)
    scene = replace(scene, parent=await _posed_by(app, caller, quote), games=tuple(live.puzzle for live in games))
    ruling = await ruled(app, caller, scene)
    if scene.quoted and not caller.can_whisper and isinstance(ruling, Judged) and _is_in_the_open(scene.quoted, games):
        ask = choose_reading.button(say("button-verdict"), author, ruling.puzzle, ruling.written)
        return Reply([say("check-in-private"), row(if_it_fits(ask))])
    reply = await _reply(app, caller, ruling, games, author)
    # A quoted answer is not the caller's message, which would be removed in vain.
    if scene.quoted and reply.if_left:
        return replace(reply, if_left=None) if caller.can_whisper else reply.if_left
    return reply


def _is_in_the_open(quoted: str, games: list[Live]) -> bool:
    """A public verdict on a bare go at the daily would tell the whole channel whether to copy it."""
    tried = attempt_at(quoted, [live.puzzle for live in games if live.is_personal])
    return bool(tried and tried.exact and not tried.hidden)


def offer(posed: Posed | Puzzle) -> Button:
    """A button to try a puzzle. It also lets a reply to its message be checked against that puzzle."""
    return open_form.button(say("button-check"), posed if isinstance(posed, Posed) else Posed(posed))


@action("check.form")
async def open_form(app: App, caller: Caller, posed: Posed) -> Reply:
    return Reply(form=Form(wording.form_title(posed.puzzle), send_form.id(posed)))


@action("check.send")
async def send_form(app: App, caller: Caller, posed: Posed) -> Reply:
    ruling = await ruled(app, caller, Scene(caller.text, parent=posed))
    return replace(await _reply(app, caller, ruling, await live_games(app, caller), caller.user_id), private=True)


@action("check.as")
async def choose_reading(app: App, caller: Caller, author: int, puzzle: Puzzle, written: str) -> Reply:
    ruling = await ruled(app, caller, Scene(written, puzzle=puzzle))
    reply = await _reply(app, caller, ruling, await live_games(app, caller), author)
    # The author's message may have been removed, so nobody else has seen the answer that the button holds.
    return reply if author == caller.user_id else replace(reply, private=True, earned=False)


async def _reply(app: App, caller: Caller, ruling: Ruling, games: list[Live], author: int) -> Reply:
    if isinstance(ruling, Unreadable):
        raise Refusal(cause_of(ruling))
    if isinstance(ruling, Question):
        readings = zip(LETTERS, ruling.readings, strict=False)
        choices = (choose_reading.button(letter, author, one.puzzle, one.written) for letter, one in readings)
        return Reply([*describe(ruling), row(*map(if_it_fits, choices))], private=True)
    reply = Reply([*describe(ruling), row(offer(ruling.puzzle))])
    live = next((live for live in games if live.owns(ruling)), None)
    if not live or not isinstance(ruling, Judged | OtherTarget):
        return reply
    if author == caller.user_id:
        return await live.attempt(app, caller, ruling)
    return await live.on_a_friends_answer(app, caller, ruling.answer, reply) if live.scores(ruling) else reply


async def _posed_by(app: App, caller: Caller, quote: Quote | None) -> str | Posed | None:
    """A person's words, or the puzzle that the buttons of one of the bot's own messages carry."""
    if not quote or quote.button_ids is None:
        return quote.text if quote else None
    carried = [value for pressed in map(app.catalogue.pressed, quote.button_ids) if pressed for value in pressed[1]]
    for value in carried:
        if isinstance(value, Posed | Puzzle):
            return value if isinstance(value, Posed) else Posed(value)
        for game in app.catalogue.games:
            if puzzle := await game.puzzle_named_by(app, caller, value):
                return Posed(puzzle)
    return None
