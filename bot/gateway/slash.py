"""Slash commands. Each spells out the `!` command that it stands for."""

from collections.abc import Callable
from typing import Any, Protocol

import discord
from discord import Interaction, app_commands

from bot.reading.zones import suggest_zones
from bot.ui.messages import LANGUAGES, language_of, say, translate

_MOST_CHOICES = 25


class Run(Protocol):
    async def __call__(
        self, interaction: Interaction, command: str, *, private: bool = False, target: discord.Message | None = None
    ) -> None: ...


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        key, language = string.extras.get("key"), language_of(locale.value)
        return translate(say(key), language) if key and language != "en" else None


def _text(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(translate(say(key), "en"), key=key)


def _choices(prefix: str, *values: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=_text(f"{prefix}-{value}"), value=value) for value in values]


def _order(in_order: bool) -> str:
    return " in order" if in_order else ""


def add_commands(tree: app_commands.CommandTree[Any], run: Run) -> None:
    def command(name: str, /, **options: str) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
        """`options` names the catalogue entry that describes each option."""
        described = app_commands.describe(**{option: _text(f"option-{key}") for option, key in options.items()})
        return lambda callback: tree.command(name=name, description=_text(f"slash-{name}"))(described(callback))

    @command("make10", numbers="numbers", in_order="in-order")
    async def make10(interaction: Interaction, numbers: str, in_order: bool = False) -> None:
        await run(interaction, f"make10 {numbers}{_order(in_order)}")

    @command("make", target="target", numbers="numbers", in_order="in-order")
    async def make(interaction: Interaction, target: str, numbers: str, in_order: bool = False) -> None:
        await run(interaction, f"make {target} with {numbers}{_order(in_order)}")

    def puzzle_command(name: str) -> None:
        @command(name, puzzle="puzzle", in_order="in-order")
        async def callback(interaction: Interaction, puzzle: str, in_order: bool = False) -> None:
            await run(interaction, f"{name} {puzzle}{_order(in_order)}")

    def bare_command(name: str, *, private: bool) -> None:
        @command(name)
        async def callback(interaction: Interaction) -> None:
            await run(interaction, name, private=private)

    for name in "count", "ways", "hint", "steps":
        puzzle_command(name)
    bare_command("stats", private=False)
    bare_command("privacy", private=True)
    bare_command("help", private=True)

    @command("equivalent", expression="expression")
    async def equivalent(interaction: Interaction, expression: str) -> None:
        await run(interaction, f"equivalent {expression}")

    @command("check", answer="expression", puzzle="puzzle")
    async def check(interaction: Interaction, answer: str, puzzle: str = "") -> None:
        # Anyone can click a public reply to see the options, so a slow one must not promise to be public.
        await run(interaction, f"check {answer} for {puzzle}" if puzzle else f"check {answer}", private=True)

    @tree.context_menu(name=_text("menu-check"))
    async def check_message(interaction: Interaction, message: discord.Message) -> None:
        await run(interaction, "check", target=message)

    @command("survey", target="one-target", numbers="span")
    async def survey(interaction: Interaction, target: str = "", numbers: str = "") -> None:
        await run(interaction, f"survey {target} with {numbers}")

    @command("daily", answer="daily-answer")
    async def daily(interaction: Interaction, answer: str = "") -> None:
        await run(interaction, f"daily {answer}", private=bool(answer))

    @command("puzzle", difficulty="difficulty", target="one-target")
    @app_commands.choices(difficulty=_choices("choice", "easy", "medium", "hard"))
    async def puzzle(interaction: Interaction, difficulty: str = "", target: str = "") -> None:
        await run(interaction, f"puzzle {difficulty} {target}")

    @command("top", period="period")
    @app_commands.choices(period=_choices("button-top", "week", "all"))
    async def top(interaction: Interaction, period: str = "") -> None:
        await run(interaction, f"top {period}")

    @command("setup", channel="channel", time="time", timezone="timezone", language="language", off="off")
    @app_commands.choices(language=_choices("language", *LANGUAGES))
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def setup(
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        time: str = "",
        timezone: str = "",
        language: str = "",
        off: bool = False,
    ) -> None:
        wishes = f"{channel.mention if channel else ''} {time} {timezone} {language}"
        await run(interaction, f"setup {'off' if off else wishes}")

    @setup.autocomplete("timezone")
    async def timezones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return [app_commands.Choice(name=zone, value=zone) for zone in suggest_zones(typed, _MOST_CHOICES)]
