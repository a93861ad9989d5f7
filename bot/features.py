"""Every module that declares a command, an action or a game. Importing one registers what it declares."""
# ruff: noqa: F401

from bot.answers import checking
from bot.commands import bend, check, help, hint, lists, make, privacy, rules, setup, stats, survey, targets, top
from bot.games.daily import archive, hints, play, reminding
from bot.games.daily import command as daily_command
from bot.games.keypad import forms, taps
from bot.games.matches import command as match_command
from bot.games.matches import controls, game, lobby
from bot.games.training import command as training_command
from bot.games.training import play as training_play
