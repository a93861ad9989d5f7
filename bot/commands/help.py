"""`help`: one screen for the whole bot, and a page for each command."""

from bot.commands import rules
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import COMMANDS, Arguments, Option, command, split_command
from bot.reading.commands import ArgumentText
from bot.ui import wording
from bot.ui.examples import examples
from bot.ui.messages import Joined, Message, say, translate
from bot.ui.reply import Heading, Note, NotOurs, Reply
from solver import InputError, Rules, read_rules

_NO_TOPIC = "", "me", "please", "pls", "commands", "コマンド", "ください"


def _topic(command: str = "") -> str | Rules | None:
    """A command's name, or some house rules."""
    if command.strip(" ?!.。") in _NO_TOPIC:
        return None
    split = split_command(command.lstrip("!！/"))
    if split and split[1].text in ("", "10"):
        return split[0]
    try:
        return read_rules(command)
    except InputError:
        raise NotOurs(say("help-unknown", word=wording.quote(command))) from None


def _in_words(words: ArgumentText) -> str | Rules | None:
    return _topic(words.text)


def _suggest(typed: str, language: str) -> list[str]:
    names = (translate(_name(command), language) for command in sorted(COMMANDS))
    return [name for name in names if typed.lower() in name]


def _name(command: str) -> Message:
    return say(f"command-{command}.name")


@command("help", Arguments(_in_words, _topic, (Option("command", suggest=_suggest),)), private=True)
async def show_help(app: App, caller: Caller, topic: str | Rules | None) -> Reply:
    if isinstance(topic, Rules):
        return await rules.rules.run(app, caller, topic)
    prefix = caller.prefix or "/"
    if topic:
        example = say("example", example=examples(topic, caller.prefix))
        about = say(f"command-{topic}.help", p=prefix)
        return Reply([Heading(Joined((prefix, _name(topic)), "")), about, example], private=True)
    names = Joined(tuple(map(_name, sorted(COMMANDS))))
    return Reply(
        [
            Heading(say("help-title")),
            say("help-rules"),
            say("help" if caller.prefix else "help-slash", p=prefix),
            Note(say("help-more" if caller.prefix else "help-more-slash", p=prefix, names=names)),
        ],
        private=True,
    )
