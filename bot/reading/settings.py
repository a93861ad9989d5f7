"""Reads what an admin typed after `setup`, in any order."""

import re
import unicodedata
from datetime import time
from typing import NamedTuple

from bot.reading.zones import find_zone
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal
from solver import MAX_TEXT

_CHANNEL = re.compile(r"<#\d+>|#[^\s,、]+")
_TIME = re.compile(
    r"(?<![-+:0-9a-z])(?:(?P<half>午前|午後|朝|夜)\s?)?(?P<hour>[0-9]{1,2})(?:[:.時]?(?P<minute>[0-9]{2})分?|時(?P<and_half>半)?)?"
    r"(?:\s?(?P<suffix>[ap])\.?m(?![a-z]))?(?![0-9:])"
)
_FILLER = re.compile(r"[,、。`*()]|\.(?![0-9])|毎日|に|\b(?:at|in|time|daily|every day)\b")
_NAMED_TIMES = {"noon": "12:00", "正午": "12:00", "midnight": "0:00"}
_LANGUAGES = {
    **dict.fromkeys(["en", "english", "英語"], "en"),
    **dict.fromkeys(["ja", "jp", "japanese", "日本語"], "ja"),
    **dict.fromkeys(["auto", "自動"], "auto"),
}
_SWITCHES = {
    **dict.fromkeys(["on", "start", "オン", "再開"], True),
    **dict.fromkeys(["off", "stop", "オフ", "停止"], False),
}


class Wishes(NamedTuple):
    """None is "leave it as it is"."""

    posting: bool | None
    channel: str | None
    post_time: time | None
    zone: str | None
    language: str | None


def read_wishes(typed: str) -> Wishes:
    plain = unicodedata.normalize("NFKC", typed[:MAX_TEXT]).lower().replace("−", "-")
    channels, plain = _CHANNEL.findall(plain), _CHANNEL.sub(" ", plain)
    plain = " ".join(_NAMED_TIMES.get(word, word) for word in plain.split())
    times, words = list(_TIME.finditer(plain)), _FILLER.sub(" ", _TIME.sub(" ", plain)).split()
    languages = [_LANGUAGES[word] for word in words if word in _LANGUAGES]
    if max(len(channels), len(times), len(languages)) > 1:
        raise Refusal(say("setup-twice"))
    place = " ".join(word for word in words if word not in _LANGUAGES and word not in _SWITCHES)
    zone = find_zone(place)
    if place and not zone:
        raise Refusal(say("setup-bad-time" if place[0].isdigit() else "setup-bad-zone", word=wording.literal(place)))
    posting = min((_SWITCHES[word] for word in words if word in _SWITCHES), default=None)
    if posting is None and (channels or times or zone):
        posting = True
    post_time = _time(times[0]) if times else None
    return Wishes(posting, next(iter(channels), None), post_time, zone, next(iter(languages), None))


def _time(typed: re.Match[str]) -> time:
    hour, minute = int(typed["hour"]), 30 if typed["and_half"] else int(typed["minute"] or 0)
    twelve_hour = bool(typed["suffix"] or typed["half"])
    if hour > (12 if twelve_hour else 23) or minute > 59:
        raise Refusal(say("setup-bad-time", word=wording.literal(typed[0])))
    if twelve_hour:
        afternoon = typed["suffix"] == "p" or typed["half"] == "午後" or (typed["half"] == "夜" and 4 < hour < 12)
        hour = hour % 12 + 12 * afternoon
    return time(hour, minute)
