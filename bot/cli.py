"""The `make10` command. Workers import this module again, so its heavy imports wait until needed."""

import argparse
import locale
import os
import re
import sys
from typing import TYPE_CHECKING

from bot.errors import StartupError

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop


def system_language() -> str:
    # Windows sets none of the variables, and calls its locale Japanese_Japan.
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), None) or locale.setlocale(locale.LC_CTYPE)
    return "ja" if re.match(r"ja(panese)?(?![a-z])", name.lower()) else "en"


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make10", description="The Make 10 puzzle bot.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("run", help="connect to Discord")
    chat = commands.add_parser("chat", help="play in this terminal; needs no token")
    chat.add_argument("messages", nargs="*", metavar="MESSAGE", help="send these and stop, e.g. '!make10 3478'")
    chat.add_argument("--language", choices=["en", "ja"], default=system_language())
    return parser.parse_args()


def _new_loop() -> "AbstractEventLoop":
    if sys.platform != "win32":
        import uvloop

        return uvloop.new_event_loop()
    import asyncio

    loop = asyncio.SelectorEventLoop()  # psycopg cannot use Windows's default loop.

    def wake() -> None:  # On Windows, Ctrl-C does not interrupt select(), so the loop must wake to notice it.
        loop.call_later(0.25, wake)

    wake()
    return loop


def main() -> None:
    arguments = _parse_arguments()

    import asyncio

    from bot.config import load_settings
    from bot.logs import start_logging
    from bot.storage.address import passwords_in

    try:
        settings = load_settings()
        level = settings.log_level if arguments.command == "run" else "WARNING"
        start_logging(level, [settings.token, *passwords_in(settings.database_url.get_secret_value())])
        if arguments.command == "run":
            from bot.gateway.service import serve

            program = serve(settings)
        else:
            from bot.terminal import chat

            program = chat(settings, arguments.messages, arguments.language)
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(program)
    except StartupError as error:
        sys.exit(f"make10: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Whatever read our output has gone, so there is nowhere to flush the rest to.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
