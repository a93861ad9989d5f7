"""Reads what `puzzle` or `match` was asked for, and turns it into a plan."""

from dataclasses import replace
from typing import NamedTuple

from bot.reading.commands import ArgumentText
from bot.reading.deals import DealRequest, read_deal_options, read_deal_words
from bot.reading.lengths import split_lengths
from bot.storage.plans import Plan
from bot.ui.messages import say
from bot.ui.reply import Refusal
from solver import MAX_TEXT, InputError, Problem, Rules, split_deal

MOST_ROUNDS = 20
MIN_SECONDS, MAX_SECONDS = 15, 600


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
    if len(words.text) > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    rounds, seconds, text = split_lengths(words.text)
    wanted = read_deal_words(text, takes_a_hand=not is_match)
    bare_number = split_deal(text)[1] if is_match and rounds is None else ""
    if bare_number.isdecimal() and 2 <= int(bare_number) <= MOST_ROUNDS:
        raise Refusal(say("match-rounds-or-target", number=int(bare_number)), example=False)
    return RoundRequest(wanted, rounds, seconds)


def read_options(rounds: int | None = None, seconds: int | None = None, **dealing: str) -> RoundRequest:
    return RoundRequest(read_deal_options(**dealing), rounds, seconds)
