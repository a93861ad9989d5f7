"""The `check` command judges the caller's answer, or someone else's, against the puzzle that it answers."""

import re
from dataclasses import replace
from typing import NamedTuple

from bot.core.actions import parse_id
from bot.core.app import App
from bot.core.caller import Caller, Quote
from bot.core.checking import ask_referee, reply_to_check, verdict_button
from bot.core.commands import Arguments, Option, command
from bot.core.games import GAMES, Live, live_games
from bot.core.options import RULES
from bot.reading.commands import ArgumentText
from bot.reading.referee import Judged, Posed, Scene, find_attempt, has_answer
from bot.ui.messages import say
from bot.ui.reply import NotOurs, Refusal, Reply, row
from solver import CLASSIC, Puzzle, Rules, read_puzzle, read_rules

_MENTION = re.compile(r"<[@#][!&]?\d+>|\d{17,20}")  # The pattern also matches a bare id.


class CheckRequest(NamedTuple):
    typed: str = ""
    puzzle: str = ""  # The slash option's text is read later, once the server's rules are known.
    rules: Rules | None = None


def _read_words(words: ArgumentText) -> CheckRequest:
    has_numbers = re.search(r"[\d(]", _MENTION.sub("", words.text))
    if words.text and not (words.is_reply or has_numbers or has_answer(words.text)):
        raise NotOurs(say("problem-no_answer"))
    return CheckRequest(words.text)


def _read_options(answer: str = "", puzzle: str = "", rules: str = "") -> CheckRequest:
    return CheckRequest(answer, puzzle, read_rules(rules) if rules else None)


_ARGUMENTS = Arguments(
    _read_words, _read_options, (Option("answer", "expression", required=True), Option("puzzle"), RULES)
)


@command("check", _ARGUMENTS, gives_verdicts=True, menu=say("menu-check"))
async def check(app: App, caller: Caller, request: CheckRequest) -> Reply:
    rules, added = app.rules(caller) if request.rules is None else request.rules, request.rules or CLASSIC
    scene, author = Scene(request.typed, rules=rules, added_rules=added), caller.user_id
    if request.puzzle:
        puzzle = read_puzzle(request.puzzle, rules=rules)
        scene = replace(scene, puzzle=replace(puzzle, rules=puzzle.rules | added))
    quote = await caller.quote()
    if quote and not has_answer(request.typed):
        if quote.button_ids is not None:
            raise Refusal(say("check-my-own"))
        if not quote.text:
            raise Refusal(say("check-cannot-see"), example=False)
        scene, author, quote = replace(scene, quoted=quote.text), quote.author_id or 0, quote.parent
    games = await live_games(app, caller)
    scene = replace(scene, parent=await _read_parent(app, caller, quote), games=tuple(live.puzzle for live in games))
    ruling = await ask_referee(app, caller, scene)
    if (
        scene.quoted
        and not caller.can_reply_privately
        and isinstance(ruling, Judged)
        and _is_public_attempt(scene.quoted, games)
    ):
        written = str(ruling.answer.expression) if not ruling.answer.wrong_step else ruling.written.replace(" ", "")
        button = verdict_button(say("button-verdict"), author, ruling.puzzle, written)
        return Reply([say("check-in-private"), row(button)])
    reply = await reply_to_check(app, caller, ruling, author)
    if scene.quoted and reply.exposed:
        return replace(reply, exposed=reply.exposed._replace(is_quoted=True))
    return reply


def _is_public_attempt(quoted: str, games: list[Live]) -> bool:
    """Whether the quoted message is an unhidden attempt at the daily.

    A public verdict on it would tell the whole channel whether to copy it.
    """
    attempts = (find_attempt(quoted, live.puzzle) for live in games if live.is_personal)
    return any(attempt and attempt.uses_whole_hand and not attempt.hidden for attempt in attempts)


async def _read_parent(app: App, caller: Caller, quote: Quote | None) -> str | Posed | None:
    """Returns the text of a person's message, or the puzzle in the button ids of one of the bot's messages."""
    if not quote or quote.button_ids is None:
        return quote.text if quote else None
    carried = [value for pressed in map(parse_id, quote.button_ids) if pressed for value in pressed[1]]
    for value in carried:
        if isinstance(value, Posed | Puzzle):
            return value if isinstance(value, Posed) else Posed(value)
        for game in GAMES:
            if puzzle := await game.puzzle_named_by(app, caller, value):
                return Posed(puzzle)
    return None
