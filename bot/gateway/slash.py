"""Registers each command as a slash command, and as a menu entry if it has one."""

from collections.abc import Awaitable, Callable
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import Interaction, app_commands

from bot.core.commands import Command, Option
from bot.ui.messages import ChannelMention, Message, Person, language_of, say, translate

Run = Callable[[Interaction, Command[Any], dict[str, Any], discord.Message | None], Awaitable[None]]

_MOST_CHOICES = 25
# Unlike a Thread, an AppCommandThread need not be one that the bot has joined.
_KINDS: dict[type, Any] = {ChannelMention: discord.TextChannel | app_commands.AppCommandThread, Person: discord.User}


class CatalogueTranslator(app_commands.Translator):
    async def translate(self, string: app_commands.locale_str, locale: discord.Locale, context: object) -> str | None:
        message, language = string.extras.get("text"), language_of(locale.value)
        return translate(message, language) if message and language != "en" else None


def _localise(message: Message, english: str = "") -> app_commands.locale_str:
    return app_commands.locale_str(english or translate(message, "en"), text=message)


def add_commands(tree: app_commands.CommandTree[Any], commands: list[Command[Any]], run: Run) -> None:
    for command in commands:
        tree.add_command(_build_slash_command(command, run))
        if command.menu:
            tree.add_command(_build_context_menu(command, command.menu, run))


def _build_slash_command(command: Command[Any], run: Run) -> app_commands.Command[Any, ..., None]:
    options = {option.name: option for option in command.arguments.options}

    async def callback(interaction: Interaction, **given: Any) -> None:
        filled = {name: _convert_option(options[name], value) for name, value in given.items() if value is not None}
        await run(interaction, command, filled, None)

    # discord.py learns a command's options from its callback's signature.
    first = Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD, annotation=Interaction)
    callback.__signature__ = Signature([first, *map(_build_parameter, options.values())])  # type: ignore[attr-defined]
    key = f"command-{command.name}"
    slash: app_commands.Command[Any, ..., None]
    slash = app_commands.Command(name=_localise(say(f"{key}.name")), description=_localise(say(key)), callback=callback)
    keys = {name: f"option-{option.key or name}" for name, option in options.items()}
    app_commands.describe(**{name: _localise(say(key)) for name, key in keys.items()})(slash)
    app_commands.rename(**{name: _localise(say(f"{key}.name"), name) for name, key in keys.items()})(slash)
    app_commands.choices(**{name: _build_choices(option) for name, option in options.items() if option.choices})(slash)
    suggesting = {name: _build_autocomplete(option.suggest) for name, option in options.items() if option.suggest}
    app_commands.autocomplete(**suggesting)(slash)
    if command.for_admins:
        slash.default_permissions = discord.Permissions(manage_guild=True)
        slash.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
        slash.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
    return slash


def _build_parameter(option: Option) -> Parameter:
    default, kind = Parameter.empty if option.required else None, _KINDS.get(option.kind, option.kind)
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=default, annotation=kind)


def _build_choices(option: Option) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=_localise(say(f"choice-{one}")), value=str(one)) for one in option.choices]


def _convert_option(option: Option, given: Any) -> object:
    return option.kind(given.id) if option.kind in _KINDS else given


def _build_autocomplete(suggest: Callable[[str, str], list[str]]) -> Any:
    async def autocomplete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        found = suggest(typed, language_of(interaction.locale.value))[:_MOST_CHOICES]
        return [app_commands.Choice(name=words, value=words) for words in found if len(words) <= 100]

    return autocomplete


def _build_context_menu(command: Command[Any], label: Message, run: Run) -> app_commands.ContextMenu:
    async def callback(interaction: Interaction, message: discord.Message) -> None:
        await run(interaction, command, {}, message)

    return app_commands.ContextMenu(name=_localise(label), callback=callback)
