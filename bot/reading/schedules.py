"""Reads a channel, a time, a zone and a language, in any order."""

import re
from contextlib import suppress
from datetime import time
from typing import NamedTuple

from bot.reading.commands import ArgumentText
from bot.reading.times import fold_times, split_times
from bot.reading.zones import find_zones, resembles_zone
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import NotOurs, Refusal
from solver import MAX_TEXT

CHANNEL = re.compile(r"<#\d+>|#[^\s,、]+")
# This matches an offset such as UTC+9, whose digits must not be read as a time. A bare minus needs a space before it,
# since 9-10 is not nine o'clock in UTC−10.
_OFFSET = re.compile(r"(?:(?:etc/)?(?:utc|gmt) ?[-+] ?|\+|(?<!\S)-)[0-9]+(?:[:.][0-9]+)?(?![0-9:]| ?[ap]m\b|時)")
_FILLER = re.compile(
    r"[,、。`*()@]|\.(?![0-9])|(?<!\S)-(?!\S)|毎日?|から|[にでのを]|チャンネル|言語|タイムゾーン|時刻|確認"
    r"|\b(?:at|in|to|time|zone|timezone|daily|every|day|post|please|channel|language|lang|set|status|show)\b"
)
_LANGUAGES = {
    **dict.fromkeys(["en", "english", "英語"], "en"),
    **dict.fromkeys(["ja", "jp", "japanese", "日本語"], "ja"),
    **dict.fromkeys(["auto", "自動"], "auto"),
}
_SWITCHES = {
    **dict.fromkeys(["on", "start", "enable", "オン", "再開"], True),
    **dict.fromkeys(["off", "stop", "disable", "オフ", "停止"], False),
}


class ScheduleChanges(NamedTuple):
    """A field that has its default leaves that setting as it is."""

    posting: bool | None = None
    channel: str | None = None
    post_time: time | None = None
    zones: tuple[str, ...] = ()  # There are several zones if the admin has to choose.
    language: str | None = None


def read_schedule(typed: ArgumentText) -> ScheduleChanges:
    """Reads a schedule.

    A word with no # names a channel only beside a time or a zone, since `!setup music` is for another bot.
    """
    words = typed.text[:MAX_TEXT].replace("−", "-").replace("–", "-").split()
    if words[:1] == ["daily"] and "#" not in "".join(words) and typed.is_channel("daily"):
        words[0] = "#daily"  # In any other position, "daily" is filler, as in "9am daily".
    try:
        return _parse_schedule(" ".join(words))
    except Refusal as refusal:
        for at, word in enumerate(words):
            if len(words) > 1 and "#" not in "".join(words) and typed.is_channel(word.rstrip(",、")):
                with suppress(Refusal):
                    return _parse_schedule(" ".join([*words[:at], f"#{word}", *words[at + 1 :]]))
        is_ours = set(words) <= _LANGUAGES.keys() or resembles_zone(words[0])
        if words[0].isalpha() and not _has_a_time(typed.text) and not is_ours:
            raise NotOurs(refusal.cause) from None
        raise


def _has_a_time(text: str) -> bool:
    return bool(re.search("[0-9]", CHANNEL.sub("", re.sub(r"<@[!&]?[0-9]+>", "", text))))


def _parse_schedule(plain: str) -> ScheduleChanges:
    channels, plain = CHANNEL.findall(plain), fold_times(CHANNEL.sub(" ", plain))
    offsets = _OFFSET.findall(plain)
    times, rest = split_times(_OFFSET.sub(" ", plain))
    if times and (stray := re.search(r"(?<!\S)-[0-9]\S*", rest)):
        raise Refusal(say("setup-bad-time", word=wording.quote(stray[0])))
    words = _FILLER.sub(" ", rest).split() + offsets
    languages = [_LANGUAGES[word] for word in words if word in _LANGUAGES]
    if max(len(channels), len(times), len(languages)) > 1:
        raise Refusal(say("setup-twice"))
    place = [word for word in words if word not in _LANGUAGES and word not in _SWITCHES]
    zones = find_zones(" ".join(place))
    if place and not zones:
        unknown = " ".join([word for word in place if not find_zones(word)] or place)
        error_key = "setup-bad-time" if unknown[0].isdigit() else "setup-bad-zone"
        raise Refusal(say(error_key, word=wording.quote(unknown)))
    posting = min((_SWITCHES[word] for word in words if word in _SWITCHES), default=None)
    return ScheduleChanges(
        posting, next(iter(channels), None), next(iter(times), None), tuple(zones), next(iter(languages), None)
    )
