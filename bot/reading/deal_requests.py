"""Reads what a player wants dealt, or the hand that they give in its place, and how long a match is to be."""

import re
from dataclasses import replace
from typing import NamedTuple

from bot.reading.puzzles import join_options
from bot.reading.text import Words
from bot.ui.messages import say
from bot.ui.reply import Refusal
from solver import LINK, Deal, Hand, InputError, Problem, Puzzle, Rules, take_deal

_TIME = (
    r"(?:(?:of|each|is) ){0,3}(?:(?P<minutes>[0-9]*\.?[0-9]+|a) (?:- )?minutes"
    r"(?: (?P<half>half)| (?:and )?(?P<more>[0-5]?[0-9](?= seconds)|15|30|45)(?: seconds|(?! rounds)))?"
    r"|(?P<seconds>[0-9]+) (?:- )?seconds|(?P<clock>[0-9]{1,2}) : (?P<past>[0-5][0-9])(?: minutes| seconds)?)"
    r"(?: each| rounds)?(?: used| for)?"
)
_ROUNDS = (
    f"(?:all |of )?(?P<count>[0-9]+) (?:[-{LINK}] ){{0,6}}rounds(?: match)?(?: used| for| of)?|best_of (?P<best>[0-9]+)"
)
_PLATE = "(?<!with )(?<!target )([0-9]{2}) - ([0-9]{2})"


class DealRequest(NamedTuple):
    """A field that is None takes the default."""

    deal: Deal
    names_rules: bool = False
    hand: Hand | None = None
    rounds: int | None = None
    seconds: int | None = None
    is_target_bare: bool = False  # No word says that the deal's target is one, so it may be something else.

    def under(self, usual: Rules) -> Deal:
        """The deal, under the usual rules unless it names its own."""
        return self.deal if self.names_rules else replace(self.deal, rules=self.deal.rules | usual)

    def puzzle(self, usual: Rules) -> Puzzle | None:
        """The player's own puzzle, if they gave a hand."""
        if not self.hand:
            return None
        deal = self.under(usual)
        if isinstance(deal.target, range) or deal != Deal(deal.target, deal.rules):
            raise Refusal(say("deal-and-hand"))
        return Puzzle(self.hand, deal.target, deal.rules)


def take_deal_request(words: Words) -> DealRequest:
    words.take("start|puzzle", LINK)
    # `34-78` is a number plate, as everywhere else, so it is hidden from the deal's ranges. `10-20` is a range.
    plates = [found.places for found in words.find(_PLATE) if not _is_a_range(found.match)]
    for places in plates:
        words.mark(places)
    deal, names_rules = take_deal(words)
    for place in (place for places in plates for place in places):
        words.mark([place], words.tokens[place].text)
    seconds, rounds = take_seconds(words), words.take_first(_ROUNDS, LINK)
    words.take("(?<![0-9] )rounds", LINK)
    terms = words.take_terms(shortest=4)
    if terms.targets and isinstance(deal.target, range) and not deal.has_own_pool:
        raise InputError(Problem.TWO_TARGETS)
    if terms.targets:
        deal = replace(deal, target=terms.targets[0] if len(terms.targets) == 1 else terms.targets)
    return DealRequest(
        deal,
        names_rules,
        terms.hand,
        int(rounds["count"] or rounds["best"]) if rounds else None,
        seconds,
        is_target_bare=bool(terms.targets and not terms.is_target_marked and not terms.hand),
    )


def _is_a_range(plate: re.Match[str]) -> bool:
    return "10" <= plate[1] < plate[2] and plate[1].endswith("0")


def take_seconds(words: Words) -> int | None:
    if not (time := words.take_first(_TIME, LINK)):
        return None
    if time["clock"]:
        return 60 * int(time["clock"]) + int(time["past"])
    if time["seconds"]:
        return int(time["seconds"])
    minutes = 1 if time["minutes"] == "a" else min(float(time["minutes"]), 10**6)
    return round(60 * minutes) + (30 if time["half"] else int(time["more"] or 0))


def join_deal_options(
    difficulty: str = "", target: str = "", rules: str = "", deal: str = "", numbers: str = "", **lengths: int
) -> Words:
    """`lengths` are the options `rounds`, `seconds` and `teams`."""
    parts = [f"{count} {unit}" for unit, count in lengths.items()]
    parts += [deal, difficulty, numbers and f"with {numbers}" if target else numbers]
    if target and Words(target).codes in (["random"], ["random", "target"]):
        parts, target = [*parts, "random target"], ""
    return join_options(" | ".join(filter(None, parts)), rules, target=target)
