"""Messages as data. A message is translated only once its reader's language and front end are known."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_date, get_timezone_location
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentNumber

LANGUAGES = ("en", "ja")


class Message(NamedTuple):
    key: str  # The key names an entry in the catalogues, or has the form `entry.attribute`.
    arguments: tuple[tuple[str, "Value"], ...] = ()


_COMMA = Message("comma")


@dataclass(frozen=True, slots=True)
class Moment:
    when: datetime
    countdown: bool = True


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str | None = None


@dataclass(frozen=True, slots=True)
class ChannelMention:
    id: int


@dataclass(frozen=True, slots=True)
class Role:
    id: int


@dataclass(frozen=True, slots=True)
class City:
    """The place that a time zone is named after."""

    zone: str


@dataclass(frozen=True, slots=True)
class Joined:
    """Several values, joined by a separator."""

    items: tuple["Value", ...]
    separator: "Text" = _COMMA


Text = Message | str | Joined
Value = Text | int | date | Moment | Person | ChannelMention | Role | City


class Style:
    """How a front end writes bold text, times and mentions. This base class uses no markup."""

    def strong(self, words: str) -> str:
        return words

    def moment(self, moment: Moment) -> str:
        return f"{moment.when.astimezone():%Y-%m-%d %H:%M}"

    def mention(self, who: Person | ChannelMention | Role) -> str:
        return getattr(who, "name", None) or str(who.id)


PLAIN = Style()


def say(key: str, /, **arguments: Value) -> Message:
    """Builds a message.

    Pass a count as an int, so that it selects a plural and gets separators. Pass other numbers as str.
    """
    return Message(key, tuple(arguments.items()))


def language_of(locale: str) -> str:
    return next((language for language in LANGUAGES if locale.startswith(language)), "en")


def has_message(key: str) -> bool:
    entry, _, attribute = key.partition(".")
    bundle = _bundle("en", PLAIN)
    return bundle.has_message(entry) and (not attribute or attribute in bundle.get_message(entry).attributes)


def message_keys() -> list[str]:
    return [entry.id.name for resource in _load_resources("en") for entry in resource.body if hasattr(entry, "id")]


@cache
def _load_resources(language: str) -> list[Any]:
    return [FluentResource(path.read_text("utf-8")) for path in files("bot.ui").joinpath("locales", language).iterdir()]


@cache
def _bundle(language: str, style: Style) -> FluentBundle:
    def strong(value: object) -> Any:
        return style.strong(value.format(locale) if isinstance(value, FluentNumber) else str(value))

    locale = Locale.parse(language)
    bundle = FluentBundle([language], {"B": strong}, use_isolating=False)
    for resource in _load_resources(language):
        bundle.add_resource(resource)
    return bundle


def translate(value: Value, language: str, style: Style = PLAIN) -> str:
    match value:
        case str():
            return value
        case Message():
            return _format_message(value, language, style)
        case Joined(items, separator):
            return translate(separator, language, style).join([translate(item, language, style) for item in items])
        case Moment():
            return style.moment(value)
        case Person() | ChannelMention() | Role():
            return style.mention(value)
        case City(zone):
            return get_timezone_location(ZoneInfo(zone), language, return_city=True)
        case date():
            return format_date(value, translate(say("date-pattern"), language), language)
    return str(value)


def _format_message(message: Message, language: str, style: Style) -> str:
    counts: list[tuple[str, int | None]] = []
    words = {}
    for name, value in message.arguments:
        if isinstance(value, int):
            counts.append((name, value))
        else:
            counts.append((name, None))
            words[name] = translate(value, language, style)
    return _template(message.key, tuple(counts), language, style).format_map(words)


@lru_cache(maxsize=2048)
def _template(key: str, arguments: tuple[tuple[str, int | None], ...], language: str, style: Style) -> str:
    """Returns the message with its counts filled in, and a `str.format` field for each other argument.

    The result is cached because Fluent is slow, and only a count can change the words around it.
    """
    bundle = _bundle(language, style)
    name, _, attribute = key.partition(".")
    entry = bundle.get_message(name)
    pattern = entry.attributes[attribute] if attribute else entry.value
    assert pattern is not None
    words, errors = bundle.format_pattern(
        pattern, {name: f"{{{name}}}" if count is None else count for name, count in arguments}
    )
    if errors:
        raise errors[0]
    return str(words)
