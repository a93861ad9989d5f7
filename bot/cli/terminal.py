"""The bot in a terminal. It behaves like a DM, and a button or a choice is picked by typing its number."""

import asyncio
import io
import re
import sys
from collections.abc import AsyncIterator, Sized
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from platformdirs import user_cache_path

from bot import routing
from bot.answers.guard import guard_reply
from bot.config import Settings
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import channel_games
from bot.core.request import Request
from bot.dispatch import respond
from bot.storage.backend.connection import Unavailable
from bot.storage.database import open_database
from bot.ui.messages import ChannelMention, Person, Role, Style, Text, say, translate
from bot.ui.reply import Block, Field, File, Form, Heading, Line, Menu, Note, Removal, Reply, Row, Spoiler, Tone
from bot.workers import Workers

# No Discord id is this small.
_YOU = _HERE = 1


class _Local(Style):
    def __init__(self, language: str) -> None:
        self._you = translate(say("terminal-you"), language)

    def mention(self, who: Person | ChannelMention | Role) -> str:
        return self._you if who.id == _YOU else super().mention(who)


class Terminal:
    can_remove = False

    def __init__(self, app: App, language: str, folder: Path) -> None:
        self._app = app
        self._language = language
        self._style = _Local(language)
        self._caller = Caller(_YOU, _HERE, language=language, in_dm=True, can_reply_privately=True)
        self._folder = folder
        self._numbered: list[tuple[str, str]] = []  # The id of each button or menu by its number, and any choice.
        self._button_ids: tuple[str, ...] = ()  # Disabled ones too.
        self._form: Form | None = None
        self._entered: dict[str, str] = {}
        self._said: list[str] = []

    async def say(self, message: str) -> str:
        """All that the bot answers to one message, which may be nothing."""
        with suppress(Unavailable):
            await self._app.save_time()
        said = await self.news()
        caller = replace(self._caller, text=message.strip(), button_ids=self._button_ids)
        if self._form and not caller.text.startswith(("!", "！")):
            said.append(await self._fill_in(self._form, caller))
        elif caller.text:
            self._form = None
            said.append(await self._answer(caller))
        return "\n\n".join(filter(None, said + await self.news()))

    async def news(self) -> list[str]:
        """What the games have to say unasked."""
        for game in channel_games():
            for venue in game.due(self._app, _HERE):
                await game.advance(self._app, venue, self)
        said, self._said = self._said, []
        return said

    async def send(self, reply: Reply, nonce: str) -> int:
        self._said.append(self._show(await guard_reply(self._app, self._caller, reply)))
        return _HERE

    async def edit(self, message_id: int, reply: Reply) -> bool:
        return False

    async def remove(self, channel_id: int, message_id: int) -> Removal:
        return Removal.REFUSED

    async def find(self, button_id: str, after: datetime) -> None:
        return None

    async def look_up_names(self, user_ids: list[int]) -> None:
        return None

    async def _answer(self, caller: Caller) -> str:
        request: Request | None
        if number := _number_among(caller.text, self._numbered):
            button_id, choice = self._numbered[number - 1]
            caller, request = replace(caller, text="", choice=choice), routing.for_button(button_id)
        else:  # Replies name slash commands, since those work everywhere in Discord.
            request = routing.for_message(
                self._app, replace(caller, text=caller.text.removeprefix("/")), addressed=True
            )
        return self._show(await respond(self._app, caller, request)) if request else ""

    async def _fill_in(self, form: Form, caller: Caller) -> str:
        """Takes one field of a form. An empty line keeps what the field holds."""
        field = form.fields[len(self._entered)]
        if isinstance(field, Field):
            self._entered[field.id] = caller.text or self._words(field.filled)
        elif number := _number_among(caller.text, field.choices):
            self._entered[field.id] = field.choices[number - 1].value
        elif not caller.text and (field.chosen or field.is_optional):
            self._entered[field.id] = field.chosen
        if len(self._entered) < len(form.fields):
            return self._prompt(form.fields[len(self._entered)])
        self._form = None
        typed = "\n".join(self._entered[field.id] for field in form.fields if isinstance(field, Field))
        caller = replace(caller, text=typed, fields=self._entered)
        return self._show(await respond(self._app, caller, routing.for_button(form.id)))

    def _prompt(self, field: Field | Menu) -> str:
        if isinstance(field, Menu):
            return self._menu(field, 1)
        key = "terminal-filled-field" if field.filled else "terminal-field"
        return self._words(say(key, label=field.label, filled=field.filled))

    def _show(self, reply: Reply) -> str:
        if form := reply.form:
            self._form, self._entered = form, {}
            return f"{self._words(form.title)}\n{self._prompt(form.fields[0])}"
        if reply.controls:
            self._numbered = []
            self._button_ids = tuple(button.id for row in reply.rows for button in row.buttons)
        # Only a card has its buttons and files where they stand.
        blocks = reply.blocks if reply.card else [*reply.lines, *reply.files, *reply.controls]
        return "\n".join(self._block(block) for block in blocks if block != Row(()))

    def _block(self, block: Block) -> str:
        first = len(self._numbered) + 1
        if isinstance(block, Row):
            buttons = [button for button in block.buttons if button.enabled]
            self._numbered += [(button.id, "") for button in buttons]
            return self._number([(button.label, button.tone is Tone.CHOSEN) for button in buttons], first)
        if isinstance(block, Menu):
            self._numbered += [(block.id, choice.value) for choice in block.choices]
            return self._menu(block, first)
        if isinstance(block, File):
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / block.name).write_bytes(block.content)
            return self._words(say("terminal-saved", path=str(self._folder / block.name)))
        return self._line(block)

    def _menu(self, menu: Menu, first: int) -> str:
        choices = self._number([(choice.label, choice.value == menu.chosen) for choice in menu.choices], first)
        return self._words(say("labelled", label=menu.label, value=choices))

    def _number(self, labels: list[tuple[Text, bool]], first: int) -> str:
        """Numbers some labels, and puts angle brackets around each that is chosen."""
        shown = (f"<{self._words(label)}>" if is_chosen else self._words(label) for label, is_chosen in labels)
        return "  ".join(f"[{number}] {label}" for number, label in enumerate(shown, first))

    def _line(self, line: Line) -> str:
        if isinstance(line, Spoiler):
            return " ".join(map(self._words, (line.before, line.hidden, line.after))).strip()
        return self._words(line.text if isinstance(line, Heading | Note) else line)

    def _words(self, text: Text) -> str:
        return translate(text, self._language, self._style)


def _number_among(typed: str, choices: Sized) -> int | None:
    return int(typed) if re.fullmatch(r"\d\d?", typed) and 1 <= int(typed) <= len(choices) else None


async def chat(settings: Settings, messages: list[str], language: str) -> None:
    for stream, encoding in (sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace", newline=None)
    folder = user_cache_path("make10", False)
    with closing(Workers(settings.search_workers)) as workers:
        workers.quick.warm_up()
        async with open_database(settings.database_url.get_secret_value()) as db:
            terminal = Terminal(App(db, workers), language, folder)
            if messages or not sys.stdin.isatty():
                for message in messages or sys.stdin:
                    if answer := await terminal.say(message):
                        print(answer, end="\n" if len(messages) == 1 else "\n\n", flush=True)
            else:
                workers.heavy.warm_up()
                print(translate(say("terminal-welcome"), language))
                async for message in _prompted(terminal, folder):
                    if answer := await terminal.say(message):
                        print(answer, end="\n\n")


async def _prompted(terminal: Terminal, folder: Path) -> AsyncIterator[str]:
    """Lines from a person, with editing and history. What a game has to say is announced meanwhile."""
    from prompt_toolkit import PromptSession
    from prompt_toolkit.history import FileHistory
    from prompt_toolkit.patch_stdout import patch_stdout

    await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)
    session: PromptSession[str] = PromptSession("> ", history=FileHistory(folder / "history"))

    async def read() -> str | None:
        try:
            return await session.prompt_async()
        except (EOFError, KeyboardInterrupt):
            return None

    while True:
        with patch_stdout():
            line = asyncio.create_task(read())
            while not (await asyncio.wait([line], timeout=1))[0]:
                for ending in await terminal.news():
                    print(ending, end="\n\n")
        if (message := line.result()) is None or message.strip().lower() in ("exit", "quit"):
            return
        yield message
