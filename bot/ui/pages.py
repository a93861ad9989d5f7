"""Long lists, a page at a time."""

from collections.abc import Sequence
from math import ceil

from bot.ui.messages import say
from bot.ui.reply import Button, Line, Reply

PAGE = 10


def paged(lines: Sequence[Line], page: int, items: int, action: str, argument: str, size: int = PAGE) -> Reply:
    """One page's lines, with buttons that send `action` the page to turn to and `argument`."""
    pages = ceil(items / size)
    turns = [("previous", page - 1), ("next", page + 1)]
    buttons = [Button(say(f"button-{label}"), action, f"{to} {argument}") for label, to in turns if 0 <= to < pages]
    footer = [say("page", page=page + 1, pages=pages)] if pages > 1 else []
    return Reply([*lines, *footer], buttons, replaces=True)


def split_page(argument: str) -> tuple[int, str]:
    page, rest = argument.split(" ", 1)
    return int(page), rest
