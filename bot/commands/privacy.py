"""`privacy`: what is stored about a player, and their say over it."""

import json
import unicodedata

from bot.core.app import App, Caller
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Button, File, Refusal, Reply

_IN_JAPANESE = {"非表示": "hide", "表示": "show", "書き出し": "export", "エクスポート": "export", "削除": "delete"}


def _button(choice: str) -> Button:
    return Button(say(f"button-{choice}"), "privacy", choice)


async def privacy(app: App, caller: Caller, argument: str) -> Reply:
    choice = unicodedata.normalize("NFKC", argument).lower().removesuffix(" me")
    choice = _IN_JAPANESE.get(choice, choice)
    if choice not in ("", "hide", "show", "export", "delete"):
        raise Refusal(say("privacy-unknown", word=wording.literal(argument)))
    if choice == "export" and not caller.can_whisper:
        return Reply([say("privacy-press")], [_button("export")])
    if choice:
        return await choose(app, caller, choice)
    hidden = (await app.db.players.get(caller.user_id)).hidden
    return Reply([say("privacy")], list(map(_button, ["show" if hidden else "hide", "export", "delete"])), private=True)


async def choose(app: App, caller: Caller, choice: str) -> Reply:
    """A button acts for whoever presses it, so it is safe on a message that others can see."""
    match choice:
        case "hide" | "show":
            await app.db.players.set_hidden(caller.user_id, choice == "hide")
            undo = _button("show" if choice == "hide" else "hide")
            return Reply([say(f"privacy-{choice}")], [undo], private=True)
        case "export":
            data = json.dumps(await app.db.players.export(caller.user_id), indent=1, default=str)
            file = File("make10_export.json", data.encode(), say("privacy-export"))
            return Reply([say("privacy-export")], files=[file], private=True)
        case "erase":
            await app.db.players.erase(caller.user_id)
            return Reply([say("privacy-erased")], private=True, replaces=True)
    return Reply([say("privacy-confirm")], [_button("erase")], private=True)
