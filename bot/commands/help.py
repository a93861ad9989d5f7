"""`help`: one screen for the whole bot, and a page for each command."""

from bot.commands import rules, setup
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import COMMANDS, Arguments, Option, command
from bot.games.daily import buttons as daily_buttons
from bot.games.matches import command as rounds
from bot.reading.text import Words
from bot.ui.examples import examples
from bot.ui.messages import Joined, Message, say, translate
from bot.ui.reply import Card, Heading, Note, Reply, row
from solver import Rules, take_rules


def _take_topic(words: Words) -> str | Rules | None:
    """A command's name, or some house rules."""
    words.take("help(?= .)|me")
    if named := words.take_first(f"(?:with |for )?(?P<name>{'|'.join(COMMANDS)})(?: 10)?(?: for)?"):
        return named["name"]
    return Rules() if words.take("how_to_play") else take_rules(words, is_list=True)


def _suggest(typed: str, language: str) -> list[str]:
    names = (translate(_name(command), language) for command in sorted(COMMANDS))
    return [name for name in names if typed.lower() in name]


def _name(command: str) -> Message:
    return say(f"command-{command}.name")


_TOPIC = Arguments(_take_topic, lambda command="": Words(command), (Option("command", suggest=_suggest),))


@command("help", _TOPIC, private=True, is_shared=True)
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
            row(daily_buttons.play_today(), rounds.race_button()),
            row(daily_buttons.train(), setup.open_button() if caller.guild_id else None),
            say("help" if caller.prefix else "help-slash", p=prefix),
            Note(say("help-more" if caller.prefix else "help-more-slash", p=prefix, names=names)),
        ],
        card=Card.DAILY,
        private=True,
    )


def welcome_card() -> Reply:
    choices = row(daily_buttons.play_today(), setup.open_button())
    return Reply([Heading(say("help-title")), say("welcome"), choices], card=Card.DAILY)
