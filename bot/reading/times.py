"""Times of day, as people type them in English and Japanese."""

import re
from datetime import time

from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal
from solver import MAX_TEXT, fold_words

# The twelve hours that each word covers start at this one.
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
    r"(?P<hour>[0-9]{1,2})(?:[:.h]?(?P<minute>[0-9]{2})(?::00)?|\s?時\s?(?:(?P<fun>[0-9]{1,2})分?|(?P<half>半))?|h\b)?"
    r"(?:\s?o['’]?clock)?"
    rf"(?:\s?(?:in the |at |every )?(?P<after>{_PART})(?![a-z]))?(?![0-9:])"
)
_NAMED = {"noon": "12:00", "midday": "12:00", "正午": "12:00", "midnight": "0:00", "真夜中": "0:00"}
_KANJI = str.maketrans("〇零一二三四五六七八九", "00123456789")


def fold(typed: str) -> str:
    """In lower case and half width, with each way to write a time reduced to digits."""
    plain = " ".join(fold_words(typed[:MAX_TEXT]).split())
    plain = re.sub(r"(?<![a-z])([ap])\.m\b\.?", r"\1m", plain)
    plain = re.sub("[〇零一二三四五六七八九十]+(?=[時分])", lambda found: _digits(found[0]), plain)
    named = rf"(?<![a-z])(?:12(?::00)? ?)?({'|'.join(_NAMED)})(?![a-z])"
    return re.sub(named, lambda found: f" {_NAMED[found[1]]} ", plain).strip()


def _digits(kanji: str) -> str:
    tens, ten, units = kanji.translate(_KANJI).partition("十")
    return f"{tens or 1}{units or 0}" if ten else tens


def take_times(folded: str) -> tuple[list[time], str]:
    """The times in some folded text, and the rest of it."""
    return [_time(found) for found in _TIME.finditer(folded)], _TIME.sub(" ", folded)


def read_time(text: str) -> time:
    """Refuses anything but one time of day."""
    times, rest = take_times(fold(text))
    if len(times) != 1 or re.sub(r"\b(?:at|daily|every|day)\b|毎日?|に|から|[\s.,。`*]", "", rest):
        raise Refusal(say("setup-bad-time", word=wording.literal(text)))
    return times[0]


def _time(typed: re.Match[str]) -> time:
    hour, minute = int(typed["hour"]), 30 if typed["half"] else int(typed["minute"] or typed["fun"] or 0)
    meant = hour % 24
    if part := typed["after"] or typed["before"]:
        first = _PARTS_OF_DAY[part]
        meant = (first + (hour - first) % 12) % 24
    if (hour, minute) > (24, 0) or minute > 59 or (hour > 12 and meant != hour % 24):
        raise Refusal(say("setup-bad-time", word=wording.literal(typed[0])))
    return time(meant, minute)
