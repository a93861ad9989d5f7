"""Reads the arguments of `setup`, from words or from slash options."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import time
from typing import Any, NamedTuple

from bot.reading.commands import LONGEST_PREFIX, ArgumentText
from bot.reading.schedules import CHANNEL, ScheduleChanges, read_schedule
from bot.reading.times import read_time
from bot.reading.zones import find_zones
from bot.ui import wording
from bot.ui.messages import ChannelMention, say
from bot.ui.reply import NotOurs, Refusal
from solver import MAX_TEXT, OPERATORS, Rules, fold_words, read_rules, split_rules

_OFF = "off", "none", "オフ", "なし"
_EVERYWHERE = "everywhere", "anywhere", "どこでも"
_MAX_CHANNELS = 25
_MAX_SCHEDULE_WORDS = 6


class SetupChanges(NamedTuple):
    """A field that is None leaves its setting as it is. The first five fields are those of ScheduleChanges."""

    posting: bool | None = None
    channel: str | None = None
    post_time: time | None = None
    zones: tuple[str, ...] = ()  # There are several zones if the admin has to choose.
    language: str | None = None
    prefix: str | None = None  # An empty prefix turns prefix commands off.
    only_in: tuple[str, ...] | None = None  # An empty tuple allows every channel.
    rules: Rules | None = None
    ping: int | None = None  # This is a role's id, or 0 for no ping.


def read_setup_words(words: ArgumentText) -> SetupChanges:
    if words.text in ("help", "ヘルプ"):
        raise Refusal(say("command-setup.help"))
    # `named` alternates names and values: "9:00 ping off" gives the schedule "9:00" and ["ping", " off"].
    schedule, *named = _SETTING_NAME.split(_ANYWHERE.sub("only off", words.text))
    is_one_setting = not named or named == ["限定", ""]
    if is_one_setting and (channels := re.sub("(?:のみ|だけ|限定)$", "", words.text)) != words.text:
        return SetupChanges(only_in=_read_channels(channels))
    if not any(word in ("rules", "ルール") for word in named[::2]) and (split := _split_rule_words(schedule)):
        named, schedule = [*named, "rules", split[0]], split[1]  # `!setup powers` means `rules powers`.
    if len(named) > 2 * len(_SETTINGS):
        raise Refusal(say("setup-twice"))
    values = [_split_value(typed.strip()) for typed in named[1::2]]
    schedule = " ".join([schedule, *(rest for _, rest in values)])
    changes = SetupChanges(*read_schedule(words._replace(text=schedule.strip())))
    for word, (typed, _) in zip(named[::2], values, strict=True):
        field, read = next(setting for names, setting in _SETTINGS.items() if word in names.split("|"))
        if getattr(changes, field) is not None:
            raise Refusal(say("setup-twice"))
        changes = changes._replace(**{field: read(typed)})
    return changes


def _split_rule_words(typed: str) -> tuple[str, str] | None:
    """Splits a text into the words that name rules and the rest, or gives None if it names no rule.

    A channel is never read as a rule, even if it is called `#countdown`.
    """
    with suppress(Refusal):
        read_schedule(ArgumentText(typed))
        return None  # The whole text is a schedule. 日本標準時 is a zone, although 標準 alone names a rule.
    channels, typed = CHANNEL.findall(typed), CHANNEL.sub(" ", typed[:MAX_TEXT])
    rules, rest = split_rules(typed)
    if rules is None:
        return None
    # `rest` has spaces where the rules were, so comparing it with the text recovers their words.
    rule_words = "".join(char if left == " " or char == "!" else " " for char, left in zip(typed, rest, strict=True))
    return rule_words, " ".join([*channels, rest.replace("!", " ")])


def _split_value(typed: str) -> tuple[str, str]:
    """Splits a setting's value from a schedule after it: "powers 9:00 tokyo" gives "powers" and "9:00 tokyo"."""
    words = re.split(r"(,? |、)", typed)
    for start in range(2, len(words), 2)[-_MAX_SCHEDULE_WORDS:]:
        rest = "".join(words[start:])
        if not CHANNEL.match(rest) and _is_schedule(rest):
            return "".join(words[: start - 1]), rest
    return typed, ""


def _is_schedule(typed: str) -> bool:
    """A first word with a digit counts as a schedule even if it is invalid, so that 25:00 is refused as a bad time."""
    if re.match(r"[^\s<#]*[0-9]", typed):
        return True
    with suppress(Refusal):
        return read_schedule(ArgumentText(typed)) != ScheduleChanges()
    return False


def read_setup_options(
    channel: ChannelMention | None = None,
    time: str = "",
    timezone: str = "",
    language: str | None = None,
    off: bool | None = None,
    prefix: str = "",
    only: str = "",
    rules: str = "",
    ping: str = "",
) -> SetupChanges:
    if timezone and not find_zones(timezone):
        raise Refusal(say("setup-bad-zone", word=wording.quote(timezone)))
    return SetupChanges(
        None if off is None else not off,
        f"<#{channel.id}>" if channel else None,
        read_time(time) if time else None,
        tuple(find_zones(timezone)) if timezone else (),
        language,
        _read_prefix(fold_words(prefix).strip()) if prefix else None,
        _read_channels(fold_words(only)) if only else None,
        _read_rules(fold_words(rules)) if rules else None,
        _read_role(fold_words(ping).strip()) if ping else None,
    )


def _read_prefix(typed: str) -> str:
    if typed in _OFF:
        return ""
    typed = typed[1:-1] if len(typed) > 2 and typed[0] == typed[-1] and typed[0] in "`\"'" else typed
    # A prefix that ended in a letter would run into the command. Discord gives a leading / < @ # or | its own meaning.
    if not re.fullmatch(r"(?![/<@#|])[^\s`]*[^\w\s`]", typed) or len(typed) > LONGEST_PREFIX:
        raise Refusal(say("setup-bad-prefix", limit=LONGEST_PREFIX), example=False)
    return typed


def _read_channels(typed: str) -> tuple[str, ...]:
    if typed.strip() in _OFF + _EVERYWHERE:
        return ()
    named = tuple(CHANNEL.findall(typed))
    if not 0 < len(named) <= _MAX_CHANNELS:
        raise Refusal(say("setup-which-channels", limit=_MAX_CHANNELS), example=False)
    return named


def _read_rules(typed: str) -> Rules:
    if not typed:
        raise Refusal(say("setup-which-rules"), example=False)
    if CHANNEL.search(typed):  # `!setup rules #welcome` tells another bot where to post the server's rules.
        raise NotOurs(say("setup-which-rules"), example=False)
    rules = read_rules("classic" if typed in _OFF else typed)
    if not any(entry.operands == 2 and entry.is_allowed(rules) for entry in OPERATORS.values()):
        raise Refusal(say("setup-no-operator"), example=False)
    return rules


def _read_role(typed: str) -> int:
    if role := re.fullmatch(r"<@&([0-9]{1,20})>", typed):
        return int(role[1])
    if typed not in _OFF:
        raise Refusal(say("setup-which-role"), example=False)
    return 0


# This table maps the words that name a setting to its field in SetupChanges and the reader of its value.
_SETTINGS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "prefix|プレフィックス|接頭辞": ("prefix", _read_prefix),
    "only|限定": ("only_in", _read_channels),
    "ping|通知|メンション": ("ping", _read_role),
    "rules|ルール": ("rules", _read_rules),
}
# After another setting, "only" may be an ordinary word, as in "integers only".
_SETTING_NAME = re.compile(
    rf"(?:^|(?:(?:(?<=\S),)? (?:and )?|、\s*)(?!only(?!\s*(?:<?#|off))))({'|'.join(_SETTINGS)})(?![a-z])[はを]?"
)
_ANYWHERE = re.compile(rf"(?<!\S)(?:only )?(?:{'|'.join(_EVERYWHERE)})(?!\S)")
