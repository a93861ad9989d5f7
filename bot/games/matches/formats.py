"""The four kinds of match, as a table of how each behaves. No other module asks which kind a match is."""

from datetime import timedelta
from typing import NamedTuple

from bot.games.matches.scoring import Countdown, Scoring
from bot.model.match import Match
from bot.model.plan import Plan


class Format(NamedTuple):
    verdict: str  # The message for whoever solves a round.
    finish: str  # The message that lists them in its result.
    notes: tuple[str, ...]  # The messages that explain the game on its first card.
    bonus: tuple[int, ...] = ()  # The extra points for each of the first places.
    has_lobby: bool = False
    has_podium: bool = False  # Without one, the round's result ends the match.
    waits_for_everyone: bool = False  # Otherwise the first solution ends the round.
    is_solo: bool = False  # One player plays against the clock, for a personal best.
    pause: timedelta = timedelta()  # The time between rounds.
    grace: timedelta = timedelta()  # The time after the bell for a keypad or form that is already open.


RACE = Format("round-answer-wins", "round-won", ("round-hint-cost",))
PRACTICE = Format("round-answer-alone", "round-solved-alone", (), is_solo=True)
TRIAL = PRACTICE._replace(notes=("match-trial",), bonus=(3,), has_podium=True)
CONTEST = Format(
    "round-answer-scores",
    "match-finish",
    ("round-hint-cost",),
    bonus=(3, 2, 1),
    has_lobby=True,
    has_podium=True,
    waits_for_everyone=True,
    pause=timedelta(seconds=4),
    grace=timedelta(seconds=10),
)


def format_for(plan: Plan, guild_id: int | None) -> Format:
    if plan.rounds > 1:
        return CONTEST if guild_id else TRIAL
    return RACE if guild_id else PRACTICE


def format_of(match: Match) -> Format:
    return format_for(match.plan, match.guild_id)


def scoring_of(match: Match) -> Scoring:
    """The scoring goes by the round's own rules, since a host's list may mix games."""
    rules = match.round.task.puzzle.rules if match.round else match.plan.deal.rules
    return Countdown() if "countdown" in rules else Scoring(format_of(match).bonus)
