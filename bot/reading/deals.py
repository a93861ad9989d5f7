"""Reads what a player wants dealt, or the hand that they give in its place."""

import re
from dataclasses import replace
from typing import NamedTuple

from bot.reading.puzzles import read_one_target
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal
from solver import Deal, Puzzle, Rules, fold_words, read_deal, read_puzzle, read_rules, split_deal, split_rules

_TARGET = re.compile(r"(?:(?:target|make|for|目標|作る数)[ :は]*)?[-−]?[0-9][0-9,]*(?:を?作る)?")
_HAND = re.compile(r"[0-9]{4,}|[0-9]{2}-[0-9]{2}")  # Four digits together are a hand, as they are everywhere else.
_NUMBER_OR_CARD = re.compile(r"[0-9]|(?<![a-z])[ajqk](?![a-z])")


class DealRequest(NamedTuple):
    deal: Deal
    names_rules: bool = False
    hand: str = ""  # The caller's own puzzle is kept as text, and read once the rules are known.

    def under(self, usual: Rules) -> Deal:
        """The deal, under the usual rules unless it names its own."""
        return self.deal if self.names_rules else replace(self.deal, rules=self.deal.rules | usual)

    def puzzle(self, usual: Rules) -> Puzzle:
        deal = self.under(usual)
        if isinstance(deal.target, range) or deal != Deal(deal.target, deal.rules):
            raise Refusal(say("deal-and-hand"))
        return read_puzzle(self.hand, deal.target, rules=deal.rules)


def read_deal_words(text: str, *, takes_a_hand: bool) -> DealRequest:
    rules, without_rules = split_rules(text)
    if takes_a_hand and _HAND.fullmatch(without_rules.strip()):
        return DealRequest(Deal(rules=rules or Rules()), rules is not None, without_rules.strip())
    deal, rest = split_deal(text)
    if not rest or (_TARGET.fullmatch(rest) and not (takes_a_hand and _HAND.fullmatch(rest))):
        return DealRequest(read_deal(text), rules is not None)
    if not takes_a_hand or len(_NUMBER_OR_CARD.findall(rest)) < 3:
        raise Refusal(say("round-unknown-word", word=wording.quote(rest)))
    return DealRequest(deal, rules is not None, rest)


def read_deal_options(
    difficulty: str = "", target: str = "", rules: str = "", deal: str = "", numbers: str = ""
) -> DealRequest:
    read_rules(rules)  # This names any word that is not a rule.
    words = [rules, deal, difficulty]
    if fold_words(target).strip() in ("random", "ランダム"):
        words.append("random target")
    elif target:
        words.append(f"target {read_one_target(target)}")
    return read_deal_words(fold_words(", ".join(filter(None, words))), takes_a_hand=False)._replace(hand=numbers)
