"""Answers a slash command, a menu choice, a button or a form, within Discord's three seconds."""

import asyncio
import logging
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot import routing
from bot.core.actions import ID_PREFIX
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.commands import Command
from bot.core.request import Request
from bot.dispatch import respond
from bot.gateway import callers, rendering
from bot.gateway.sending import deliver_or_explain, try_with_retry, without_files
from bot.ui.messages import language_of, say, translate
from bot.ui.reply import Card, Reply

log = logging.getLogger(__name__)

_DEFER_AFTER = 1.5

_edit_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # Each message has a lock while in use.


async def answer_press(app: App, interaction: discord.Interaction) -> None:
    """Answers a pressed button, a choice from a menu or a submitted form."""
    data: Any = interaction.data or {}
    _, prefix, rest = data.get("custom_id", "").partition(ID_PREFIX)  # A form's id has random digits in front.
    if prefix:
        parts = [label["component"] for label in data.get("components", ())]
        typed = "\n".join(part["value"] for part in parts if part.get("value"))
        fields = {part["custom_id"]: part.get("value") or _chosen(part) for part in parts}
        caller = replace(callers.interaction_caller(app, interaction, typed), choice=_chosen(data), fields=fields)
        await _Exchange(app, interaction, caller).answer(routing.for_button(prefix + rest))


def _chosen(menu: Any) -> str:
    return str(next(iter(menu.get("values") or ()), ""))


async def answer_command(
    app: App,
    interaction: discord.Interaction,
    command: Command[Any],
    options: dict[str, Any],
    target: discord.Message | None,
) -> None:
    typed = "\n".join(value for value in options.values() if isinstance(value, str))
    caller = callers.interaction_caller(app, interaction, typed, target)
    # Anyone can click a public reply to see its options, so a deferred verdict must be private.
    exchange = _Exchange(app, interaction, caller, private=command.private or (command.gives_verdicts and bool(typed)))
    await exchange.answer(routing.for_options(command, options))


async def answer_error(interaction: discord.Interaction, error: discord.app_commands.AppCommandError) -> None:
    """Answers a slash command that failed before it reached the bot, as when an option cannot be resolved."""
    log.error("A slash command failed", exc_info=error)
    if not interaction.response.is_done():
        apology = translate(say("unexpected-error"), language_of(interaction.locale.value))
        await interaction.response.send_message(apology, ephemeral=True)


class _Exchange:
    """Answers one interaction. If the reply has to be deferred, `private` says whether to defer it privately."""

    def __init__(self, app: App, interaction: discord.Interaction, caller: Caller, *, private: bool = False) -> None:
        self._app = app
        self._caller = replace(caller, on_slow=self._defer)
        self._interaction = interaction
        self._private = private
        self._deferral: asyncio.Task[object] | None = None
        source = interaction.message
        # A keypad that was asked for by a DM is an ordinary message, but only its player can see it.
        self._is_source_private = bool(source and (source.flags.ephemeral or rendering.is_a_keypad(source)))

    async def answer(self, request: Request) -> None:
        timer = asyncio.get_running_loop().call_later(_DEFER_AFTER, self._defer)
        reply = await respond(self._app, self._caller, request, must_answer=True)
        if self._interaction.guild_id and not reply.private and not self._interaction.app_permissions.attach_files:
            reply = without_files(reply)
        async with self._delivery_lock(reply):
            timer.cancel()
            await deliver_or_explain(partial(try_with_retry, self._deliver), reply, request.name)

    def _delivery_lock(self, reply: Reply) -> AbstractAsyncContextManager[None]:
        """Returns a lock for edits of a private card, so that a slow edit cannot overwrite a later one."""
        source = self._interaction.message
        if source and reply.replaces and self._is_source_private:
            return _edit_locks.setdefault(source.id, asyncio.Lock())
        return nullcontext()

    def _defer(self) -> None:
        # A button is acknowledged without a message, so its reply can still be private or not.
        self._deferral = self._deferral or asyncio.create_task(
            try_with_retry(lambda _: self._interaction.response.defer(ephemeral=self._private), Reply())
        )

    async def _deliver(self, reply: Reply) -> int | None:
        interaction, source = self._interaction, self._interaction.message
        if self._deferral:
            await self._deferral
        if reply.form and not self._deferral:
            await interaction.response.send_modal(
                rendering.render_modal(reply.form, self._language(reply, private=True))
            )
        elif reply.form:  # Discord takes a form only as the first response.
            await self._deliver(Reply([say("busy")], private=True))
        elif source and reply.replaces and (self._is_source_private or not reply.private):
            # A card can never be edited back into plain text.
            reply = replace(reply, card=reply.card or (Card.RESULT if source.flags.components_v2 else None))
            edit = interaction.edit_original_response if self._deferral else interaction.response.edit_message
            await edit(**rendering.to_edit_arguments(self._render(reply, private=self._is_source_private)))
        else:
            return await self._send(reply)
        return None

    async def _send(self, reply: Reply) -> int | None:
        interaction, private = self._interaction, reply.private
        if not self._deferral:
            response = await interaction.response.send_message(**self._render(reply, private), ephemeral=private)
            message_id = response.message_id
        elif not interaction.message and (self._private or not private):
            private = self._private
            arguments = rendering.to_edit_arguments(self._render(reply, private))
            message_id = (await interaction.edit_original_response(**arguments)).id
        else:
            # The first follow-up would fill the public placeholder, even if it is marked as private.
            if not interaction.message:
                notice = translate(say("answered-privately"), self._language(reply, private=False))
                await interaction.edit_original_response(content=notice)
            if reply.card:  # Discord refuses a follow-up that has both a card and files.
                reply = without_files(reply)
            message = self._render(reply, private)
            message_id = (await interaction.followup.send(**message, ephemeral=private, wait=True)).id
        return None if private else message_id

    def _render(self, reply: Reply, private: bool) -> dict[str, Any]:
        return rendering.render_message(reply, self._language(reply, private=private), spoilers=not private)

    def _language(self, reply: Reply, *, private: bool) -> str:
        if reply.language:
            return reply.language
        if private:
            return language_of(self._interaction.locale.value)
        return callers.current_language(self._app, self._caller)
