"""`rules`: how the game is played, and the words for house rules."""

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, command
from bot.reading.commands import Words
from bot.ui import wording
from bot.ui.examples import examples
from bot.ui.messages import has_message, say
from bot.ui.reply import Block, Heading, Note, NotOurs, Reply
from solver import RULE_WORDS


def _nothing(words: Words) -> None:
    if words.text.strip("?!. "):
        raise NotOurs(say("rules-takes-nothing"))


@command("rules", Arguments(_nothing, lambda: None), private=True)
async def rules(app: App, caller: Caller, _: None) -> Reply:
    explained = [word for word in RULE_WORDS if word != "classic" and has_message(wording.rule(word, "about").key)]
    blocks: list[Block] = [
        Heading(say("rules-title")),
        say("rules-classic"),
        *(say("rules-line", word=wording.rule(word), about=wording.rule(word, "about")) for word in explained),
        say("example", example=examples("rules", caller.prefix)),
    ]
    here = [Note(say("setup-rules", rules=wording.rules(app.rules(caller))))] if app.rules(caller) else []
    return Reply([*blocks, *here], private=True)
