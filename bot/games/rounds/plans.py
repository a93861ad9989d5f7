"""Reads what `puzzle` or `match` was asked for, and turns it into a plan."""

import re
from dataclasses import replace
from typing import NamedTuple

from bot.reading.commands import ArgumentText
from bot.reading.puzzles import read_one_target
from bot.storage.rounds import Plan
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal
from solver import MAX_TEXT, InputError, Problem, Rules, read_rules, split_rules

STARS = {"easy": (1, 2), "medium": (3,), "hard": (4, 5)}
MOST_ROUNDS = 20
MIN_SECONDS, MAX_SECONDS = 15, 600

_LEVEL = re.compile(
    r"(?<![a-z])(?:(?P<easy>easy|かんたん|簡単|やさしい)|(?P<medium>medium|normal|ふつう|普通)|(?P<hard>hard|むずかしい|難しい))(?![a-z])"
)
_ROUNDS = re.compile(r"([0-9]{1,4}) ?(?:rounds?(?![a-z])|問|回戦|回|ラウンド)")
_TIME = re.compile(r"([0-9]{1,4}) ?(?:(?:s|secs?|seconds?)(?![a-z])|秒|((?:m|mins?|minutes?)(?![a-z])|分))")
_TARGET = re.compile(
    r"(?:(?P<named>target|make|for|目標|作る数)[ :は]*)?(?P<number>[-−]?[0-9][0-9,]*)(?P<made>を?作る)?"
)
_FILLER = re.compile(r"(?<![a-z])(?:each|per round|please)(?![a-z])|ずつ|、|,(?![0-9])")


class RoundRequest(NamedTuple):
    """The arguments of `puzzle` or `match`. A field that is None takes the server's setting or the default."""

    target: int | None = None
    level: str = ""
    rules: Rules | None = None
    rounds: int | None = None
    seconds: int | None = None
    challenge: str = ""  # The caller's own puzzle is kept as text, and read once the rules are known.

    def plan(self, rules: Rules, *, is_match: bool) -> Plan:
        plan = Plan(self.target, self.level, rules if self.rules is None else self.rules)
        if is_match:
            has_six_numbers = "countdown" in plan.rules or "hectoc" in plan.rules.words
            plan = replace(plan, rounds=5, seconds=120 if has_six_numbers else 60)
        if self.rounds is not None and not (is_match and 2 <= self.rounds <= MOST_ROUNDS):
            raise Refusal(say("match-bad-rounds", limit=MOST_ROUNDS))
        if self.seconds is not None and not MIN_SECONDS <= self.seconds <= MAX_SECONDS:
            raise Refusal(say("match-bad-time", shortest=MIN_SECONDS, longest=MAX_SECONDS))
        return replace(plan, rounds=self.rounds or plan.rounds, seconds=self.seconds or plan.seconds)


def read_words(words: ArgumentText, *, is_match: bool) -> RoundRequest:
    if len(words.text) > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    rules, text = split_rules(words.text)
    level, rounds, time = (_find_at_most_one(pattern, text) for pattern in (_LEVEL, _ROUNDS, _TIME))
    for pattern in _LEVEL, _ROUNDS, _TIME, _FILLER:
        text = pattern.sub(" ", text)
    asked = RoundRequest(
        None,
        (level and level.lastgroup) or "",
        rules,
        int(rounds[1]) if rounds else None,
        int(time[1]) * (60 if time[2] else 1) if time else None,
    )
    if not (text := text.strip()):
        return asked
    target = _TARGET.fullmatch(text)
    is_named = bool(target and (target["named"] or target["made"]))
    # Four digits together are a hand, as they are everywhere else.
    if target and (is_named or is_match or not re.fullmatch("[0-9]{4,}", text)):
        number = read_one_target(target["number"])
        if is_match and not is_named and not rounds and 2 <= number <= MOST_ROUNDS:
            raise Refusal(say("match-rounds-or-target", number=number), example=False)
        return asked._replace(target=number)
    if is_match or len(re.findall(r"[0-9]|(?<![a-z])[ajqk](?![a-z])", text)) < 3:
        raise Refusal(say("round-unknown-word", word=wording.quote(text)))
    return asked._replace(challenge=text)


def read_options(
    difficulty: str = "",
    target: str = "",
    rules: str = "",
    numbers: str = "",
    rounds: int | None = None,
    seconds: int | None = None,
) -> RoundRequest:
    number, named = read_one_target(target) if target else None, read_rules(rules) if rules else None
    return RoundRequest(number, difficulty, named, rounds, seconds, numbers)


def _find_at_most_one(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    found = list(pattern.finditer(text))
    if len(found) > 1:
        raise Refusal(say("round-unknown-word", word=wording.quote(found[1][0])))
    return found[0] if found else None
