"""The bot in a terminal. It behaves like a DM, and a button is pressed by typing its number."""

import asyncio
import io
import re
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from platformdirs import user_cache_path

from bot import routing
from bot.config import Settings
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.dispatch import respond
from bot.core.games import GAMES
from bot.core.guard import guard_reply
from bot.core.request import Request
from bot.storage.connection import Unavailable
from bot.storage.database import open_database
from bot.ui.messages import ChannelMention, Person, Role, Style, Text, say, translate
from bot.ui.reply import Block, Button, File, Form, Heading, Line, Note, Reply, Row, Spoiler, Tone
from bot.workers import Workers

# No Discord id is this small.
_YOU = _HERE = 1


class _Local(Style):
    def __init__(self, language: str) -> None:
        self._you = translate(say("terminal-you"), language)

    def mention(self, who: Person | ChannelMention | Role) -> str:
        return self._you if who.id == _YOU else super().mention(who)


class Terminal:
    can_send, can_remove = True, False

    def __init__(self, app: App, language: str, folder: Path) -> None:
        self._app = app
        self._language = language
        self._style = _Local(language)
        self._caller = Caller(_YOU, _HERE, language=language, in_dm=True, can_reply_privately=True)
        self._folder = folder
        self._buttons: Sequence[Button] = ()  # Those that can be pressed, in the order of their numbers.
        self._button_ids: tuple[str, ...] = ()  # Disabled ones too.
        self._form: Form | None = None
        self._said: list[str] = []

    async def say(self, message: str) -> str:
        """All that the bot answers to one message, which may be nothing."""
        with suppress(Unavailable):
            await self._app.save_time()
        said = await self.news()
        caller = replace(self._caller, text=message.strip(), button_ids=self._button_ids)
        if request := self._request(caller):
            said.append(self._show(await respond(self._app, caller, request)))
        return "\n\n".join(said + await self.news())

    async def news(self) -> list[str]:
        """What the games have to say unasked."""
        for game in GAMES:
            for venue in game.due(self._app, _HERE):
                await game.advance(self._app, venue, self)
        said, self._said = self._said, []
        return said

    async def send(self, reply: Reply, nonce: str) -> int:
        self._said.append(self._show(await guard_reply(self._app, self._caller, reply)))
        return _HERE

    async def edit(self, message_id: int, reply: Reply) -> bool:
        return False

    async def find(self, button_id: str, after: datetime) -> None:
        return None

    def _request(self, caller: Caller) -> Request | None:
        form, self._form = self._form, None
        if form and not caller.text.startswith(("!", "！")):
            return routing.for_button(form.id)
        if re.fullmatch(r"\d\d?", caller.text) and 1 <= int(caller.text) <= len(self._buttons):
            return routing.for_button(self._buttons[int(caller.text) - 1].id)
        # Replies name slash commands, since those work everywhere in Discord.
        return routing.for_message(self._app, replace(caller, text=caller.text.removeprefix("/")), addressed=True)

    def _show(self, reply: Reply) -> str:
        if reply.form:
            self._form = reply.form
            return self._words(say("terminal-form", title=reply.form.title))
        if reply.rows:
            buttons = [button for row in reply.rows for button in row.buttons]
            self._buttons = [button for button in buttons if button.enabled]
            self._button_ids = tuple(button.id for button in buttons)
        # Only a card has its buttons and files where they stand.
        blocks = reply.blocks if reply.card else [*reply.lines, *reply.files, *reply.rows]
        return "\n".join(self._block(block) for block in blocks if block != Row(()))

    def _block(self, block: Block) -> str:
        if isinstance(block, Row):
            return "  ".join(self._button(button) for button in block.buttons if button.enabled)
        if isinstance(block, File):
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / block.name).write_bytes(block.content)
            return self._words(say("terminal-saved", path=str(self._folder / block.name)))
        return self._line(block)

    def _button(self, button: Button) -> str:
        label = self._words(button.label)
        return f"[{self._buttons.index(button) + 1}] {f'<{label}>' if button.tone is Tone.CHOSEN else label}"

    def _line(self, line: Line) -> str:
        if isinstance(line, Spoiler):
            return " ".join(map(self._words, (line.before, line.hidden, line.after))).strip()
        return self._words(line.text if isinstance(line, Heading | Note) else line)

    def _words(self, text: Text) -> str:
        return translate(text, self._language, self._style)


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
                    print(
                        await terminal.say(message) or translate(say("not-understood", prefix="!"), language),
                        end="\n\n",
                    )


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
        if message.strip():
            yield message
