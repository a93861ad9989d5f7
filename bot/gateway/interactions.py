"""Answers a slash command, a menu choice, a button or a form, within Discord's three seconds."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.core.app import App
from bot.core.dispatch import respond
from bot.gateway import callers as places
from bot.gateway.sending import custom_id, deliver_or_explain, parts, persist, read_custom_id, without_files
from bot.routes import Request, for_action
from bot.ui.messages import language_of, say, translate
from bot.ui.reply import Form, Reply
from solver import MAX_TEXT

_DEFER_AFTER = 1.5
_FIELD = "answer"


def request_in(interaction: discord.Interaction) -> Request | None:
    """What a pressed button or a sent form asks for."""
    data: Any = interaction.data or {}
    if not (named := read_custom_id(data.get("custom_id", ""))):
        return None
    action, argument = named
    typed = [row["component"]["value"] for row in data.get("components", ())]
    return for_action(action, " ".join([argument, *typed]))


class Exchange:
    """One interaction. `private` is what to promise if the reply is too slow to wait for."""

    def __init__(
        self,
        app: App,
        interaction: discord.Interaction,
        *,
        private: bool = False,
        target: discord.Message | None = None,
    ) -> None:
        self._app = app
        self._caller = replace(places.interaction_caller(app, interaction, target), on_slow=self._defer)
        self._interaction = interaction
        self._private = private
        self._deferral: asyncio.Task[object] | None = None

    async def answer(self, request: Request) -> None:
        timer = asyncio.get_running_loop().call_later(_DEFER_AFTER, self._defer)
        reply = await respond(self._app, self._caller, request, must_answer=True)
        timer.cancel()
        reply = reply or Reply()
        if self._interaction.guild_id and not reply.private and not self._interaction.app_permissions.attach_files:
            reply = without_files(reply)
        await deliver_or_explain(partial(persist, self._deliver), reply, request.name)

    def _defer(self) -> None:
        # A button is acknowledged without a message, so its reply can still be private or not.
        self._deferral = self._deferral or asyncio.create_task(
            persist(lambda _: self._interaction.response.defer(ephemeral=self._private), Reply())
        )

    async def _deliver(self, reply: Reply) -> None:
        interaction, source = self._interaction, self._interaction.message
        if self._deferral:
            await self._deferral
        if reply.form and not self._deferral:
            await interaction.response.send_modal(self._modal(reply.form))
        elif reply.form:  # Discord takes a form only as the first response.
            await self._deliver(Reply([say("busy")], private=True))
        elif source and reply.replaces and (source.flags.ephemeral or not reply.private):
            edit = interaction.edit_original_response if self._deferral else interaction.response.edit_message
            message = self._parts(reply, private=source.flags.ephemeral)
            await edit(content=message["content"], view=message.get("view"))
        elif not self._deferral:
            await interaction.response.send_message(**self._parts(reply, reply.private), ephemeral=reply.private)
        else:
            if reply.private and not self._private and not source:
                # The first follow-up would fill the public placeholder, whatever it asked for.
                await interaction.edit_original_response(
                    content=translate(say("answered-privately"), self._language(private=False))
                )
            await interaction.followup.send(**self._parts(reply, reply.private), ephemeral=reply.private)

    def _parts(self, reply: Reply, private: bool) -> dict[str, Any]:
        return parts(reply, self._language(private=private), spoilers=not private)

    def _language(self, *, private: bool) -> str:
        if private:
            return language_of(self._interaction.locale.value)
        return places.current_language(self._app, self._caller)

    def _modal(self, form: Form) -> discord.ui.Modal:
        language = self._language(private=True)
        modal = discord.ui.Modal(title=translate(form.title, language), custom_id=custom_id(form.action, form.argument))
        modal.add_item(
            discord.ui.Label(
                text=translate(say("form-label"), language),
                description=translate(say("form-help"), language),
                component=discord.ui.TextInput(custom_id=_FIELD, max_length=MAX_TEXT),
            )
        )
        modal.stop()  # As with buttons, it is routed by its id, and so outlives a restart.
        return modal
