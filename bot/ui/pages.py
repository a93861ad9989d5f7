"""Splits long lists into pages."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil

from bot.ui.messages import Message, say
from bot.ui.reply import Block, Button, Note, Reply, row

PAGE_SIZE = 10


def build_page(
    blocks: Sequence[Block],
    page: int,
    item_count: int,
    page_button: Callable[[Message, int], Button],
    *,
    size: int = PAGE_SIZE,
    single_page_button: Button | None = None,
) -> Reply:
    """Adds the page number and Previous and Next to a page's blocks. `page_button` takes a label and a page."""
    pages = ceil(item_count / size)
    if pages < 2:
        return Reply([*blocks, row(single_page_button)])
    neighbours = {"button-previous": page - 1, "button-next": page + 1}
    buttons = [page_button(say(label), to) for label, to in neighbours.items() if 0 <= to < pages]
    return Reply([*blocks, Note(say("page", page=page + 1, pages=pages)), row(*buttons)])


def as_page_turn(page: Reply, *, is_owner: bool) -> Reply:
    """The list's owner turns its pages in place. Anyone else gets a private copy, which they then own."""
    return replace(page, replaces=True, private=not is_owner)
