"""The `make10` command. Workers import this module again, so its heavy imports wait until needed."""

import argparse
import os
import sys

from bot.errors import StartupError


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make10", description="The Make 10 puzzle bot.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("run", help="connect to Discord")
    chat = commands.add_parser("chat", help="play in this terminal; needs no token")
    chat.add_argument("messages", nargs="*", metavar="MESSAGE", help="send these and stop, e.g. '!make10 3478'")
    locale = os.environ.get("LC_ALL") or os.environ.get("LANG", "")
    chat.add_argument("--language", choices=["en", "ja"], default="ja" if locale.startswith("ja") else "en")
    return parser.parse_args()


def main() -> None:
    arguments = _arguments()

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

            if sys.platform == "win32":
                from asyncio import run
            else:
                from uvloop import run
            run(serve(settings))
        else:
            from bot.terminal import chat

            asyncio.run(chat(settings, arguments.messages, arguments.language))
    except StartupError as error:
        sys.exit(f"make10: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Whatever read our output has gone, so there is nowhere to flush the rest to.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
