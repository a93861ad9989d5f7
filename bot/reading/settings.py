"""Reads the arguments of `setup`, from words or from slash options."""

import re
from collections.abc import Sequence
from datetime import time
from typing import NamedTuple, TypeVar

from bot.reading.dates import take_times
from bot.reading.prefixes import LONGEST_PREFIX
from bot.reading.text import Words
from bot.reading.zones import find_zones, resembles_zone, take_zones
from bot.ui import wording
from bot.ui.messages import LANGUAGES, ChannelMention, say
from bot.ui.reply import Refusal
from solver import (
    CLASSIC,
    LINK,
    MAX_TEXT,
    OPERATORS,
    TAKEN,
    UNKNOWN,
    InputError,
    Problem,
    Rules,
    fold_words,
    read_rules,
    take_rules,
)

T = TypeVar("T")

_MAX_CHANNELS = 25
_CHANNEL = re.compile(r"<#[0-9]+>|#[^\s,\u3001]+")
_ROLE = re.compile(r"<@&([0-9]{1,20})>")
_OFF = "(?:off|banned|no|stop)"
# These words only introduce a value: "post in #games at 9 every day", "time zone: Tokyo".
_MARKERS = "at|to|for|is|object|used|with|and|daily|post|time|channel|language|setup|show"
_CHANNEL_CODE = "#channel"


class SetupChanges(NamedTuple):
    """A field that is None leaves its setting as it is."""

    posting: bool | None = None
    channel: str | None = None  # A mention, a name after #, or "" for the channel that the command came in.
    post_time: time | None = None
    zones: tuple[str, ...] = ()  # There are several zones if the admin has to choose.
    language: str | None = None
    prefix: str | None = None  # An empty prefix turns prefix commands off.
    only_in: tuple[str, ...] | None = None  # An empty tuple allows every channel.
    rules: Rules | None = None
    ping: int | None = None  # This is a role's id, or 0 for no ping.

    @property
    def has_schedule(self) -> bool:
        return self.channel is not None or self.post_time is not None or bool(self.zones)

    def __str__(self) -> str:
        """Words that `take_changes` reads back as these changes."""
        parts = {
            "on" if self.posting else "off": self.posting is not None,
            self.channel or "here": self.channel is not None,
            f"{self.post_time or time():%H:%M}": self.post_time is not None,
            "".join(self.zones[:1]): len(self.zones) == 1,
            str(self.language): self.language is not None,
            f"prefix {self.prefix or 'off'}": self.prefix is not None,
            f"ping {f'<@&{self.ping}>' if self.ping else 'off'}": self.ping is not None,
            f"rules {self.rules}": self.rules is not None,
            f"only {' '.join(self.only_in)}" if self.only_in else "everywhere": self.only_in is not None,
        }
        return " ".join(part for part, is_given in parts.items() if is_given)


def take_changes(words: Words) -> SetupChanges:
    rest, channel_count = _CHANNEL.subn("", words.text.typed)
    if channel_count > _MAX_CHANNELS + 1:
        raise Refusal(say("setup-which-channels", limit=_MAX_CHANNELS), example=False)
    if len(rest) > MAX_TEXT or len(words.tokens) > 2 * MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    if words.find("help") and len(words.unread()) == 1:
        raise Refusal(say("command-setup.help"))
    # A prefix or a channel's name may hold any word, so these two go first.
    prefix, channels = _take_prefix(words), _mark_channels(words)
    only_in, ping = _take_only_in(words, channels), _take_ping(words)
    named = _take_bare_channel(words) if not channels and not words.find("here") else []
    zones = take_zones(words)
    rules = _take_house_rules(words)
    post_time = _at_most_one(take_times(words))
    language = _at_most_one([found[0] for found in words.take("|".join([*LANGUAGES, "auto"]))])
    switches = [found[0] in ("on", "start") for found in words.take(f"on|start|{_OFF}")]
    named += [channels[found.places.start] for found in words.find(_CHANNEL_CODE) if found.places.start in channels]
    named += ["" for _ in words.take("here")]
    words.take(_CHANNEL_CODE)
    words.take(_MARKERS, LINK)
    changes = SetupChanges(
        min(switches, default=None), _at_most_one(named), post_time, zones, language, prefix, only_in, rules, ping
    )
    if changes == SetupChanges() and len(words.skipped) == 1 and resembles_zone(words.skipped[0]):
        raise Refusal(say("setup-bad-zone", word=wording.quote(words.skipped[0])))
    return changes


def _at_most_one(values: Sequence[T]) -> T | None:
    if len(values) > 1:
        raise Refusal(say("setup-twice"))
    return values[0] if values else None


def _places_within(words: Words, start: int, end: int) -> list[int]:
    return [place for place in range(len(words.tokens)) if start <= words.locate([place]).start < end]


def _take_prefix(words: Words) -> str | None:
    if off := words.take(f"prefix (?:to |is |object )?{_OFF}|no prefix"):
        return _at_most_one(["" for _ in [*off, *words.find("prefix")]])
    if not (found := _at_most_one(words.find("prefix(?: to| is| object)?"))):
        return None
    start = words.locate(found.places).stop
    typed = re.match(r"\s*((?:[^\s\u3041-\u3096])*)", words.text.typed[start:])
    assert typed
    words.mark([*found.places, *_places_within(words, start, start + typed.end())])
    return _read_prefix(typed[1])


def _read_prefix(typed: str) -> str:
    typed = typed[1:-1] if len(typed) > 2 and typed[0] == typed[-1] and typed[0] in "`\"'" else typed
    # A prefix that ended in a letter would run into the command. Discord gives a leading / < @ # or | its own meaning.
    if not re.fullmatch(r"(?![/<@#|])[^\s`]*[^\w\s`]", typed) or len(typed) > LONGEST_PREFIX:
        raise Refusal(say("setup-bad-prefix", limit=LONGEST_PREFIX), example=False)
    return typed


def _mark_channels(words: Words) -> dict[int, str]:
    """Gives the tokens of each channel one code, and returns each channel by the place of its first token."""
    channels, unread = {}, words.rest()
    for found in _CHANNEL.finditer(unread):
        if places := _places_within(words, *found.span()):  # Markdown such as `#$` at a line's start has no tokens.
            words.mark(places, _CHANNEL_CODE)
            channels[places[0]] = found[0]
    return channels


def _take_only_in(words: Words, channels: dict[int, str]) -> tuple[str, ...] | None:
    listed = f"{_CHANNEL_CODE}(?:(?: ,| and)* {_CHANNEL_CODE})*"
    found = _at_most_one(words.find(f"(?:only )?everywhere|only {_OFF}|only (?:at )?{listed}"))
    found = found or _at_most_one(words.find(f"{listed}(?: used)? only"))
    named = tuple(channels[place] for place in found.places if place in channels) if found else None
    if len(named or ()) > _MAX_CHANNELS or (not found and words.find(f"^(?:{TAKEN} )*only(?: {UNKNOWN})?$")):
        raise Refusal(say("setup-which-channels", limit=_MAX_CHANNELS), example=False)
    words.mark(found.places if found else ())
    return named


def _take_ping(words: Words) -> int | None:
    if not _at_most_one(words.find("ping")):
        return None
    if words.take(f"ping (?:is |object )?{_OFF}|{_OFF} ping"):
        return 0
    roles = {place: role for place, token in enumerate(words.tokens) if (role := _ROLE.fullmatch(token.text))}
    if len(roles) != 1:
        raise Refusal(say("setup-which-role"), example=False)
    words.take("ping")
    words.mark(roles)
    return int(next(iter(roles.values()))[1])


def _take_house_rules(words: Words) -> Rules | None:
    if words.take("rules (?:is )?(?:off|banned)"):
        return CLASSIC
    if words.find("krypto"):
        raise Refusal(say("setup-deal-as-rule"), example=False)
    rules = take_rules(words, is_list=True)
    if rules is not None:
        words.take("rules")
        return _require_an_operator(rules)
    if words.find("rules") and not words.find(_CHANNEL_CODE):  # `!setup rules #welcome` is for another bot.
        raise Refusal(say("setup-which-rules"), example=False)
    return None


def _require_an_operator(rules: Rules) -> Rules:
    if not any(entry.operands == 2 and entry.is_allowed(rules) for entry in OPERATORS.values()):
        raise Refusal(say("setup-no-operator"), example=False)
    return rules


def _take_bare_channel(words: Words) -> list[str]:
    """A word with no # names a channel only beside a time, since `!setup music` is for another bot."""
    rest = words.rest()
    for found in re.finditer(r"[^\s,]+", rest):
        is_everyday = found[0] == "daily" and not words.argument.startswith("daily")
        is_beside_a_time = re.search("[0-9]|noon", rest.replace(found[0], ""))
        if is_beside_a_time and words.is_channel(found[0]) and not is_everyday and not find_zones(found[0]):
            words.mark(_places_within(words, *found.span()))
            return [f"#{found[0]}"]
    return []


def read_setup_options(
    channel: ChannelMention | None = None,
    time: str = "",
    timezone: str = "",
    language: str | None = None,
    off: bool | None = None,
    **named: str,
) -> Words:
    """Joins the options into one text. Each in `named` has the name of its setting, such as `prefix`."""
    if timezone and not find_zones(timezone):
        raise Refusal(say("setup-bad-zone", word=wording.quote(timezone)))
    if time and len(take_times(Words(time))) != 1:
        raise Refusal(say("setup-bad-time", word=wording.quote(time)))
    if named.get("rules") and Words(named["rules"]).codes not in (["off"], ["banned"]):
        read_rules(named["rules"])  # This names any word that is not a rule.
    parts = [f"<#{channel.id}>" if channel else "", time, timezone, language, {True: "off", False: "on", None: ""}[off]]
    parts += [f"{name} {value.strip()}" for name, value in named.items()]
    return Words(fold_words(" | ".join(filter(None, parts))))
