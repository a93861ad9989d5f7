"""Finds every command, action and game that is declared in bot.commands, bot.games or bot.core.checking."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from bot.core.actions import ID_PREFIX, Action
from bot.core.commands import Command
from bot.core.games import Game
from bot.reading.commands import Vocabulary
from bot.ui.messages import LANGUAGES, say, translate

_PACKAGES = "bot.commands", "bot.games"


@dataclass(frozen=True, slots=True)
class Catalogue:
    commands: dict[str, Command[Any]]
    actions: dict[str, Action[...]]
    games: list[Game]
    vocabulary: Vocabulary

    def pressed(self, button_id: str) -> tuple[Action[...], list[Any]] | None:
        """An id's action and arguments. None for one that this release did not write."""
        name, _, code = button_id.removeprefix(ID_PREFIX).partition(":")
        try:
            return self.actions[name], self.actions[name].arguments(code)
        except (KeyError, ValueError):
            return None


@cache
def discover() -> Catalogue:
    modules = [
        module.name for package in _PACKAGES for module in walk_packages(import_module(package).__path__, f"{package}.")
    ]
    declared = [thing for name in [*modules, "bot.core.checking"] for thing in vars(import_module(name)).values()]
    commands = {thing.name: thing for thing in declared if isinstance(thing, Command)}
    actions = {thing.name: thing for thing in declared if isinstance(thing, Action)}
    games = list(dict.fromkeys(thing for thing in declared if isinstance(thing, Game)))
    words = {
        word: name
        for name in commands
        for language in LANGUAGES
        for word in translate(say(f"command-{name}.words"), language).split()
    }
    return Catalogue(commands, actions, games, Vocabulary(words))
