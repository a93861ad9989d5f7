"""Turns a message, a slash command or a button into a request."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from bot import features  # noqa: F401 - it registers every command, action and game
from bot.answers.checking import reply_to_attempt
from bot.commands import check, make
from bot.commands.help import welcome_card as welcome_card
from bot.core.actions import action, button_if_id_fits, parse_id
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import COMMANDS, Command
from bot.core.games import Live, channel_games, live_games
from bot.core.request import ONLY_AN_ANSWER, OUTDATED_BUTTON, Request
from bot.reading.arithmetic import find_arithmetic, is_too_dense
from bot.reading.attempts import Attempt, find_attempt, has_answer
from bot.reading.prefixes import split_command, strip_prefix
from bot.reading.puzzles import take_posed
from bot.reading.requests import asks_for_a_hint, has_hand, pick_command
from bot.reading.rulings import Ruling
from bot.reading.text import Words
from bot.reading.words import control_words
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Block, Choice, Field, Form, Menu, Refusal, Reply, Row, row
from solver import MAX_TEXT, InputError, Problem, fold_words

_ABOUT_THE_MATCH = "^(?:stop|skip|join)(?: \\S+)? (?:match|rounds|puzzle|team[0-9])"
_SHOW_SOLUTIONS = "make", "make10", "steps", "ways"


def for_command(command: Command[Any], read: Callable[[], Any]) -> Request:
    try:
        argument = read()
    except (InputError, Refusal) as error:
        return _refused(command, error)
    return Request(command.name, lambda app, caller: command.run(app, caller, argument), command)


def _refused(command: Command[Any], fault: InputError | Refusal) -> Request:
    async def refuse(app: App, caller: Caller) -> Reply:
        raise fault

    return Request(command.name, refuse, command, fault=fault)


def for_options(command: Command[Any], options: dict[str, Any]) -> Request:
    """Options that hold free text are joined into words, so that they read as they do after a prefix."""
    try:
        given = command.arguments.from_options(**options)
    except (InputError, Refusal) as error:
        return _refused(command, error)
    return for_words(command, given) if isinstance(given, Words) else for_command(command, lambda: given)


def for_words(command: Command[Any], words: Words, *, is_command: bool = True) -> Request:
    """`is_command` is False for a sentence, which neither names its skipped words nor shows a solution beside them."""
    if not command.gives_verdicts and is_too_dense(words.text.typed) and not command.for_admins:
        return _refused(command, InputError(Problem.TOO_LONG, limit=MAX_TEXT))
    untouched = words.copy()
    request = for_command(command, partial(command.arguments.from_words, words))
    if request.fault or not (words.skipped or words.is_guess):
        return request
    run = request.run
    if not is_command and command.name in _SHOW_SOLUTIONS:
        run = partial(make.offer, name=command.name, posed=take_posed(untouched))

    async def run_as_read(app: App, caller: Caller) -> Reply:
        return _as_read(await run(app, caller), command, words, names_skipped=is_command)

    return request._replace(run=run_as_read)


def _as_read(reply: Reply, command: Command[Any], words: Words, *, names_skipped: bool) -> Reply:
    """Says that a reply rests on a reading, and adds a button to change that."""
    blocks: list[Block] = [say("as-i-read-it"), *reply.blocks]
    if names_skipped and words.skipped:
        blocks.append(wording.skipped(words.skipped))
    label = say("button-edit")
    edit = button_if_id_fits(edit_request.button(label, command.name, words.kept))
    edit = edit or edit_request.button(label, command.name, "")
    last = next((block for block in reversed(blocks) if isinstance(block, Row)), None)
    if last and len(last.buttons) < 3:  # A phone fits three buttons across.
        return replace(reply, blocks=[row(*last.buttons, edit) if block is last else block for block in blocks])
    return replace(reply, blocks=[*blocks, row(edit)])


@action("ask.edit")
async def edit_request(app: App, caller: Caller, name: str, text: str) -> Reply:
    names = [other for other in sorted(COMMANDS) if other != "make10"]
    choices = [Choice(say(f"command-{other}.name"), other) for other in names]
    menu = Menu(say("form-command"), "command", choices, name if name in names else "make")
    words = Field(say("form-words"), "words", text, say(f"command-{name}"), is_optional=True)
    return Reply(form=Form(say("form-edit"), send_request.id(), (menu, words)))


@action("ask.send")
async def send_request(app: App, caller: Caller) -> Reply:
    name = caller.fields["command"]
    request = for_words(COMMANDS[name], _with_context(Words(f"{name} {caller.text}", len(name)), caller))
    return await request.run(app, caller)


def for_button(button_id: str) -> Request:
    if not (pressed := parse_id(button_id)):
        return OUTDATED_BUTTON
    action, arguments = pressed
    return Request(
        action.name, lambda app, caller: action.run(app, caller, *arguments), paced=action.paced, button_id=button_id
    )


def for_message(app: App, caller: Caller, *, addressed: bool, replies_to_us: bool = False) -> Request | None:
    """Returns a message's request, or None if the message is not for this bot.

    `addressed` is True for a DM or a mention, which needs no prefix and always gets a reply.
    """
    for game in channel_games():
        game.on_activity(app, caller)
    prefix = _prefix_of(app, caller.guild_id)
    prefixed = strip_prefix(caller.text, prefix) if prefix else None
    if addressed and prefixed is None:
        prefixed = strip_prefix(caller.text, "!")
    if (addressed or (prefixed and caller.prefix)) and (
        request := _route_control(app, caller, prefixed or caller.text)
    ):
        return request
    if prefixed is not None and (request := _route_command(caller, prefixed, addressed=addressed)):
        return request
    if prefixed is not None and not addressed:
        return ONLY_AN_ANSWER  # The command may be another bot's or a guess, such as `!answer`, and hold an answer.
    if addressed:
        return _route_sentence(app, caller, caller.text if prefixed is None else prefixed)
    if request := _route_chat_answer(app, caller):
        return request
    return check.reply_to_a_card(caller.text) if replies_to_us else None


def _prefix_of(app: App, guild_id: int | None) -> str:
    return app.db.servers.get(guild_id or 0).prefix


def is_for_the_bot(app: App, guild_id: int | None, channel_id: int, parent_id: int | None, message: str) -> bool:
    """Whether a message may need a reply. This cheap test rejects nearly all ordinary chat."""
    if (prefix := _prefix_of(app, guild_id)) and strip_prefix(message, prefix) is not None:
        return True
    return has_listening_game(app, channel_id, parent_id)


def has_listening_game(app: App, channel_id: int, parent_id: int | None) -> bool:
    return any(game.overheard(app, channel_id, parent_id) for game in channel_games())


def _with_context(words: Words, caller: Caller) -> Words:
    words.is_reply, words.is_channel = caller.is_reply, lambda name: bool(caller.find_channel(f"#{name}"))
    return words


def _route_control(app: App, caller: Caller, text: str) -> Request | None:
    """Other bots use `!skip` and `!stop` too, so these count only while a game is on, and alone or with its name."""
    if word := control_words().get(fold_words(text).strip(" !.")):
        for game in channel_games():
            if button := game.control(app, caller, word):
                return for_button(button.id)
        return None
    is_on = any(game.control(app, caller, word) for game in channel_games() for word in ("stop", "join"))
    return _route_sentence(app, caller, text) if is_on and Words(text).find(_ABOUT_THE_MATCH) else None


def _route_command(caller: Caller, text: str, *, addressed: bool) -> Request | None:
    """After a prefix, the command comes first or follows a hand, as in `!1158 hint`."""
    name, words = split_command(text) or (None, Words(text))
    if not name and not (text[:1].isdigit() and has_hand(words)):
        return None
    name = _prefer_a_hint(name, words) or name or pick_command(words)
    if name == "make" and not words.name_places and not addressed:
        return None
    command = COMMANDS[name or "make"]
    request = for_words(command, _with_context(words, caller))
    if addressed:
        return request
    # An admin who has limited the prefix to some channels must be able to undo that from anywhere.
    is_heard = caller.prefix or (caller.manages_server and command.for_admins)
    is_ours = not (command.is_shared and words.is_for_another_bot) or isinstance(request.fault, Refusal)
    return request if is_heard and is_ours else None


def _prefer_a_hint(name: str | None, words: Words) -> str | None:
    if name in ("check", "setup") or not asks_for_a_hint(words, name):
        return None
    words.take("hint|help")
    return "hint"


def _route_sentence(app: App, caller: Caller, text: str) -> Request:
    """A command at the start wins over a keyword elsewhere."""
    name, words = split_command(text) or (None, Words(text))
    if name not in ("check", "daily", "equivalent") or not has_answer(text):
        if request := _route_chat_answer(app, caller):
            return request
        is_a_check = caller.is_reply and words.find("check|allowed") and not has_hand(words)
        if has_answer(text) or is_a_check:
            name, words = "check", Words(text)
    name = _prefer_a_hint(name, words) or name
    if name in (None, "make10") or (name == "make" and not has_hand(words)):
        name = pick_command(words) or name
    if name == "skip":
        words.take("puzzle|rounds|start")
        return Request("skip", partial(_skip, is_guess=bool(words.skipped)))
    if not name:
        return for_command(COMMANDS["help"], lambda: None)
    command = COMMANDS["match" if name == "stop" else name]
    request = for_words(command, _with_context(words, caller), is_command=False)
    if caller.in_dm and name == "make" and not words.name_places and find_arithmetic(text).stretches:
        return request._replace(run=partial(_answer_or_solve, solving=request), fault=None)
    return request


async def _answer_or_solve(app: App, caller: Caller, *, solving: Request) -> Reply:
    """`9-4-2` is a hand, unless it solves a puzzle that the caller is playing."""
    for live in await live_games(app, caller):
        ruling = attempt.ruling if (attempt := find_attempt(caller.text, live.puzzle)) else None
        if isinstance(ruling, Ruling) and ruling.is_ticked:
            return await reply_to_attempt(app, caller, live, ruling)
    return await solving.run(app, caller)


async def _skip(app: App, caller: Caller, *, is_guess: bool) -> Reply:
    for live in await live_games(app, caller):
        if (button := live.skip_button()) and is_guess:
            return Reply([say("as-i-read-it"), say("ask-skip"), wording.task(live.puzzle), row(button)])
        if button:
            return await for_button(button.id).run(app, caller)
    raise Refusal(say("match-none"), example=False)


def _route_chat_answer(app: App, caller: Caller) -> Request | None:
    """Returns a request if the message attempts a round in this channel.

    If the open round and one that has just ended both match, the one that the answer scores in is preferred.
    """
    if not caller.can_converse:
        return None
    listening = [live for game in channel_games() for live in game.overheard(app, caller.channel_id, caller.parent_id)]
    tries = [(live, attempt) for live in listening if (attempt := find_attempt(caller.text, live.puzzle, live.targets))]

    def scores(live: Live, attempt: Attempt) -> bool:
        return isinstance(attempt.ruling, Ruling) and live.scores(attempt.ruling)

    if not (tries := [(live, attempt) for live, attempt in tries if not live.is_over or scores(live, attempt)]):
        return None
    live, attempt = max(tries, key=lambda tried: (scores(*tried), tried[1].uses_whole_hand))
    return Request("answer", partial(reply_to_attempt, live=live, ruling=attempt.ruling), is_answer=True)
