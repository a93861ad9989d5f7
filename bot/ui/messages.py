"""Messages as data. They are put into a language only when it is known who will read them."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("en", "ja")


class Text(NamedTuple):
    key: str
    arguments: tuple[tuple[str, "str | int | Text"], ...] = ()


def say(key: str, /, **arguments: str | int | Text) -> Text:
    """Pass a count as an int, so that it selects a plural and gets separators, and other numbers as str."""
    return Text(key, tuple(arguments.items()))


def language_of(locale: str) -> str:
    return "ja" if locale.startswith("ja") else "en"


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(files("bot.ui").joinpath(f"locales/{language}.ftl").read_text("utf-8")))
    return bundle


@lru_cache(maxsize=2048)
def translate(text: Text | str, language: str) -> str:
    if isinstance(text, str):
        return text
    bundle = _bundle(language)
    arguments = {
        name: translate(value, language) if isinstance(value, Text) else value for name, value in text.arguments
    }
    pattern = bundle.get_message(text.key).value
    assert pattern is not None
    words, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise errors[0]
    return str(words)
