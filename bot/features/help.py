"""`help`."""

from bot.features.context import App, Caller
from bot.features.reply import Reply
from bot.i18n import say


async def show_help(app: App, caller: Caller, argument: str) -> Reply:
    return Reply([say("help"), say("help-prefix" if app.reads_chat else "help-no-prefix")], private=True)


async def point_to_help(app: App, caller: Caller, argument: str) -> Reply:
    return Reply([say("not-understood")])
