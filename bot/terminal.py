"""The bot in a terminal. It behaves like a DM, and a button is pressed by typing its number."""

import asyncio
import io
import re
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from platformdirs import user_cache_path

from bot.config import Settings
from bot.core.app import App, Caller
from bot.core.dispatch import respond
from bot.games.rounds import play as rounds
from bot.routes import Request, for_action, for_message
from bot.storage.connection import Unavailable
from bot.storage.database import open_database
from bot.ui.messages import say, translate
from bot.ui.reply import Button, Form, Reply
from bot.workers import Workers

# No Discord id is this small.
_YOU = _HERE = 1
_MARKDOWN = re.compile(r"\*\*|^-# |^#+ ", re.M)


class Terminal:
    def __init__(self, app: App, language: str, folder: Path) -> None:
        self._app = app
        self._language = language
        self._caller = Caller(_YOU, _HERE, language=language, in_dm=True, can_whisper=True)
        self._folder = folder
        self._buttons: Sequence[Button] = ()
        self._form: Form | None = None

    async def say(self, message: str) -> str:
        """All that the bot answers to one message, which may be nothing."""
        with suppress(Unavailable):
            await self._app.keep_time()
        replies = await self.ended_rounds()
        if (request := self._request(message)) and (reply := await respond(self._app, self._caller, request)):
            replies.append(self._show(reply))
        return "\n\n".join(replies)

    async def ended_rounds(self) -> list[str]:
        ending = await rounds.close_expired(self._app, _HERE)
        return [self._show(ending)] if ending else []

    def _request(self, message: str) -> Request | None:
        form, self._form = self._form, None
        typed = message.strip()
        if form and not typed.startswith(("!", "！")):
            return for_action(form.action, f"{form.argument} {typed}")
        if re.fullmatch(r"\d", typed) and 1 <= int(typed) <= len(self._buttons):
            button = self._buttons[int(typed) - 1]
            return for_action(button.action, button.argument)
        return for_message(self._app, _HERE, message, addressed=True)

    def _show(self, reply: Reply) -> str:
        if reply.form:
            self._form = reply.form
            return translate(say("terminal-form", title=reply.form.title), self._language)
        lines = [self._plain(reply.text(self._language, spoilers=False))]
        for file in reply.files:
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / file.name).write_bytes(file.content)
            lines.append(translate(say("terminal-saved", path=str(self._folder / file.name)), self._language))
        if reply.buttons:
            self._buttons = reply.buttons
            labels = (f"[{n}] {translate(b.label, self._language)}" for n, b in enumerate(reply.buttons, 1))
            lines.append("  ".join(labels))
        return "\n".join(lines)

    def _plain(self, text: str) -> str:
        def local_time(stamp: re.Match[str]) -> str:
            return f"{datetime.fromtimestamp(int(stamp[1]), UTC).astimezone():%Y-%m-%d %H:%M}"

        text = text.replace(f"<@{_YOU}>", translate(say("terminal-you"), self._language))
        return _MARKDOWN.sub("", re.sub(r"<t:(\d+):\w>", local_time, text))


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
                    print(await terminal.say(message) or translate(say("not-understood"), language), end="\n\n")


async def _prompted(terminal: Terminal, folder: Path) -> AsyncIterator[str]:
    """Lines from a person, with editing and history. A round that runs out is announced meanwhile."""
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
                for ending in await terminal.ended_rounds():
                    print(ending, end="\n\n")
        if (message := line.result()) is None or message.strip().lower() in ("exit", "quit"):
            return
        if message.strip():
            yield message
