"""Draws a Reply as a Discord message."""

import io
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

import discord

from bot.ui.messages import Moment, Person, Place, Role, Style, Value, say, translate
from bot.ui.reply import Button, Card, File, Form, Heading, Line, Note, Reply, Row, Tone, uncovered_together
from solver import MAX_TEXT

_Component = dict[str, Any]
_Type = discord.ComponentType
_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.CHOSEN: discord.ButtonStyle.success,
    Tone.DANGER: discord.ButtonStyle.danger,
}


class _Markdown(Style):
    def strong(self, words: str) -> str:
        return f"**{words}**"

    def moment(self, moment: Moment) -> str:
        """Discord shows this in each reader's own time zone."""
        return discord.utils.format_dt(moment.when, "R" if moment.countdown else "f")

    def named(self, who: Person | Place | Role) -> str:
        if isinstance(who, Person) and who.name:
            # Escaping every mark also defeats links, mentions and emoji. The isolate contains right-to-left names.
            escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", "".join(filter(str.isprintable, who.name)))
            return escaped if escaped.isascii() else f"\u2068{escaped}\u2069"
        return f"<{'@' if isinstance(who, Person) else '#' if isinstance(who, Place) else '@&'}{who.id}>"


_MARKDOWN = _Markdown()


def parts(reply: Reply, language: str, *, spoilers: bool = True) -> dict[str, Any]:
    """The arguments that every way of sending shares."""
    message: dict[str, Any] = {}
    if reply.card:
        message["view"] = _card(reply, reply.card, language, spoilers)
    else:
        message["content"] = text(reply.lines, language, spoilers=spoilers)
        if rows := reply.rows:
            message["view"] = _buttons(rows, language)
    if files := reply.files:
        message["files"] = [
            discord.File(io.BytesIO(file.content), file.name, description=translate(file.description, language))
            for file in files
        ]
    if reply.pings:
        only_that_role = discord.AllowedMentions(roles=[discord.Object(reply.pings.id)])
        message["allowed_mentions"] = discord.AllowedMentions.none().merge(only_that_role)
    return message


def as_edit(message: dict[str, Any]) -> dict[str, Any]:
    """The same, for replacing all that a message holds."""
    return {"content": message.get("content"), "view": message.get("view"), "attachments": message.get("files", [])}


def text(lines: Sequence[Line], language: str, *, spoilers: bool = True) -> str:
    def words(value: Value) -> str:
        return translate(value, language, _MARKDOWN)

    drawn, bars = [], "||" * spoilers
    for line in uncovered_together(lines):
        if isinstance(line, list):
            hidden = "\n".join([words(spoiler.hidden) for spoiler in line])
            drawn.append(f"{words(line[0].before)} {bars}{hidden}{bars} {words(line[0].after)}".strip())
        elif isinstance(line, Heading | Note):
            drawn.append(f"{'###' if isinstance(line, Heading) else '-#'} {words(line.text)}")
        else:
            drawn.append(words(line))
    return "\n".join(drawn)


class _Drawn(discord.ui.View):
    """Components as Discord takes them. Presses are routed by their id, so discord.py need not build or track items."""

    def __init__(self, components: list[_Component]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    def to_components(self) -> list[_Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return any(part["type"] == _Type.container.value for part in self._components)


@lru_cache(maxsize=1024)
def _buttons(rows: tuple[Row, ...], language: str) -> _Drawn:
    return _Drawn([_component(row, language) for row in rows])


def _card(reply: Reply, card: Card, language: str, spoilers: bool) -> _Drawn:
    items: list[_Component] = []
    for is_text, run in groupby(reply.blocks, lambda block: not isinstance(block, File | Row)):
        if is_text:
            content = text(Reply(list(run)).lines, language, spoilers=spoilers)
            items.append({"type": _Type.text_display.value, "content": content})
        else:
            items += (
                _component(block, language) for block in run if isinstance(block, File | Row) and block != Row(())
            )
    return _Drawn([{"type": _Type.container.value, "accent_color": card.value, "components": items}])


def _component(block: File | Row, language: str) -> _Component:
    if isinstance(block, Row):
        return {"type": _Type.action_row.value, "components": [_button(button, language) for button in block.buttons]}
    picture = {"media": {"url": f"attachment://{block.name}"}, "description": translate(block.description, language)}
    return {"type": _Type.media_gallery.value, "items": [picture]}


def _button(button: Button, language: str) -> _Component:
    return {
        "type": _Type.button.value,
        "style": _STYLES[button.tone].value,
        "label": translate(button.label, language),
        "custom_id": button.id,
        "disabled": not button.enabled,
    }


def modal(form: Form, language: str) -> discord.ui.Modal:
    drawn = discord.ui.Modal(title=translate(form.title, language)[:45], custom_id=form.id)
    drawn.add_item(
        discord.ui.Label(
            text=translate(say("form-label"), language),
            description=translate(say("form-help"), language),
            component=discord.ui.TextInput(custom_id="answer", max_length=MAX_TEXT, default=form.filled or None),
        )
    )
    drawn.stop()  # As with buttons, it is routed by its id, and so outlives a restart.
    return drawn


def button_ids(components: Sequence[object]) -> tuple[str, ...]:
    """Those of a message that Discord has sent back, however they are nested."""
    return tuple(
        found
        for part in components
        for found in (
            [part.custom_id] if isinstance(part, discord.Button) else button_ids(getattr(part, "children", ()))
        )
        if found
    )
