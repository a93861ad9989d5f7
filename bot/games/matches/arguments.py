"""Reads what `puzzle` or `match` was asked for, and turns it into a plan."""

from dataclasses import replace
from typing import NamedTuple

from bot.games.matches import own_lists
from bot.games.matches.teams import MOST_TEAMS
from bot.model.plan import Plan
from bot.reading.deal_requests import DealRequest, take_deal_request, take_seconds
from bot.reading.text import Words
from bot.ui.messages import say
from bot.ui.reply import Refusal
from solver import Deal, Rules

MOST_ROUNDS = 20
MIN_SECONDS, MAX_SECONDS = 15, 600
_TEAMS = "(?:with |at )?(?:(?P<count>[0-9]) )?teams(?: match)?(?: used)?"


class MatchRequest(NamedTuple):
    wanted: DealRequest
    is_guess: bool = False
    teams: int = 0
    own_list: str = ""

    def plan(self, rules: Rules, *, is_match: bool) -> Plan:
        plan, rounds, seconds = Plan(self.wanted.under(rules)), self.wanted.rounds, self.wanted.seconds
        if is_match:
            plan = replace(plan, rounds=5, seconds=usual_seconds(plan.deal), teams=self.teams)
        if rounds is not None and is_match and not 2 <= rounds <= MOST_ROUNDS:
            raise Refusal(say("match-bad-rounds", limit=MOST_ROUNDS))
        if seconds is not None and not MIN_SECONDS <= seconds <= MAX_SECONDS:
            raise Refusal(say("match-bad-time", shortest=MIN_SECONDS, longest=MAX_SECONDS))
        return replace(plan, rounds=rounds or plan.rounds, seconds=seconds or plan.seconds)


def usual_seconds(deal: Deal) -> int:
    return 120 if deal.hand_size > 4 else 60


def take_match_request(words: Words, *, is_match: bool) -> MatchRequest:
    teams = _take_teams(words) if is_match else 0
    words.take("match")
    listing = words.copy()
    seconds = take_seconds(listing)
    if own_lists.is_a_list(listing.rest()):
        words.mark(range(len(words.tokens)))
        return MatchRequest(DealRequest(Deal(), seconds=seconds), teams=teams, own_list=listing.rest())
    wanted = take_deal_request(words)
    number, deal = wanted.deal.target, replace(wanted.deal, target=None)
    if is_match and wanted.is_target_bare and isinstance(number, int) and number != 24:
        if wanted.rounds is None and 2 <= number <= MOST_ROUNDS:
            wanted, words.is_guess = wanted._replace(deal=deal, rounds=number), True
        elif wanted.seconds is None and MIN_SECONDS <= number <= MAX_SECONDS:
            wanted, words.is_guess = wanted._replace(deal=deal, seconds=number) if number % 15 == 0 else wanted, True
    # In `1,5 min`, the number that was taken for the target may belong to the time.
    words.is_guess |= wanted.is_target_bare and number not in (10, 24) and bool(wanted.seconds or wanted.rounds)
    # `!puzzle 3 rounds` may mean a match.
    words.is_guess |= not is_match and (wanted.rounds or 0) > 1
    return MatchRequest(wanted, words.is_guess or bool(words.skipped), teams)


def _take_teams(words: Words) -> int:
    if words.take("no teams|teams banned") or not (found := words.take_first(_TEAMS)):
        return 0
    if not 2 <= (count := int(found["count"] or 2)) <= MOST_TEAMS:
        raise Refusal(say("match-bad-teams", limit=MOST_TEAMS))
    return count
