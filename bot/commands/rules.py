"""`rules`: how the game is played, and the words for house rules."""

from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, command
from bot.reading.text import Words
from bot.ui import wording
from bot.ui.examples import examples
from bot.ui.messages import has_message, say
from bot.ui.reply import Block, Heading, Note, Reply
from solver import RULE_WORDS, Rules, take_rules


def _take_rules(words: Words) -> Rules:
    """The rules to explain, where none means all of them."""
    asked = take_rules(words, is_list=True)
    words.take("how_to_play|rules|steps")
    return asked or Rules()


@command("rules", Arguments(_take_rules, Rules), private=True, is_shared=True)
async def rules(app: App, caller: Caller, asked: Rules) -> Reply:
    """A preset is explained with the rules that it is made of."""
    words = [word for word in RULE_WORDS if word != "classic" and (not asked or word in asked)]
    explained = dict.fromkeys(word if has_message(wording.rule(word, "about").key) else "no /" for word in words)
    blocks: list[Block] = [
        Heading(say("rules-title")),
        *([] if asked else [say("rules-example")]),
        say("rules-classic"),
        *(say("rules-line", word=wording.rule(word), about=wording.rule(word, "about")) for word in explained),
        say("example", example=examples("rules", caller.prefix)),
    ]
    here = [Note(say("setup-rules", rules=wording.rules(app.rules(caller))))] if app.rules(caller) else []
    return Reply([*blocks, *here], private=True)
