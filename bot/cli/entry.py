"""The `make10` command. Workers import this module again, so its heavy imports wait until needed."""

import argparse
import errno
import io
import locale
import os
import re
import sys
from typing import TYPE_CHECKING

from bot.errors import StartupError

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop


_BATCH_COMMANDS = "solve", "check", "deal"
_EXIT_STATUS = "exit status: 0 solved or right, 1 impossible or wrong, 2 cannot be read, 3 gave up, 4 cannot write"
_PIPE_CLOSED = errno.EPIPE, errno.EINVAL  # Whatever read the output has gone. Windows says EINVAL.
_MOST_PUZZLES = 100_000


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
    solve = commands.add_parser("solve", help="print a solution", epilog=_EXIT_STATUS)
    solve.add_argument(
        "words", nargs="+", metavar="PUZZLE", help="e.g. 24 with 3388, or a file of text, JSON lines or CSV, or -"
    )
    check = commands.add_parser("check", help="print the verdict on an answer", epilog=_EXIT_STATUS)
    check.add_argument("words", nargs="+", metavar="WORDS", help="e.g. '8/(3-8/3)' for 24 with 3388, or a file, or -")
    deal = commands.add_parser("deal", help="print a worksheet and its answer key", epilog=_EXIT_STATUS)
    deal.add_argument("words", nargs="*", metavar="WORDS", help="e.g. 24 easy whole, or countdown 2 large")
    deal.add_argument("-n", type=_worksheet_size, default=1, help=f"how many different puzzles, up to {_MOST_PUZZLES}")
    deal.add_argument("--seed", help="deal the same puzzles each time")
    for command in solve, check:
        command.add_argument("--target", help="the target for records that have none")
        command.add_argument("--rules", default="", help="the rules for records that have none, e.g. countdown")
    for command in solve, check, deal:
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
    # argparse would take an answer such as -2+3*4, or a range such as -5..5, for an option.
    words = [f" {word}" if re.match(r"-[^-a-z]|-sqrt", word) else word for word in sys.argv[1:]]
    if words[:1] and words[0] in _BATCH_COMMANDS:
        return commands.choices[words[0]].parse_intermixed_args(words[1:], argparse.Namespace(command=words[0]))
    return parser.parse_args()


def _worksheet_size(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= _MOST_PUZZLES:
        raise argparse.ArgumentTypeError(f"give a number from 1 to {_MOST_PUZZLES}")
    return int(text)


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
    try:
        if arguments.command in _BATCH_COMMANDS:
            sys.exit(_run_batch(arguments))
        _run_bot(arguments)
    except StartupError as error:
        sys.exit(f"make10: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        if error.errno not in _PIPE_CLOSED:
            raise
        _discard_output()


def _discard_output() -> None:
    """Python flushes the output as it exits, which would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run_batch(arguments: argparse.Namespace) -> int:
    from bot.cli.batch.commands import Status

    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _run_batch_command(arguments)
        sys.stdout.flush()  # A closed pipe or a full disk must show itself here, and not as Python exits.
    except OSError as error:
        _discard_output()
        if error.errno in _PIPE_CLOSED:
            return 0
        print(f"make10: cannot write the output: {error.strerror}", file=sys.stderr)
        return Status.NOT_WRITTEN
    return status


def _run_batch_command(arguments: argparse.Namespace) -> int:
    from bot.cli.batch import commands, puzzles
    from solver import read_rules

    if arguments.command == "deal":
        return commands.deal(" ".join(arguments.words).strip(), arguments.n, arguments.seed, as_json=arguments.json)
    try:
        target = None if arguments.target is None else puzzles.read_target(arguments.target)
        defaults = puzzles.Defaults(target, read_rules(arguments.rules))
    except ValueError as error:
        print(f"make10: {error}", file=sys.stderr)
        return commands.Status.UNREADABLE
    task = commands.CHECK if arguments.command == "check" else commands.SOLVE
    return commands.run(task, arguments.words, defaults, as_json=arguments.json)


def _run_bot(arguments: argparse.Namespace) -> None:
    import asyncio

    from bot.config import load_settings
    from bot.logs import start_logging
    from bot.storage.backend.address import passwords_in

    settings = load_settings()
    level = settings.log_level if arguments.command == "run" else "WARNING"
    start_logging(level, [settings.token, *passwords_in(settings.database_url.get_secret_value())])
    if arguments.command == "run":
        from bot.gateway.service import serve

        program = serve(settings)
    else:
        from bot.cli.terminal import chat

        program = chat(settings, arguments.messages, arguments.language)
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(program)
