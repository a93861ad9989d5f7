"""The `check` command judges the caller's answer, or someone else's, against the puzzle that it answers."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.answers.checking import check_button, judge_message, open_any_form, reply_to_check, verdict_button
from bot.core.actions import parse_id
from bot.core.app import App
from bot.core.caller import Caller, Quote
from bot.core.commands import Arguments, Option, command
from bot.core.games import GAMES, live_games
from bot.core.options import RULES
from bot.core.request import Request
from bot.reading.arithmetic import find_arithmetic
from bot.reading.attempts import find_attempt, has_answer, is_showing
from bot.reading.puzzles import Posed, join_options, to_posed
from bot.reading.rulings import Scene
from bot.reading.text import Words
from bot.ui.messages import say
from bot.ui.reply import Refusal, Reply, row
from solver import InputError, Problem, Puzzle, TokenType


class CheckRequest(NamedTuple):
    typed: str = ""
    puzzle: str = ""  # The slash options for the puzzle and its rules.
    is_command: bool = True  # Skipped words are named only after a command.


def _read_words(words: Words) -> CheckRequest:
    """The answer's reader reports what it skips by itself. Only a text that is plainly no check is left unread."""
    typed = words.argument
    has_working = words.find("[0-9]+") and any(token.type is TokenType.SIGN for token in words.tokens if token.is_word)
    if words.is_reply or has_working or find_arithmetic(typed).stretches or words.find(r"[0-9]{4,16}|\("):
        words.mark(range(len(words.tokens)))
    elif words.skipped:
        raise InputError(Problem.NO_ANSWER)
    return CheckRequest(typed, is_command=bool(words.name_places))


def _read_options(answer: str = "", puzzle: str = "", rules: str = "") -> CheckRequest:
    return CheckRequest(answer, join_options(puzzle, rules).argument)


_ARGUMENTS = Arguments(
    _read_words, _read_options, (Option("answer", "expression", required=True), Option("puzzle"), RULES)
)


@command("check", _ARGUMENTS, gives_verdicts=True, is_shared=True, menu=say("menu-check"))
async def check(app: App, caller: Caller, request: CheckRequest) -> Reply:
    scene, author, quote = Scene(request.typed, request.puzzle), caller.user_id, await caller.quote()
    is_quoted = quote is not None and not _holds_the_answer(request.typed, quote)
    if quote and is_quoted:
        if quote.button_ids is not None:
            raise Refusal(say("check-my-own"))
        if not quote.text:
            raise Refusal(say("check-cannot-see"), example=False)
        scene, author, quote = Scene(quote.text, request.typed), quote.author_id or 0, quote.parent
    games, parent = await live_games(app, caller), await _read_parent(app, caller, quote)
    scene = replace(
        scene,
        parent=parent,
        round=next((live.puzzle for live in games if live.takes_near_answers), None),
        games=tuple(live.puzzle for live in games),
        rules=app.rules(caller),
    )
    ruling = await judge_message(app, caller, scene)
    if isinstance(ruling, InputError) and ruling.problem is Problem.NO_ANSWER:
        form = check_button(parent) if isinstance(parent, Posed) else open_any_form.button(say("button-check"))
        return Reply([say("warning", cause=say("no-whole-sum")), row(form)], private=True)
    if isinstance(ruling, InputError):
        raise ruling
    # A public verdict on an unhidden go at the daily would tell the whole channel whether to copy it.
    is_public = is_quoted and not caller.can_reply_privately
    if is_public and any(live.is_personal and is_showing(scene.message, live.puzzle) for live in games):
        return Reply([say("check-in-private"), row(verdict_button(ruling, author))])
    if is_quoted or not request.is_command:
        ruling = replace(ruling, skipped=())
    reply = await reply_to_check(app, caller, ruling, author)
    if is_quoted and reply.exposed:
        return replace(reply, exposed=reply.exposed._replace(is_quoted=True))
    return reply


def _holds_the_answer(typed: str, quote: Quote) -> bool:
    """`92-50` is an answer in a reply to the bot or to a puzzle, and `34-78` is a hand in a reply to an answer."""
    if quote.button_ids is not None or not find_arithmetic(quote.text).stretches:
        return bool(find_arithmetic(typed).stretches)
    return has_answer(typed)


async def _answer_a_card(app: App, caller: Caller) -> Reply:
    parent = await _read_parent(app, caller, await caller.quote())
    if isinstance(parent, Posed) and find_attempt(caller.text, parent.puzzle, parent.targets):
        return await check.run(app, caller, CheckRequest(caller.text, is_command=False))
    return Reply()


def reply_to_a_card(text: str) -> Request | None:
    """A reply to one of the bot's messages is read only for an answer to that message's puzzle."""
    return Request(check.name, _answer_a_card, check) if find_arithmetic(text).stretches else None


async def _read_parent(app: App, caller: Caller, quote: Quote | None) -> str | Posed | None:
    """Returns the text of a person's message, or the puzzle that one of the bot's messages names."""
    if not quote or quote.button_ids is None:
        return quote.text if quote else None
    carried = [value for pressed in map(parse_id, quote.button_ids) if pressed for value in pressed[1]]
    for value in carried:
        if isinstance(value, Posed | Puzzle):
            return value if isinstance(value, Posed) else Posed(value)
        for game in GAMES:
            if puzzle := await game.puzzle_named_by(app, caller, value):
                return Posed(puzzle)
    return _read_task(quote.text)


def _read_task(text: str) -> Posed | None:
    """Reads back the line "Make 10 with 1 2 3 4", and the rules that a card puts on the line below."""
    lines = text.split("\n")
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        with suppress(InputError):
            words = Words(line)
            if (terms := words.take_terms()).hand and terms.targets and not words.unread():
                rules = Words(below.partition(":")[0]).take_terms().rules if line.startswith("#") else terms.rules
                return to_posed(terms._replace(rules=rules))
    return None
