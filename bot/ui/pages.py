"""Long lists, a page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil

from bot.ui.messages import Message, say
from bot.ui.reply import Block, Button, Note, Reply, row

PAGE = 10


def paged(
    blocks: Sequence[Block],
    page: int,
    items: int,
    turn: Callable[[Message, int], Button],
    *,
    size: int = PAGE,
    otherwise: Button | None = None,
) -> Reply:
    """One page. `turn` makes the button to another, and a list of one page gets `otherwise`."""
    pages = ceil(items / size)
    if pages < 2:
        return Reply([*blocks, row(otherwise)])
    turns = [
        turn(say(f"button-{way}"), to) for way, to in [("previous", page - 1), ("next", page + 1)] if 0 <= to < pages
    ]
    return Reply([*blocks, Note(say("page", page=page + 1, pages=pages)), row(*turns)])


def turned(page: Reply, *, is_owner: bool) -> Reply:
    """Turning someone else's list gives you a private copy, which is then your own."""
    return replace(page, replaces=True, private=not is_owner)
