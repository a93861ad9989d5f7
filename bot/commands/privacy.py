"""`privacy`: says what is stored about a player, and lets them hide, export or delete it."""

import json
from enum import StrEnum, auto
from typing import Any, NamedTuple

from bot.core.actions import action
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Arguments, Option, command
from bot.core.games import GAMES
from bot.model.plan import Plan
from bot.reading.text import Words
from bot.ui import wording
from bot.ui.messages import Person, say, translate
from bot.ui.reply import Block, Button, File, Heading, Note, Refusal, Reply, Tone, row
from solver import Puzzle


class Choice(StrEnum):
    ABOUT = auto()
    HIDE = auto()
    SHOW = auto()
    EXPORT = auto()
    DELETE = auto()


class PrivacyRequest(NamedTuple):
    choice: Choice
    is_guess: bool = False


def _read_words(words: Words) -> PrivacyRequest:
    words.take("me|privacy|object")
    return PrivacyRequest(Choice(words.take_choice(Choice, "privacy-unknown") or Choice.ABOUT), bool(words.skipped))


_CHOICE = Arguments(
    _read_words,
    lambda choice=Choice.ABOUT: PrivacyRequest(Choice(choice)),
    (Option("choice", choices=tuple(Choice)[1:]),),
)


def _choice_button(choice: Choice) -> Button:
    return choose.button(say(f"choice-{choice}"), choice)


@command("privacy", _CHOICE, private=True, is_shared=True)
async def privacy(app: App, caller: Caller, request: PrivacyRequest) -> Reply:
    choice = request.choice
    if choice is Choice.EXPORT and not caller.can_reply_privately:
        return Reply([say("privacy-press"), row(_choice_button(choice))])
    if request.is_guess and choice in (Choice.HIDE, Choice.SHOW):
        return Reply([say("nothing-changed-yet"), row(_choice_button(choice))], private=True)
    return await choose.run(app, caller, choice)


@action("privacy.choose")
async def choose(app: App, caller: Caller, choice: Choice) -> Reply:
    """This button acts for whoever presses it and deletes no records, so it is safe on a public message."""
    match choice:
        case Choice.HIDE | Choice.SHOW:
            await app.db.players.set_hidden(caller.user_id, choice is Choice.HIDE)
            for game in GAMES if choice is Choice.HIDE else ():
                await game.forget(app, caller.user_id, only_name=True)
            if caller.guild_id and caller.name and choice is Choice.SHOW:
                await app.db.players.rename(caller.guild_id, {caller.user_id: caller.name})
            undo = _choice_button(Choice.SHOW if choice is Choice.HIDE else Choice.HIDE)
            return Reply([say(f"privacy-{choice}"), row(undo)], private=True)
        case Choice.EXPORT:
            data = json.dumps(await _export(app, caller), indent=1, default=str, ensure_ascii=False)
            file = File("make10_export.json", data.encode(), say("privacy-export"))
            return Reply([say("privacy-export"), file], private=True)
        case Choice.DELETE:
            yes = decide.button(say("button-erase"), caller.user_id, True).with_tone(Tone.DANGER)
            no = decide.button(say("button-cancel"), caller.user_id, False)
            return Reply([say("privacy-confirm", player=Person(caller.user_id)), row(yes, no)], private=True)
    hidden = (await app.db.players.get(caller.user_id)).hidden
    blocks: list[Block] = [Heading(say("privacy-title")), say("privacy")]
    if app.privacy_url:
        blocks.append(Note(say("privacy-link", url=app.privacy_url)))
    if app.contact:
        blocks.append(Note(say("privacy-contact", contact=app.contact)))
    choices = Choice.SHOW if hidden else Choice.HIDE, Choice.EXPORT, Choice.DELETE
    return Reply([*blocks, row(*map(_choice_button, choices))], private=True)


async def _export(app: App, caller: Caller) -> dict[str, list[dict[str, Any]]]:
    """Puzzles and deals are stored as codes, which are put into words."""
    data = await app.db.players.export(caller.user_id) | {"matches": await app.db.matches.export(caller.user_id)}
    for record in (record for records in data.values() for record in records):
        record |= {key: str(Puzzle.from_code(code)) for key, code in record.items() if key.endswith("puzzle") and code}
        if record.get("plan"):
            record["deal"] = translate(wording.deal(Plan.from_code(record["plan"]).deal), caller.language)
    return data


@action("privacy.decide")
async def decide(app: App, caller: Caller, asker: int, erase: bool) -> Reply:
    if asker != caller.user_id:
        raise Refusal(say("not-yours"), example=False)
    if not erase:
        return Reply([say("privacy-kept")], replaces=True)
    for game in GAMES:
        await game.forget(app, caller.user_id, only_name=False)
    await app.db.players.erase(caller.user_id)
    kept = [Note(say("privacy-hint-kept"))] if await app.db.matches.export(caller.user_id) else []
    return Reply([say("privacy-erased"), *kept], replaces=True)
