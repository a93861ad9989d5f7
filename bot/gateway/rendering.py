"""Draws a Reply as a Discord message."""

import io
import re
import secrets
from collections.abc import Sequence
from itertools import groupby
from typing import Any, TypeVar

import discord
from discord import ui

from bot.core.actions import LONGEST_ID
from bot.ui.messages import ChannelMention, Moment, Person, Role, Style, Value, say, translate
from bot.ui.reply import Button, Card, File, Form, Heading, Line, Note, Reply, Row, Tone, group_spoilers
from solver import MAX_TEXT

V = TypeVar("V", ui.View, ui.LayoutView, ui.Modal)

_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.CHOSEN: discord.ButtonStyle.primary,
    Tone.DANGER: discord.ButtonStyle.danger,
}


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
        if rows := reply.rows:
            message["view"] = _render_buttons(rows, language)
    if files := reply.files:
        message["files"] = [
            discord.File(io.BytesIO(file.content), file.name, description=translate(file.description, language))
            for file in files
        ]
    if reply.pings:
        message["allowed_mentions"] = discord.AllowedMentions(
            everyone=False, users=False, roles=[discord.Object(reply.pings.id)], replied_user=False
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


def _render_buttons(rows: Sequence[Row], language: str) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for button in row.buttons:
            view.add_item(_render_button(button, language, number))
    return _stop_tracking(view)


def _render_card(reply: Reply, card: Card, language: str, spoilers: bool) -> ui.LayoutView:
    container: ui.Container[ui.LayoutView] = ui.Container(accent_colour=card.value)
    for is_text, run in groupby(reply.blocks, lambda block: not isinstance(block, File | Row)):
        if is_text:
            container.add_item(ui.TextDisplay(render_text(Reply(list(run)).lines, language, spoilers=spoilers)))
            continue
        for block in run:
            if isinstance(block, File):
                container.add_item(_render_picture(block, language))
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


def render_modal(form: Form, language: str) -> ui.Modal:
    """Builds a modal with random digits before its id, because a phone reuses the first contents it saw for an id."""
    unique = secrets.token_hex(4)[: LONGEST_ID - len(form.id)]
    drawn = ui.Modal(title=translate(form.title, language)[:45], custom_id=unique + form.id)
    drawn.add_item(
        ui.Label(
            text=translate(say("form-label"), language),
            description=translate(say("form-help"), language),
            component=ui.TextInput(custom_id="answer", max_length=MAX_TEXT, default=form.filled or None),
        )
    )
    return _stop_tracking(drawn)


def _stop_tracking(view: V) -> V:
    """Stops the view so that discord.py does not keep it. The bot routes buttons and forms by their ids instead."""
    view.stop()
    return view


def button_ids(components: Sequence[object]) -> tuple[str, ...]:
    """Returns the ids of all the buttons in a received message's components, however deeply they are nested."""
    return tuple(
        found
        for part in components
        for found in (
            [part.custom_id] if isinstance(part, discord.Button) else button_ids(getattr(part, "children", ()))
        )
        if found
    )
