"""Reads times of day, as people type them in English and Japanese."""

import re
from datetime import time

from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal
from solver import MAX_TEXT, fold_words

# Each word covers the twelve hours from this hour. "Night" starts at 17, so 11 at night is 23:00 and 2 is 02:00.
_PARTS_OF_DAY = {
    **dict.fromkeys(["am", "morning", "午前", "朝", "早朝"], 0),
    **dict.fromkeys(["pm", "afternoon", "evening", "午後", "夕方"], 12),
    **dict.fromkeys(["noon", "昼"], 10),
    **dict.fromkeys(["night", "midnight", "夜", "晩"], 17),
    **dict.fromkeys(["深夜", "夜中"], 20),
}
_PART = "|".join(sorted(_PARTS_OF_DAY, key=len, reverse=True))
_TIME = re.compile(
    rf"(?:(?<![a-z])(?P<before>{_PART})(?:\s?の|\sat)?\s?|(?<![-+:/0-9a-z]))"
    r"(?P<hour>[0-9]{1,2})(?:[:.h]?(?P<minute>[0-9]{2})(?::00)?"
    r"|\s?時\s?(?:(?P<ja_minute>[0-9]{1,2})分?|(?P<half>半))?|h\b)?"
    r"(?:\s?o['’]?clock)?"
    rf"(?:\s?(?:in the |at |every )?(?P<after>{_PART})(?![a-z]))?(?![0-9:])"
)
_NAMED_TIMES = {"noon": "12:00", "midday": "12:00", "正午": "12:00", "midnight": "0:00", "真夜中": "0:00"}
_KANJI = str.maketrans("〇零一二三四五六七八九", "00123456789")


def fold_times(typed: str) -> str:
    """Puts text in lower case and half width, and writes times such as "noon" and 九時 with digits."""
    plain = " ".join(fold_words(typed[:MAX_TEXT]).split())
    plain = re.sub(r"(?<![a-z])([ap])\.m\b\.?", r"\1m", plain)
    plain = re.sub("[〇零一二三四五六七八九十]+(?=[時分])", lambda found: kanji_to_digits(found[0]), plain)
    named = rf"(?<![a-z])(?:12(?::00)? ?)?({'|'.join(_NAMED_TIMES)})(?![a-z])"
    return re.sub(named, lambda found: f" {_NAMED_TIMES[found[1]]} ", plain).strip()


def kanji_to_digits(kanji: str) -> str:
    tens, ten, units = kanji.translate(_KANJI).partition("十")
    return f"{tens or 1}{units or 0}" if ten else tens


def split_times(folded: str) -> tuple[list[time], str]:
    """Returns the times in a text from `fold_times`, and the rest of that text."""
    return [_read_match(found) for found in _TIME.finditer(folded)], _TIME.sub(" ", folded)


def read_time(text: str) -> time:
    """Reads exactly one time of day, and raises Refusal for anything else."""
    times, rest = split_times(fold_times(text))
    if len(times) != 1 or re.sub(r"\b(?:at|daily|every|day)\b|毎日?|に|から|[\s.,。`*]", "", rest):
        raise Refusal(say("setup-bad-time", word=wording.quote(text)))
    return times[0]


def _read_match(typed: re.Match[str]) -> time:
    hour, minute = int(typed["hour"]), 30 if typed["half"] else int(typed["minute"] or typed["ja_minute"] or 0)
    hour_of_day = hour % 24
    if part := typed["after"] or typed["before"]:
        first = _PARTS_OF_DAY[part]
        hour_of_day = (first + (hour - first) % 12) % 24
    if (hour, minute) > (24, 0) or minute > 59 or (hour > 12 and hour_of_day != hour % 24):
        raise Refusal(say("setup-bad-time", word=wording.quote(typed[0])))
    return time(hour_of_day, minute)
