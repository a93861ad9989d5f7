"""Reads how many rounds a match has and how long each lasts, from text in lower case and half width."""

import re

from bot.reading.referee.words import NUMBERS, any_of
from bot.reading.times import kanji_to_digits
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal

_ROUNDS_UNIT = r" ?(?:rounds?(?![a-z])|問|回戦|回|ラウンド)"
_MINUTES_UNIT = r" ?(?:(?:m|mins?|minutes?)(?![a-z])|分(?!数)間?)"
_SECONDS_UNIT = r" ?(?:(?:s|secs?|seconds?)(?![a-z])|秒間?)"
_BEFORE_A_UNIT = f"(?={_ROUNDS_UNIT}|{_MINUTES_UNIT}|{_SECONDS_UNIT})"
_KANJI_NUMBER = re.compile(f"[一二三四五六七八九十]+{_BEFORE_A_UNIT}")
_ENGLISH_NUMBER = re.compile(rf"(?<![a-z]){any_of(filter(str.isascii, NUMBERS))}(?= ){_BEFORE_A_UNIT}")

# The end of a longer number, such as the 30 of "1:30s", must not be read by itself.
_NUMBER_START = r"(?<![0-9])(?<![0-9][.:])"
_ROUNDS = re.compile(rf"{_NUMBER_START}([0-9]+){_ROUNDS_UNIT}")
_MINUTES = (
    rf"(?<![0-9],)(?P<minutes>[0-9]+(?:\.[0-9]+)?){_MINUTES_UNIT}"  # The comma of "1,5 min" may be a decimal point.
    rf"(?:(?P<half>半)|(?: and)? ?(?P<extra_seconds>[0-5]?[0-9]){_SECONDS_UNIT})?"
)
_FOR_EACH_ROUND = r"\bof |各 ?|1(?:問|ラウンド) ?"
_TIME = re.compile(rf"{_NUMBER_START}(?:{_FOR_EACH_ROUND})?(?:{_MINUTES}|(?P<seconds>[0-9]+){_SECONDS_UNIT})")
_FILLER = re.compile(r"(?<![a-z])(?:each|per round)(?![a-z])|ずつ")


def split_lengths(text: str) -> tuple[int | None, int | None, str]:
    """Returns the number of rounds, the seconds for each, and the rest of the text."""
    text = _KANJI_NUMBER.sub(lambda found: f" {kanji_to_digits(found[0])}", text)
    text = _ENGLISH_NUMBER.sub(lambda found: f" {NUMBERS[found[0]]}", text)
    time, text = _split_at_most_one(_TIME, text)  # This goes first, since the 1問 of "1問30秒" is no count.
    rounds, text = _split_at_most_one(_ROUNDS, text)
    return int(rounds[1]) if rounds else None, _in_seconds(time) if time else None, _FILLER.sub(" ", text)


def _in_seconds(time: re.Match[str]) -> int:
    if time["seconds"]:
        return int(time["seconds"])
    extra = 30 if time["half"] else int(time["extra_seconds"] or 0)
    return round(60 * float(time["minutes"])) + extra


def _split_at_most_one(pattern: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    found = list(pattern.finditer(text))
    if len(found) > 1:
        raise Refusal(say("round-unknown-word", word=wording.quote(found[1][0])))
    return found[0] if found else None, pattern.sub(" ", text)
