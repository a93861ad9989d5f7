"""Who is asking, from where, and what can be seen from there."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple

from bot.ui.messages import Person

NEEDED_TO_POST = ("view_channel", "send_messages")
WANTED_TO_POST = ("attach_files", "read_message_history")


class Quote(NamedTuple):
    """A message that was replied to or right-clicked."""

    author_id: int | None  # None for a forward, whose writer is unknown.
    text: str
    button_ids: tuple[str, ...] | None = None  # Set only for the bot's own, whose text is never read.
    parent: "Quote | None" = None


class Channel(NamedTuple):
    id: int
    missing: tuple[str, ...]  # Permissions that the daily post uses and the bot lacks there.
    parent_id: int | None = None  # Set for a thread.


async def _nothing(*_: object) -> None:
    return None


@dataclass(frozen=True, slots=True)
class Caller:
    user_id: int
    channel_id: int
    guild_id: int | None = None  # Set only in a server that the bot is a member of.
    language: str = "en"  # Of a reply that is not private.
    text: str = ""  # All that they typed: a message, a form's field, or a slash command's options.
    prefix: str | None = "!"  # None where only slash commands and mentions work.
    name: str | None = None
    parent_id: int | None = None  # Set in a thread.
    in_dm: bool = False
    can_reply_privately: bool = False  # Whether a private reply will really be private.
    can_converse: bool = True  # Whether the bot can see this channel and send to it.
    manages_server: bool = False
    moderates: bool = False
    is_reply: bool = False  # Or a forward.
    event_id: int | None = None  # Discord's id for the message or interaction.
    message_id: int | None = None  # Of the message whose button was pressed.
    button_ids: tuple[str, ...] = ()  # Of all that message's buttons.
    quote: Callable[[], Awaitable[Quote | None]] = _nothing
    find_channel: Callable[[str], Channel | None] = lambda _: None
    can_ping: Callable[[int, int | None], bool | None] = lambda role, channel: None  # None if there is no such role.
    # The names of those of these people who are in the server now, if Discord can say.
    look_up: Callable[[list[int]], Awaitable[dict[int, str] | None]] = _nothing
    on_slow: Callable[[], None] = lambda: None  # Called before a search that may take seconds.

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.name)
