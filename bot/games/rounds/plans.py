"""Reads what `puzzle` or `match` was asked for, and turns it into a plan."""

import re
from dataclasses import replace
from typing import NamedTuple

from bot.reading.commands import ArgumentText
from bot.reading.deals import DealRequest, read_deal_options, read_deal_words
from bot.storage.plans import Plan
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal
from solver import MAX_TEXT, InputError, Problem, Rules, split_deal

MOST_ROUNDS = 20
MIN_SECONDS, MAX_SECONDS = 15, 600

_ROUNDS = re.compile(r"([0-9]{1,4}) ?(?:rounds?(?![a-z])|問|回戦|回|ラウンド)")
_TIME = re.compile(r"([0-9]{1,4}) ?(?:(?:s|secs?|seconds?)(?![a-z])|秒|((?:m|mins?|minutes?)(?![a-z])|分(?!数)))")
_FILLER = re.compile(r"(?<![a-z])(?:each|per round)(?![a-z])|ずつ")


class RoundRequest(NamedTuple):
    """The arguments of `puzzle` or `match`. A field that is None takes the default."""

    wanted: DealRequest
    rounds: int | None = None
    seconds: int | None = None

    def plan(self, rules: Rules, *, is_match: bool) -> Plan:
        plan = Plan(self.wanted.under(rules))
        if is_match:
            plan = replace(plan, rounds=5, seconds=120 if plan.deal.hand_size > 4 else 60)
        elif self.rounds is not None:
            raise Refusal(say("round-has-one-round"), example=False)
        if self.rounds is not None and not 2 <= self.rounds <= MOST_ROUNDS:
            raise Refusal(say("match-bad-rounds", limit=MOST_ROUNDS))
        if self.seconds is not None and not MIN_SECONDS <= self.seconds <= MAX_SECONDS:
            raise Refusal(say("match-bad-time", shortest=MIN_SECONDS, longest=MAX_SECONDS))
        return replace(plan, rounds=self.rounds or plan.rounds, seconds=self.seconds or plan.seconds)


def read_words(words: ArgumentText, *, is_match: bool) -> RoundRequest:
    if len(text := words.text) > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    rounds, time = (_find_at_most_one(pattern, text) for pattern in (_ROUNDS, _TIME))
    for pattern in _ROUNDS, _TIME, _FILLER:
        text = pattern.sub(" ", text)
    wanted = read_deal_words(text, takes_a_hand=not is_match)
    bare_number = split_deal(text)[1] if is_match and not rounds else ""
    if bare_number.isdecimal() and 2 <= int(bare_number) <= MOST_ROUNDS:
        raise Refusal(say("match-rounds-or-target", number=int(bare_number)), example=False)
    seconds = int(time[1]) * (60 if time[2] else 1) if time else None
    return RoundRequest(wanted, int(rounds[1]) if rounds else None, seconds)


def read_options(rounds: int | None = None, seconds: int | None = None, **dealing: str) -> RoundRequest:
    return RoundRequest(read_deal_options(**dealing), rounds, seconds)


def _find_at_most_one(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    found = list(pattern.finditer(text))
    if len(found) > 1:
        raise Refusal(say("round-unknown-word", word=wording.quote(found[1][0])))
    return found[0] if found else None
