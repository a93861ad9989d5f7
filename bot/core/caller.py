"""A Caller describes who sent a request, from where, and what the bot can do there."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.ui.messages import Person

NEEDED_TO_POST = ("view_channel", "send_messages")
WANTED_TO_POST = ("manage_messages", "attach_files", "read_message_history")


class Quote(NamedTuple):
    """A message that was replied to or right-clicked."""

    author_id: int | None  # This is None for a forwarded message, whose author is unknown.
    text: str
    button_ids: tuple[str, ...] | None = None  # This is set only for the bot's own messages.
    parent: "Quote | None" = None


class Channel(NamedTuple):
    id: int
    missing: tuple[str, ...]  # The daily post uses these permissions, and the bot lacks them in this channel.
    parent_id: int | None = None  # This is set only for a thread.


async def _return_none(*_: object) -> None:
    return None


@dataclass(frozen=True, slots=True)
class Caller:
    user_id: int
    channel_id: int
    guild_id: int | None = None  # This is set only in a server that the bot is a member of.
    language: str = "en"  # Public replies use this language.
    text: str = ""  # The text is all that was typed: a message, a form's text fields, or a slash command's options.
    prefix: str | None = "!"  # The prefix is None where only slash commands and mentions work.
    name: str | None = None
    parent_id: int | None = None  # This is set only in a thread.
    in_dm: bool = False
    can_reply_privately: bool = False  # This is True for an interaction or a DM.
    can_converse: bool = True  # The bot can see this channel and send to it.
    can_remove: bool = False  # The bot may delete other people's messages in this channel.
    manages_server: bool = False
    moderates: bool = False
    is_reply: bool = False  # A forwarded message counts as a reply.
    event_id: int | None = None  # Discord's id for the message or interaction.
    own_message_id: int | None = None  # The id of the message that the caller typed.
    message_id: int | None = None  # The id of the message whose button was pressed.
    button_ids: tuple[str, ...] = ()  # The ids of all the buttons on that message.
    choice: str = ""  # The value that was chosen from a menu on that message.
    fields: Mapping[str, str] = field(default_factory=dict)  # The value of each field of a submitted form.
    quote: Callable[[], Awaitable[Quote | None]] = _return_none
    find_channel: Callable[[str], Channel | None] = lambda _: None
    # `can_ping` returns None if the role does not exist.
    can_ping: Callable[[int, int | None], bool | None] = lambda role, channel: None
    # `look_up_names` returns the names of the users who are still in the server, or None if Discord does not answer.
    look_up_names: Callable[[list[int]], Awaitable[dict[int, str] | None]] = _return_none
    on_slow: Callable[[], None] = lambda: None  # This is called before a search that may take seconds.

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.name)
