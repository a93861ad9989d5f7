"""Reads what an admin typed after `setup`, in any order."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import time
from typing import NamedTuple

from bot.reading.times import fold, read_time, take_times
from bot.reading.zones import find_zones
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal
from solver import MAX_TEXT

__all__ = ["Wishes", "read_time", "read_wishes"]

_CHANNEL = re.compile(r"<#\d+>|#[^\s,、]+")
# Its digits are no time of day. A bare minus must stand apart, since 9-10 is not nine o'clock in UTC−10.
_OFFSET = re.compile(r"(?:(?:etc/)?(?:utc|gmt) ?[-+] ?|\+|(?<!\S)-)[0-9]+(?:[:.][0-9]+)?(?![0-9:]| ?[ap]m\b|時)")
_FILLER = re.compile(
    r"[,、。`*()@]|\.(?![0-9])|(?<!\S)-(?!\S)|毎日?|から|[にでの]"
    r"|\b(?:at|in|to|time|zone|timezone|daily|every|day|post|please)\b"
)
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
    zones: tuple[str, ...]  # Several, if the admin has to choose.
    language: str | None


def read_wishes(typed: str, is_channel: Callable[[str], bool] = lambda name: False) -> Wishes:
    """A word with no # is a channel only if `is_channel` knows that name and the word means nothing else."""
    words = unicodedata.normalize("NFKC", typed[:MAX_TEXT]).lower().replace("−", "-").replace("–", "-").split()
    if words[:1] == ["daily"] and "#" not in "".join(words) and is_channel("daily"):
        words[0] = "#daily"  # Elsewhere it is only filler.
    try:
        return _read(" ".join(words))
    except Refusal:
        for at, word in enumerate(words):
            if is_channel(word.rstrip(",、")):
                with suppress(Refusal):
                    return _read(" ".join([*words[:at], f"#{word}", *words[at + 1 :]]))
        raise


def _read(plain: str) -> Wishes:
    channels, plain = _CHANNEL.findall(plain), fold(_CHANNEL.sub(" ", plain))
    offsets = _OFFSET.findall(plain)
    times, rest = take_times(_OFFSET.sub(" ", plain))
    if times and (stray := re.search(r"(?<!\S)-[0-9]\S*", rest)):
        raise Refusal(say("setup-bad-time", word=wording.literal(stray[0])))
    words = _FILLER.sub(" ", rest).split() + offsets
    languages = [_LANGUAGES[word] for word in words if word in _LANGUAGES]
    if max(len(channels), len(times), len(languages)) > 1:
        raise Refusal(say("setup-twice"))
    place = [word for word in words if word not in _LANGUAGES and word not in _SWITCHES]
    zones = find_zones(" ".join(place))
    if place and not zones:
        unknown = " ".join([word for word in place if not find_zones(word)] or place)
        cause = "setup-bad-time" if unknown[0].isdigit() else "setup-bad-zone"
        raise Refusal(say(cause, word=wording.literal(unknown)))
    posting = min((_SWITCHES[word] for word in words if word in _SWITCHES), default=None)
    if posting is None and (channels or times or zones):
        posting = True
    return Wishes(
        posting, next(iter(channels), None), next(iter(times), None), tuple(zones), next(iter(languages), None)
    )
