"""`help`."""

from bot.core.app import App, Caller
from bot.ui.messages import say
from bot.ui.reply import Reply


async def show_help(app: App, caller: Caller, argument: str) -> Reply:
    return Reply([say("help"), say("help-prefix" if app.reads_chat else "help-no-prefix")], private=True)


async def point_to_help(app: App, caller: Caller, argument: str) -> Reply:
    return Reply([say("not-understood")])
