"""Draws a Reply as a Discord message."""

import io
import re
import secrets
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, TypeVar

import discord
from discord import ui

from bot.core.actions import LONGEST_ID
from bot.ui.messages import ChannelMention, Moment, Person, Role, Style, Value, translate
from bot.ui.reply import (
    Button,
    Card,
    Control,
    Field,
    File,
    Form,
    Heading,
    Line,
    Menu,
    Note,
    Reply,
    Row,
    Source,
    Tone,
    group_spoilers,
)
from solver import MAX_TEXT

V = TypeVar("V", ui.View, ui.LayoutView, ui.Modal)

_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.CHOSEN: discord.ButtonStyle.primary,
    Tone.DANGER: discord.ButtonStyle.danger,
}
_TEXT_CHANNELS = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.public_thread,
    discord.ChannelType.news_thread,
]


class _Markdown(Style):
    def strong(self, words: str) -> str:
        return f"**{words}**"

    def moment(self, moment: Moment) -> str:
        """Discord shows this in each reader's own time zone."""
        return discord.utils.format_dt(moment.when, "R" if moment.countdown else "f")

    def mention(self, who: Person | ChannelMention | Role) -> str:
        if isinstance(who, Person) and who.name:
            # Escaping every mark also defeats links, mentions and emoji. The isolate contains right-to-left names.
            escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", "".join(filter(str.isprintable, who.name)))
            return escaped if escaped.isascii() else f"\u2068{escaped}\u2069"
        if isinstance(who, Person):
            return f"<@{who.id}>"
        if isinstance(who, ChannelMention):
            return f"<#{who.id}>"
        return f"<@&{who.id}>"


_MARKDOWN = _Markdown()


def render_message(reply: Reply, language: str, *, spoilers: bool = True) -> dict[str, Any]:
    """Returns the keyword arguments that all of discord.py's send methods accept."""
    message: dict[str, Any] = {}
    if reply.card:
        message["view"] = _render_card(reply, reply.card, language, spoilers)
    else:
        message["content"] = render_text(reply.lines, language, spoilers=spoilers)
        if controls := reply.controls:
            message["view"] = _render_controls(controls, language)
    if files := reply.files:
        message["files"] = [
            discord.File(io.BytesIO(file.content), file.name, description=translate(file.description, language))
            for file in files
        ]
    if reply.pings:
        users = [discord.Object(who.id) for who in reply.pings if isinstance(who, Person)]
        roles = [discord.Object(who.id) for who in reply.pings if isinstance(who, Role)]
        message["allowed_mentions"] = discord.AllowedMentions(
            everyone=False, users=users or False, roles=roles or False, replied_user=False
        )
    return message


def to_edit_arguments(message: dict[str, Any]) -> dict[str, Any]:
    """Converts the arguments of a send into those of an edit that replaces the whole message.

    Discord parses the mentions again, but notifies nobody.
    """
    return {
        "content": message.get("content"),
        "view": message.get("view"),
        "attachments": message.get("files", []),
        "allowed_mentions": message.get("allowed_mentions", discord.AllowedMentions.none()),
    }


def render_text(lines: Sequence[Line], language: str, *, spoilers: bool = True) -> str:
    def words(value: Value) -> str:
        return translate(value, language, _MARKDOWN)

    bars = "||" if spoilers else ""
    drawn = []
    for line in group_spoilers(lines):
        if isinstance(line, list):
            hidden = "\n".join([words(spoiler.hidden) for spoiler in line])
            drawn.append(f"{words(line[0].before)} {bars}{hidden}{bars} {words(line[0].after)}".strip())
        elif isinstance(line, Heading | Note):
            drawn.append(f"{'###' if isinstance(line, Heading) else '-#'} {words(line.text)}")
        else:
            drawn.append(words(line))
    return "\n".join(drawn)


def _render_controls(controls: Sequence[Control], language: str) -> ui.View:
    view = ui.View(timeout=None)
    for number, control in enumerate(controls):
        if isinstance(control, Menu):
            view.add_item(_render_menu(control, language, number))
            continue
        for button in control.buttons:
            view.add_item(_render_button(button, language, number))
    return _stop_tracking(view)


def _render_card(reply: Reply, card: Card, language: str, spoilers: bool) -> ui.LayoutView:
    container: ui.Container[ui.LayoutView] = ui.Container(accent_colour=card.value)
    for is_text, run in groupby(reply.blocks, lambda block: not isinstance(block, File | Control)):
        if is_text:
            container.add_item(ui.TextDisplay(render_text(Reply(list(run)).lines, language, spoilers=spoilers)))
            continue
        for block in run:
            if isinstance(block, File):
                container.add_item(_render_picture(block, language))
            elif isinstance(block, Menu):
                container.add_item(ui.ActionRow(_render_menu(block, language)))
            elif isinstance(block, Row) and block.buttons:
                container.add_item(ui.ActionRow(*(_render_button(button, language) for button in block.buttons)))
    return _stop_tracking(ui.LayoutView(timeout=None).add_item(container))


def _render_picture(file: File, language: str) -> ui.MediaGallery[Any]:
    description = translate(file.description, language)
    return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{file.name}", description=description))


def _render_button(button: Button, language: str, row: int | None = None) -> ui.Button[Any]:
    return ui.Button(
        style=_STYLES[button.tone],
        label=translate(button.label, language),
        custom_id=button.id,
        disabled=not button.enabled,
        row=row,
    )


def _render_menu(menu: Menu, language: str, row: int | None = None) -> ui.Item[Any]:
    shared: dict[str, Any] = {"custom_id": menu.id, "placeholder": translate(menu.label, language), "row": row}
    shared |= {"min_values": 0 if menu.is_optional else 1, "required": not menu.is_optional}
    if menu.source is Source.LIST:
        options = [
            discord.SelectOption(label=translate(label, language), value=value, default=value == menu.chosen)
            for label, value in menu.choices
        ]
        return ui.Select(options=options, **shared)
    chosen = [discord.Object(menu.chosen)] if menu.chosen else []
    if menu.source is Source.ROLES:
        return ui.RoleSelect(default_values=chosen, **shared)
    return ui.ChannelSelect(channel_types=_TEXT_CHANNELS, default_values=chosen, **shared)


def render_modal(form: Form, language: str) -> ui.Modal:
    """Builds a modal with random digits before its id, because a phone reuses the first contents it saw for an id."""
    unique = secrets.token_hex(4)[: LONGEST_ID - len(form.id)]
    drawn = ui.Modal(title=translate(form.title, language)[:45], custom_id=unique + form.id)
    for field in form.fields:
        label = translate(field.label, language)
        if isinstance(field, Menu):
            drawn.add_item(ui.Label(text=label, component=_render_menu(field, language)))
        else:
            about = translate(field.about, language) or None
            drawn.add_item(ui.Label(text=label, description=about, component=_render_field(field, language)))
    return _stop_tracking(drawn)


def _render_field(field: Field, language: str) -> ui.TextInput[Any]:
    return ui.TextInput(
        custom_id=field.id,
        style=discord.TextStyle.paragraph if field.lines > 1 else discord.TextStyle.short,
        max_length=MAX_TEXT * field.lines,
        default=translate(field.filled, language)[: MAX_TEXT * field.lines] or None,
        required=not field.is_optional,
    )


def _stop_tracking(view: V) -> V:
    """Stops the view so that discord.py does not keep it. The bot routes buttons and forms by their ids instead."""
    view.stop()
    return view


def button_ids(components: Sequence[object]) -> tuple[str, ...]:
    """Returns the ids of all the buttons in a received message's components."""
    return tuple(part.custom_id for part in _walk(components) if isinstance(part, discord.Button) and part.custom_id)


def is_a_keypad(message: discord.Message) -> bool:
    colours = (part.accent_colour for part in message.components if isinstance(part, discord.Container))
    return discord.Colour(Card.KEYPAD.value) in colours


def text_of(message: discord.Message) -> str:
    """Returns the text of a received message, which a card holds in its components."""
    texts = (part.content for part in _walk(message.components) if isinstance(part, discord.TextDisplay))
    return message.content or "\n".join(texts)


def _walk(components: Sequence[object]) -> Iterator[object]:
    for part in components:
        yield part
        yield from _walk(getattr(part, "children", ()))
